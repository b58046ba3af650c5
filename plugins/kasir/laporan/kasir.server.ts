import { defineReport, type Context } from "@nadi/platform/server";
import manifest from "../manifest";
import { JENIS_TRANSAKSI } from "../transaksi/schema";

const all =
  (table: string) =>
  (ctx: Context): Promise<{ id: string; nama: string }[]> =>
    ctx.db(table).orderBy("nama").select("id", "nama");

/** Those who have ever opened a register. */
const listKasir = (ctx: Context): Promise<{ id: string; nama: string }[]> =>
  ctx.db("users").whereIn("id", ctx.db("laci").select("user_id")).orderBy("nama").select("id", "nama");

export const kasirReport = defineReport({
  manifest,
  screen: "/laporan/kasir",
  description:
    "Uang yang melewati laci kasir, per cara bayar. Bagian penjamin, utang dan deposit yang dipakai bukan uang masuk.",
  filters: {
    user_id: { label: "Kasir", options: listKasir },
    shift_id: { label: "Shift", options: all("shift_kasir") },
    metode_bayar_id: { label: "Cara bayar", options: all("metode_bayar") },
    jenis: { label: "Jenis", choices: JENIS_TRANSAKSI },
  },
  query: (ctx, { period }) =>
    ctx
      .db("penerimaan_kasir as p")
      .join("laci", "laci.id", "p.laci_id")
      .join("users", "users.id", "laci.user_id")
      .leftJoin("shift_kasir as shift", "shift.id", "laci.shift_id")
      .where("p.cabang_id", ctx.cabang.id)
      .whereBetween("p.tanggal", [period.from, period.to])
      .select(
        "p.id",
        "p.created_at as waktu",
        "p.tanggal",
        "nomor",
        "jenis",
        "batal",
        "metode_bayar_id",
        "metode",
        "pos",
        "referensi",
        "jumlah",
      )
      .select("user_id", "users.nama as kasir", "shift_id", "shift.nama as shift"),
  columns: {
    waktu: { label: "Waktu", kind: "datetime" },
    nomor: "No. struk",
    jenis: { label: "Jenis", labels: JENIS_TRANSAKSI, group: true },
    kasir: { label: "Kasir", group: "user_id" },
    shift: { label: "Shift", labels: { null: "Tanpa shift" }, group: "shift_id" },
    metode: { label: "Cara bayar", group: "metode_bayar_id" },
    referensi: "Referensi",
    jumlah: { label: "Jumlah", kind: "rupiah", total: true },
  },
  figures: {
    jumlah: { label: "Penerimaan bersih", kind: "rupiah", sql: "sum(jumlah)" },
    tunai: { label: "Tunai", kind: "rupiah", sql: "coalesce(sum(jumlah) filter (where pos = 'kas'), 0)" },
    dibatalkan: {
      label: "Dibatalkan",
      kind: "rupiah",
      sql: "coalesce(-sum(jumlah) filter (where batal), 0)",
    },
  },
  chart: { by: "metode", figures: ["jumlah"] },
});
