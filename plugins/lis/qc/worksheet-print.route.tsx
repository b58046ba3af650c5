import { formatDateTime, formatTime } from "@nadi/platform/format";
import { documentLoader, Table, Title } from "@nadi/platform/print";
import { readQuery } from "@nadi/platform/server";
import { listWorksheet, WorksheetQuery } from "./worksheet.server";

export const loader = documentLoader(async (ctx, { query }) => {
  const { nama, zona } = ctx.cabang;
  return {
    title: "Lembar Kerja Laboratorium",
    body: (
      <>
        <Title number={`${nama} · ${formatDateTime(ctx.now(), zona)}`}>Lembar Kerja Laboratorium</Title>
        <Table
          rows={await listWorksheet(ctx, readQuery(WorksheetQuery, query))}
          empty="Tidak ada sampel yang menunggu dikerjakan."
          columns={[
            { header: "No.", cell: (_row, index) => index + 1 },
            { header: "Barcode", cell: (row) => `${row.barcode}${row.cito ? " CITO" : ""}` },
            { header: "Pasien", cell: (row) => `${row.nama} (${row.no_rm})` },
            { header: "Diterima", cell: (row) => formatTime(row.diterima_at, zona) },
            {
              header: "Hasil",
              width: "50%",
              cell: (row) => row.items.map(({ kode }) => `${kode}\u00a0__________`).join("  "),
            },
          ]}
        />
      </>
    ),
  };
});
