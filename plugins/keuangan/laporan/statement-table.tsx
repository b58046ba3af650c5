import { Card, EmptyState, Link, Table, Text, type Column } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { formatAmount, formatChange } from "./amounts";
import type { Cell, Statement, StatementRow } from "./statement";

function Label({ level, kode, label }: StatementRow): ReactElement {
  if (level !== "rincian")
    return (
      <Text strong tone={level === "judul" ? "accent" : undefined}>
        {label}
      </Text>
    );
  return (
    <div style={{ paddingLeft: 16 }}>
      {kode && (
        <Text muted numeric>
          {kode}&ensp;
        </Text>
      )}
      {label}
    </div>
  );
}

function Amount({ cell, strong }: { cell?: Cell; strong: boolean }): ReactElement | null {
  if (!cell) return null;
  const text = <span style={{ fontWeight: strong ? 600 : 400 }}>{formatAmount(cell.jumlah)}</span>;
  return cell.path && cell.jumlah !== 0 ? <Link to={cell.path}>{text}</Link> : text;
}

const CHANGE_COLUMNS: Column<StatementRow>[] = [
  {
    header: "Selisih",
    numeric: true,
    nowrap: true,
    hideOnPhone: true,
    cell: ({ cells: [now, before] }) =>
      now && before && <Text muted>{formatAmount(now.jumlah - before.jumlah)}</Text>,
  },
  {
    header: "%",
    numeric: true,
    nowrap: true,
    hideOnPhone: true,
    width: 90,
    cell: ({ cells: [now, before] }) =>
      now && before && <Text muted>{formatChange(now.jumlah, before.jumlah)}</Text>,
  },
];

export function StatementTable({
  statement,
  titled,
}: {
  statement: Statement;
  titled?: boolean;
}): ReactElement {
  const { title, columns, rows, isCompared } = statement;
  const isEmpty = rows.every(({ cells }) => cells.every(({ jumlah }) => jumlah === 0));
  return (
    <Card flush title={titled ? title : undefined} description={statement.note}>
      <Table<StatementRow>
        label={title}
        rows={isEmpty ? [] : rows}
        empty={<EmptyState compact={titled} title="Belum ada yang dibukukan pada periode ini." />}
        rowTone={({ level, isWrong }) => (isWrong ? "danger" : level === "total" ? "accent" : undefined)}
        columns={[
          {
            header: "Dalam Rupiah",
            cell: (row) => (
              <div style={{ whiteSpace: "normal", minWidth: 180 }}>
                <Label {...row} />
              </div>
            ),
          },
          ...columns.map((header, index): Column<StatementRow> => ({
            header,
            numeric: true,
            nowrap: true,
            cell: ({ cells, level }) => <Amount cell={cells[index]} strong={level !== "rincian"} />,
          })),
          ...(isCompared ? CHANGE_COLUMNS : []),
        ]}
      />
    </Card>
  );
}
