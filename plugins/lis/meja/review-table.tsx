import { Checkbox, Notice, Row, Stack, Table } from "@nadi/platform/ui";
import { useState, type ReactElement, type ReactNode } from "react";
import { firstOfEachSuspicion, sharesSuspicion } from "../hasil/suspicion";
import { isKritis } from "../hasil/tanda";
import { Note, RincianTables, Value } from "../hasil/value";
import { ItemStatusWord } from "../order/columns";
import type { ItemStatus } from "../order/types";
import { nameOf, Remarks, YARDSTICK_COLUMNS } from "./cells";
import type { BenchRow } from "./meja.server";
import { RunsDialog } from "./runs-dialog";

export interface Selection {
  ready: BenchRow[];
  chosen: BenchRow[];
  set(rows: BenchRow[], isChosen: boolean): void;
}

/** Every result in that status starts ticked, unless it or one of its inputs is held. */
export function useSelection(rows: BenchRow[], status: ItemStatus): Selection {
  const [left, setLeft] = useState<string[]>([]);
  const isHeld = (row: BenchRow): boolean =>
    rows.some(
      (each) =>
        each.ditahan &&
        (each === row || (each.order_id === row.order_id && row.masukan.includes(each.tes_id))),
    );
  const ready = rows.filter((row) => row.status === status && !isHeld(row));
  return {
    ready,
    chosen: ready.filter(({ id }) => !left.includes(id)),
    set(changed, isChosen) {
      const ids = changed.map(({ id }) => id);
      setLeft((before) => [...before.filter((id) => !ids.includes(id)), ...(isChosen ? [] : ids)]);
    },
  };
}

export function SelectAll({ selection }: { selection: Selection }): ReactElement | null {
  const { ready, chosen } = selection;
  if (ready.length < 2) return null;
  return (
    <Checkbox
      label="Pilih semua"
      checked={chosen.length === ready.length}
      onChange={(all) => selection.set(ready, all)}
    />
  );
}

interface ReviewTableProps {
  rows: BenchRow[];
  selection?: Selection;
  /** The field in which a warning is answered. */
  answer?: (row: BenchRow) => ReactNode;
  /** The one field in which a suspicion about that row's whole sample is answered. */
  answerSample?: (row: BenchRow) => ReactNode;
}

export function ReviewTable({ rows, selection, answer, answerSample }: ReviewTableProps): ReactElement {
  function nameCell(row: BenchRow): ReactNode {
    if (!selection?.ready.includes(row)) return nameOf(row, rows);
    const isChosen = selection.chosen.includes(row);
    return (
      <Checkbox label={nameOf(row, rows)} checked={isChosen} onChange={(on) => selection.set([row], on)} />
    );
  }

  return (
    <>
      {firstOfEachSuspicion(rows).map((row) => (
        <Notice
          key={row.id}
          tone="warning"
          title={`Tanda alat pada sampel ${row.barcode}: ${row.peringatan_sampel}`}
        >
          <Stack gap={1}>
            <Note>
              {rows
                .filter((each) => sharesSuspicion(each, row))
                .map(({ nama }) => nama)
                .join(", ")}
            </Note>
            {answerSample?.(row) ?? (row.tanggapan_sampel && `Tanggapan: ${row.tanggapan_sampel}`)}
          </Stack>
        </Notice>
      ))}
      <Table<BenchRow>
        label="Hasil pemeriksaan"
        rows={rows}
        rowTone={({ tanda }) => (isKritis(tanda) ? "danger" : undefined)}
        empty="Tidak ada pemeriksaan."
        columns={[
          { header: "Pemeriksaan", cell: nameCell },
          { header: "Hasil", cell: (row) => <Value {...row} /> },
          ...YARDSTICK_COLUMNS,
          {
            header: "Keterangan",
            cell: (row) => (
              <>
                <Note warn>{row.peringatan}</Note>
                {answer?.(row) ?? <Note>{row.tanggapan && `Tanggapan: ${row.tanggapan}`}</Note>}
                <Remarks row={row} />
                <Note>{[row.alat_nama, row.catatan].filter(Boolean).join(" · ")}</Note>
              </>
            ),
          },
          {
            header: "Status",
            cell: (row) => (
              <Row
                gap={1}
                wrap={false}
                title={[row.validator_nama, row.verifikator_nama].filter(Boolean).join(", ")}
              >
                <ItemStatusWord status={row.status} />
                <RunsDialog row={row} />
              </Row>
            ),
          },
        ]}
      />
      <RincianTables results={rows} />
    </>
  );
}
