import { defineReport } from "@nadi/platform/server";
import manifest from "../manifest";
import { claimsQuery, visitsEnded } from "./month.server";
import { STATUS_KLAIM } from "./schema";

export const inacbgReport = defineReport({
  manifest,
  screen: "/laporan/inacbg",
  description:
    "Klaim yang sudah dikelompokkan, menurut tanggal pulang. Selisih adalah tarif INA-CBG dikurangi tagihan.",
  filters: { status: { label: "Status", choices: STATUS_KLAIM } },
  query: (ctx, { period }) =>
    claimsQuery(ctx, visitsEnded(ctx, [period.from, period.to]))
      .select(ctx.db.raw("tarif - tagihan as selisih"))
      .whereNotNull("tarif")
      .whereBetween("pulang", [period.from, period.to]),
  columns: {
    pulang: { label: "Tanggal pulang", kind: "date", group: true },
    no_sep: { label: "No. SEP" },
    nama: { label: "Pasien" },
    jenis: { label: "Jenis", group: true },
    cbg: { label: "Kelompok", group: true },
    status: { label: "Status", labels: STATUS_KLAIM, group: true },
    tagihan: { label: "Tagihan", kind: "rupiah", total: true },
    tarif: { label: "Tarif INA-CBG", kind: "rupiah", total: true },
    selisih: { label: "Selisih", kind: "rupiah", total: true },
    dibayar: { label: "Dibayar", kind: "rupiah", total: true },
  },
  figures: {
    klaim: { label: "Klaim", sql: "count(*)" },
    tagihan: { label: "Tagihan", sql: "sum(tagihan)", kind: "rupiah" },
    tarif: { label: "Tarif INA-CBG", sql: "sum(tarif)", kind: "rupiah" },
    selisih: { label: "Selisih", sql: "sum(selisih)", kind: "rupiah" },
  },
  chart: { by: "pulang", figures: ["tagihan", "tarif"] },
});
