import { formatDate, type PlainDate } from "@nadi/platform/format";

interface Visit {
  no_antrean: string;
  tanpa_antrean: boolean;
  poli_nama: string;
  tanggal: PlainDate;
}

/** A visit in a patient's banner. One without a queue has no number to show. */
export const describeKunjungan = (visit: Visit): string =>
  [!visit.tanpa_antrean && visit.no_antrean, visit.poli_nama, formatDate(visit.tanggal)]
    .filter(Boolean)
    .join(" · ");
