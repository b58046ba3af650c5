import { dateInZone, formatDate, formatTime, type PlainDate } from "@nadi/platform/format";
import { Status, useZone, type Column } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { formatDay, formatMinutes } from "../calendar";
import { MASALAH, type Absensi } from "./schema";

/** With its date when that is not the entry's own. */
function Clocked({ at, tanggal }: { at: Date; tanggal: PlainDate }): ReactElement {
  const zone = useZone();
  const date = dateInZone(at, zone);
  return <>{formatTime(at, zone) + (date === tanggal ? "" : ` (${formatDate(date).slice(0, -5)})`)}</>;
}

export function EntryStatus({ entry }: { entry: Absensi }): ReactElement {
  if (entry.status === "ditolak") return <Status tone="danger">Ditolak</Status>;
  if (entry.menunggu) return <Status tone="warning">Menunggu atasan</Status>;
  return entry.pulang ? <Status tone="success">Sah</Status> : <Status tone="info">Sedang bekerja</Status>;
}

export function remarksOn(entry: Absensi): string {
  const lembur = entry.lembur_diakui ?? entry.lembur;
  return [
    ...(entry.status === "ditinjau" ? entry.masalah.map((masalah) => MASALAH[masalah]) : []),
    entry.lupa_pulang && "Tidak absen pulang",
    entry.terlambat > 0 && `Terlambat ${formatMinutes(entry.terlambat)}`,
    entry.pulang_cepat > 0 && `Pulang cepat ${formatMinutes(entry.pulang_cepat)}`,
    lembur > 0 && `Lembur ${formatMinutes(lembur)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export const ENTRY_COLUMNS: Column<Absensi>[] = [
  { header: "Tanggal", nowrap: true, cell: ({ tanggal }) => formatDay(tanggal) },
  { header: "Shift", key: "shift", hideOnPhone: true },
  { header: "Masuk", nowrap: true, cell: ({ masuk, tanggal }) => <Clocked at={masuk} tanggal={tanggal} /> },
  {
    header: "Pulang",
    nowrap: true,
    cell: ({ pulang, tanggal }) => pulang && <Clocked at={pulang} tanggal={tanggal} />,
  },
  { header: "Keterangan", cell: (entry) => remarksOn(entry) || "–" },
  { header: "Status", nowrap: true, cell: (entry) => <EntryStatus entry={entry} /> },
];
