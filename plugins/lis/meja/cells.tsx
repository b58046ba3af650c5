/** The columns that the entry grid and the two reviews share. */
import { dateInZone, formatDate } from "@nadi/platform/format";
import { Text, useZone, type Column } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { Note, Value } from "../hasil/value";
import type { BenchRow } from "./meja.server";

function PreviousValue({ previous }: Pick<BenchRow, "previous">): ReactElement | null {
  const zone = useZone();
  if (!previous) return null;
  return (
    <>
      <Value {...previous} />{" "}
      <Text muted size="xs" nowrap>
        {formatDate(dateInZone(previous.diambil_at, zone))}
      </Text>
    </>
  );
}

/** A test that was ordered twice is told apart by its tube. */
export function nameOf(row: BenchRow, rows: BenchRow[]): string {
  const isRepeated = rows.some((other) => other.tes_id === row.tes_id && other.id !== row.id);
  return isRepeated ? `${row.nama} (${row.barcode})` : row.nama;
}

export function named(chosen: BenchRow[], rows: BenchRow[]): { id: string; nama: string }[] {
  return chosen.map((row) => ({ id: row.id, nama: nameOf(row, rows) }));
}

export function Remarks({ row }: { row: BenchRow }): ReactElement {
  return (
    <>
      <Note warn>{row.ditahan && `Ditahan: ${row.ditahan}`}</Note>
      <Note warn>{row.tertunda && `${row.tertunda}. Lihat kotak masuk alat.`}</Note>
      <Note warn>{row.alasan_kembali && `Dikembalikan: ${row.alasan_kembali}`}</Note>
      <Note warn>{row.alasan_ralat && `Sedang diralat: ${row.alasan_ralat}`}</Note>
      <Note>{row.rujuk_nama && `Dirujuk ke ${row.rujuk_nama}`}</Note>
      <Note>{row.sementara && "Hasil sementara"}</Note>
    </>
  );
}

export const YARDSTICK_COLUMNS: Column<BenchRow>[] = [
  { header: "Satuan", nowrap: true, cell: ({ satuan }) => satuan },
  { header: "Rujukan", nowrap: true, cell: ({ rentang }) => rentang },
  { header: "Sebelumnya", hideOnPhone: true, cell: (row) => <PreviousValue {...row} /> },
];
