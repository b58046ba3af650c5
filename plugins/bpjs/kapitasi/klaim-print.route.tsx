import { formatDate, formatLongDate, formatMonth, formatRupiah } from "@nadi/platform/format";
import { documentLoader, Letterhead, Signature, Table, Title } from "@nadi/platform/print";
import { optional } from "@nadi/platform/schema";
import { readQuery } from "@nadi/platform/server";
import * as v from "valibot";
import { month } from "./schema";
import { listServices, type Service } from "./services.server";

export const loader = documentLoader(async (ctx, { query }) => {
  const bulan = readQuery(v.object({ bulan: optional(month) }), query).bulan ?? ctx.today().slice(0, 7);
  const services = await listServices(ctx, bulan);
  const total = formatRupiah(services.reduce((sum, { jumlah }) => sum + jumlah, 0));
  return {
    title: `Klaim non-kapitasi ${formatMonth(bulan)}`,
    body: (
      <>
        <Letterhead />
        <Title number={formatMonth(bulan)}>Rekapitulasi Pelayanan Non-Kapitasi</Title>
        <Table<Service>
          rows={services}
          columns={[
            { header: "No.", cell: (_row, index) => index + 1 },
            { header: "Tanggal", cell: (row) => formatDate(row.tanggal) },
            { header: "Peserta", cell: (row) => row.pasien },
            { header: "No. kartu", cell: (row) => row.no_bpjs },
            { header: "No. kunjungan", cell: (row) => row.no_kunjungan },
            { header: "Layanan", cell: (row) => row.nama },
            { header: "Tarif", cell: (row) => formatRupiah(row.jumlah), align: "right", total },
          ]}
        />
        <Signature dateline={formatLongDate(ctx.today())} role="Pengaju klaim" name={ctx.user?.nama ?? ""} />
      </>
    ),
  };
});
