import { documentLoader, Letterhead, PageBreak, Table, Text, Title } from "@nadi/platform/print";
import { readQuery } from "@nadi/platform/server";
import { Fragment, type ReactNode } from "react";
import { formatDays } from "../periode/dates";
import { getPembukuan } from "../periode/pembukuan.server";
import { branchNames } from "../scope.server";
import { formatAmount } from "./amounts";
import { buildAll, PACK, StatementQuery } from "./screens.server";
import type { StatementRow } from "./statement";

const weighted = ({ level }: StatementRow, text: string): ReactNode =>
  level === "rincian" ? text : <strong>{text}</strong>;

/** A draft until its period is closed. */
export const loader = documentLoader(async (ctx, { query }) => {
  const { scope, statements } = await buildAll(ctx, PACK, readQuery(StatementQuery, query));
  const isFinal = scope.to <= ((await getPembukuan(ctx)).ditutup_sampai ?? "");
  return {
    title: `Laporan Keuangan ${formatDays(scope)}`,
    mark: isFinal ? undefined : "DRAF",
    body: (
      <>
        {statements.map(({ title, columns, rows }, index) => (
          <Fragment key={title}>
            {index > 0 && <PageBreak />}
            <Letterhead />
            <Title>{title}</Title>
            <Text>{`${formatDays(scope)} · ${branchNames(scope)} · dalam Rupiah`}</Text>
            {/* The five amounts of the trial balance would leave no room for a name. */}
            <div style={{ fontSize: columns.length > 2 ? "80%" : undefined }}>
              <Table<StatementRow>
                rows={rows}
                columns={[
                  {
                    header: "Kode",
                    cell: ({ kode }) => <span style={{ whiteSpace: "nowrap" }}>{kode}</span>,
                  },
                  { header: "Uraian", cell: (row) => weighted(row, row.label) },
                  ...columns.map((header, at) => ({
                    header,
                    align: "right" as const,
                    cell: (row: StatementRow) =>
                      row.cells[at] && weighted(row, formatAmount(row.cells[at].jumlah)),
                  })),
                ]}
              />
            </div>
          </Fragment>
        ))}
      </>
    ),
  };
});
