import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import { formatBirthDate, formatShortAge } from "@nadi/platform/format";
import { Fields } from "@nadi/platform/print";
import type { ReactElement } from "react";

export function PrintedIdentity({ visit }: { visit: KunjunganSummary }): ReactElement {
  return (
    <Fields
      items={[
        ["Nama", visit.nama],
        ["No. RM", visit.no_rm],
        ["Tanggal lahir", `${formatBirthDate(visit)} (${formatShortAge(visit.tgl_lahir, visit.tanggal)})`],
        ["Jenis kelamin", JENIS_KELAMIN[visit.jenis_kelamin]],
      ]}
    />
  );
}
