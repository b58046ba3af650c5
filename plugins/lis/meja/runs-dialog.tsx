import { ActionButton, Badge, Button, DateTime, Dialog, Table } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { Run } from "../hasil/choose.server";
import { Note } from "../hasil/value";
import type { BenchRow } from "./meja.server";

/** Every value that a test has had. `canChoose` lets the analyst take an earlier run of the same tube. */
export function RunsDialog({
  row,
  canChoose = false,
}: {
  row: BenchRow;
  canChoose?: boolean;
}): ReactElement | null {
  if (row.runs.every(({ id }) => id === row.hasil_id)) return null;

  function choice(run: Run): ReactElement | false {
    if (run.id === row.hasil_id) return <Badge tone="success">Dipakai</Badge>;
    if (run.sampel_id !== row.sampel_id) return <Badge>Sampel ditolak</Badge>;
    return (
      canChoose && (
        <ActionButton size="sm" intent="choose" values={{ id: row.id, run_id: run.id }}>
          Pakai ini
        </ActionButton>
      )
    );
  }

  return (
    <Dialog
      title={`Riwayat ${row.nama}`}
      size="lg"
      trigger={
        <Button size="sm" variant="ghost" aria-label={`Riwayat ${row.nama}`}>
          {row.runs.length}×
        </Button>
      }
    >
      <Table<Run>
        label="Riwayat hasil"
        rows={row.runs}
        columns={[
          { header: "Waktu", nowrap: true, cell: ({ diukur_at }) => <DateTime value={diukur_at} /> },
          {
            header: "Hasil",
            cell: (run) => (
              <>
                {run.nilai}
                <Note warn>{[run.tanda_sampel, run.tanda_alat].filter(Boolean).join(", ")}</Note>
                <Note>{run.catatan}</Note>
              </>
            ),
          },
          { header: "Dari", cell: (run) => run.alat_nama ?? run.petugas_nama },
          { header: "Pilihan", hideHeader: true, align: "right", cell: choice },
        ]}
      />
    </Dialog>
  );
}
