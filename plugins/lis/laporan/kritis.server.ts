import { defineReport, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { KRITIS_MINUTES } from "../kritis/schema";
import manifest from "../manifest";
import { REPORT_PATHS } from "../paths";

const DUE = `c.created_at + interval '${KRITIS_MINUTES} minutes'`;
const KETEPATAN = { tepat: "Tepat waktu", terlambat: "Terlambat", belum: "Belum dilaporkan" };

/** A value that was replaced before anyone had to be told counts for nothing, and neither does one still in time. */
export function kritisDue(ctx: Context, { start, end }: { start: Date; end: Date }): Knex.QueryBuilder {
  return ctx
    .db("lab_kritis as c")
    .join("lab_item_ringkas as i", "i.id", "c.item_id")
    .join("lab_order as o", "o.id", "c.order_id")
    .where({ "c.cabang_id": ctx.cabang.id, "c.jenis": "kritis" })
    .where("c.created_at", ">=", start)
    .where("c.created_at", "<", end)
    .whereRaw(`(c.diterima_at is not null or (c.gugur_at is null and ${DUE} < app_now()))`)
    .select(
      "c.id",
      "c.created_at as waktu",
      "o.nomor",
      "i.nama",
      "o.lokasi",
      "o.pengirim_nama",
      "c.diterima_nama",
    )
    .select(
      ctx.db.raw(`ceil(extract(epoch from c.diterima_at - c.created_at) / 60)::int as menit,
        case when c.diterima_at is null then 'belum' when c.diterima_at <= ${DUE} then 'tepat' else 'terlambat' end as ketepatan`),
    );
}

const IN_TIME = "count(*) filter (where ketepatan = 'tepat')";

export const KRITIS_FIGURES = {
  jumlah: { label: "Nilai kritis", sql: "count(*)" },
  tepat: { label: `Dalam ${KRITIS_MINUTES} menit`, sql: IN_TIME },
  persen: { label: "Tepat waktu (%)", sql: `round(100.0 * ${IN_TIME} / nullif(count(*), 0))::int` },
};

export const kritisReport = defineReport({
  manifest,
  screen: REPORT_PATHS.kritis,
  description: "Dihitung dari hasil disimpan sampai dibacakan ulang atau diterima dokter.",
  filters: { ketepatan: { label: "Ketepatan", choices: KETEPATAN } },
  query: (ctx, { period }) => kritisDue(ctx, period),
  columns: {
    waktu: { label: "Waktu", kind: "datetime" },
    nomor: "No. permintaan",
    nama: { label: "Pemeriksaan", group: true },
    lokasi: { label: "Asal", group: true },
    pengirim_nama: { label: "Pengirim", group: true },
    diterima_nama: "Diterima oleh",
    menit: { label: "Menit", kind: "number" },
    ketepatan: { label: "Ketepatan", labels: KETEPATAN, group: true },
  },
  figures: KRITIS_FIGURES,
});
