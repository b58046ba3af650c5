import { formatRupiah } from "@nadi/platform/format";
import { Link, Stat } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { formatChange } from "../laporan/amounts";
import type { Cell, StatementRow } from "../laporan/statement";

export function RupiahLink({ cell }: { cell?: Cell }): ReactElement {
  return <Link to={cell?.path ?? ""}>{formatRupiah(cell?.jumlah ?? 0)}</Link>;
}

/** A figure that leads to its ledger, over the same figure of the period before. */
export function Headline({
  row: {
    label,
    cells: [now, before],
  },
}: {
  row: StatementRow;
}): ReactElement {
  const [amount, earlier] = [now?.jumlah ?? 0, before?.jumlah ?? 0];
  const change = formatChange(amount, earlier);
  return (
    <Stat
      label={label}
      value={formatRupiah(amount)}
      to={now?.path}
      hint={`Periode lalu ${formatRupiah(earlier)}${change && ` (${change})`}`}
    />
  );
}
