import { defineReport } from "@nadi/platform/server";
import { listKategori } from "../katalog/query.server";
import manifest from "../manifest";

/** From the tube's receipt to the first release. Cultures and outside labs take days, so they are left out. */
export const TURNAROUND = `case when i.jenis <> 'kultur' and i.rujuk_at is null
  then round(extract(epoch from i.dirilis_at - i.diterima_at) / 60)::int end`;

export const percentile = (share: number, of: string): string =>
  `round(percentile_cont(${share}) within group (order by ${of}))::int`;

export const volumeReport = defineReport({
  manifest,
  screen: "/laporan/laboratorium",
  description: "Waktu tunggu dihitung dari sampel diterima sampai hasil dirilis, tanpa kultur dan rujukan.",
  filters: {
    kategori_id: {
      label: "Kategori",
      options: async (ctx) =>
        (await listKategori(ctx)).map(({ value, label }) => ({ id: value, nama: label })),
    },
    prioritas: { label: "Prioritas", choices: { Cito: "Cito", Biasa: "Biasa" } },
  },
  query: (ctx, { period }) =>
    ctx
      .db("lab_item_ringkas as i")
      .join("lab_order as o", "o.id", "i.order_id")
      .where("o.cabang_id", ctx.cabang.id)
      .where("o.created_at", ">=", period.start)
      .where("o.created_at", "<", period.end)
      .whereNot("i.status", "cancelled")
      .select(
        "i.id",
        "i.order_id",
        "i.nomor",
        "i.nama",
        "i.kategori",
        "i.kategori_id",
        "o.pengirim_nama",
        "i.dirilis_at",
      )
      .select(
        ctx.db.raw("(? ::date + (o.created_at - ? ::timestamptz))::date as tanggal", [
          period.from,
          period.start,
        ]),
        ctx.db.raw(`case when i.cito then 'Cito' else 'Biasa' end as prioritas, ${TURNAROUND} as menit,
          coalesce(i.rujuk_nama, i.alat_nama, case when i.hasil_id is null then 'Belum ada hasil' else 'Manual' end) as sumber`),
      ),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    nomor: "No. permintaan",
    nama: { label: "Pemeriksaan", group: true },
    kategori: { label: "Kategori", group: true },
    prioritas: { label: "Prioritas", group: true },
    pengirim_nama: { label: "Pengirim", group: true },
    sumber: { label: "Alat", group: true },
    menit: { label: "Waktu tunggu (menit)", kind: "number" },
  },
  figures: {
    permintaan: { label: "Permintaan", sql: "count(distinct order_id)" },
    jumlah: { label: "Pemeriksaan", sql: "count(*)" },
    dirilis: { label: "Dirilis", sql: "count(dirilis_at)" },
    median: { label: "Median (menit)", sql: percentile(0.5, "menit") },
    p90: { label: "90% selesai (menit)", sql: percentile(0.9, "menit") },
  },
  chart: { by: "tanggal", figures: ["jumlah"] },
});
