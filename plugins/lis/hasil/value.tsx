import { Stack, Table, Text, VisuallyHidden } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { Rincian } from "../order/types";
import { isAbnormal, TANDA, type Tanda } from "./tanda";

/** A value with its flag: an arrow and a colour for the eye, and a word for screen readers. */
export function Value({ nilai, tanda }: { nilai: string | null; tanda: Tanda | null }): ReactElement {
  if (!isAbnormal(tanda)) return <Text multiline>{nilai ?? "–"}</Text>;
  const { label, mark, tone } = TANDA[tanda];
  return (
    <Text strong tone={tone}>
      {nilai}
      {"\u00a0"}
      <span aria-hidden title={label}>
        {mark}
      </span>
      <VisuallyHidden>{label}</VisuallyHidden>
    </Text>
  );
}

/** A second line in a table's cell. */
export function Note({
  children,
  warn,
}: {
  children: string | null | false;
  warn?: boolean;
}): ReactElement | null {
  if (!children) return null;
  return (
    <Text as="div" size="xs" muted={!warn} tone={warn ? "warning" : undefined}>
      {children}
    </Text>
  );
}

interface Detailed {
  id: string;
  nama: string;
  rincian: Rincian[] | null;
}

/** The tables that belong under cultures. */
export function RincianTables({ results }: { results: Detailed[] }): ReactElement {
  const tables = results.flatMap(({ nama, rincian }) =>
    (rincian ?? []).map((table) => ({ ...table, judul: `${nama}: ${table.judul}` })),
  );
  return (
    <>
      {tables.map(({ judul, kolom, baris, catatan }, at) => (
        <Stack key={at} gap={1}>
          <Text strong>{judul}</Text>
          {baris.length > 0 && (
            <Table
              label={judul}
              rows={baris.map((cells, id) => ({ id: String(id), cells }))}
              columns={kolom.map((header, column) => ({
                header,
                cell: ({ cells }: { cells: string[] }) => cells[column],
              }))}
            />
          )}
          {catatan && <Text muted>{catatan}</Text>}
        </Stack>
      ))}
    </>
  );
}
