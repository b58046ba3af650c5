import type { ReactElement } from "react";
import { formatNumber } from "../format";
import { DateTime, Stat, Widget } from "../ui";
import type { LastBackup } from "./history.server";

export function LastBackupWidget({
  backup,
  isStale,
}: {
  backup: LastBackup | null;
  isStale: boolean;
}): ReactElement {
  const facts = backup && [
    `${formatNumber(Math.ceil(backup.size / 1e6))} MB`,
    isStale && "sudah lebih dari dua hari",
    backup.missing_files > 0 && `${formatNumber(backup.missing_files)} berkas hilang atau rusak`,
  ];
  return (
    <Widget title="Cadangan">
      <Stat
        plain
        label="Cadangan terakhir yang berhasil"
        value={backup ? <DateTime value={backup.created_at} /> : "Belum ada"}
        tone={isStale || backup?.missing_files ? "danger" : undefined}
        hint={
          facts
            ? facts.filter(Boolean).join(" · ")
            : "Jalankan nadi backup, dan simpan secret.key di luar mesin ini."
        }
      />
    </Widget>
  );
}
