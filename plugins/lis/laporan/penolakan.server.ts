import { defineReport } from "@nadi/platform/server";
import manifest from "../manifest";
import { ALASAN_TOLAK } from "../sampel/schema";

/** Every tube that was drawn is a row, so that each recap has its own rate. */
export const penolakanReport = defineReport({
  manifest,
  screen: "/laporan/laboratorium/penolakan",
  filters: { alasan: { label: "Alasan", choices: ALASAN_TOLAK } },
  query: (ctx, { period }) =>
    ctx
      .db("lab_sampel as s")
      .join("lab_order as o", "o.id", "s.order_id")
      .join("lab_spesimen as p", "p.id", "s.spesimen_id")
      .joinRaw(
        "left join lateral (select alasan from lab_penolakan where sampel_id = s.id order by id limit 1) x on true",
      )
      .where("o.cabang_id", ctx.cabang.id)
      .where("s.diambil_at", ">=", period.start)
      .where("s.diambil_at", "<", period.end)
      .select("s.id", "s.diambil_at", "s.barcode", "s.diambil_nama", "p.nama as spesimen", "o.lokasi")
      .select(ctx.db.raw("coalesce(x.alasan, 'diterima') as alasan")),
  columns: {
    diambil_at: { label: "Diambil", kind: "datetime" },
    barcode: "Barcode",
    alasan: { label: "Alasan", labels: { ...ALASAN_TOLAK, diterima: "Tidak ditolak" }, group: true },
    spesimen: { label: "Spesimen", group: true },
    diambil_nama: { label: "Pengambil", group: true },
    lokasi: { label: "Asal", group: true },
  },
  figures: {
    tabung: { label: "Tabung", sql: "count(*)" },
    ditolak: { label: "Ditolak", sql: "count(*) filter (where alasan <> 'diterima')" },
    persen: {
      label: "Ditolak (%)",
      sql: "round(100.0 * count(*) filter (where alasan <> 'diterima') / nullif(count(*), 0), 1)",
    },
  },
  chart: { by: "spesimen", figures: ["ditolak"] },
});
