import { defineReport, rupiahSum, rupiahTotal, type Context } from "@nadi/platform/server";
import { KATEGORI_BIAYA } from "@nadi/tagihan/contract";
import type { Knex } from "knex";
import manifest from "../manifest";

const KATEGORI = { ...KATEGORI_BIAYA, diskon: "Diskon nota", ppn: "PPN nota", pembulatan: "Pembulatan" };
const PERISTIWA = { jual: "Penjualan", batal: "Pembatalan", retur: "Retur" };
const NET =
  "Semua tagihan yang diselesaikan, juga yang ditanggung penjamin. Pembatalan dan retur mengurangi pada harinya.";

/** The three sales reports all start here, so they cannot disagree. */
function sales(ctx: Context, period: { from: string; to: string }): Knex.QueryBuilder {
  return ctx
    .db("penjualan_baris as s")
    .where("s.cabang_id", ctx.cabang.id)
    .whereBetween("s.tanggal", [period.from, period.to]);
}

/** What the ledger gave up for the source of a charge `b`. */
const TAKEN = `from stok_gerakan g join stok_mutasi m on m.gerakan_id = g.id
  where g.sumber_id = b.stok_sumber_id and g.jenis = 'take'`;

/** What a line cost. A racikan that comes back restores nothing. */
const COST = `coalesce((select round(s.qty * case
    when b.kategori = 'obat' then (select sum(m.nilai) / nullif(sum(m.qty), 0) ${TAKEN} and m.varian_id = b.item_id)
    when b.kategori = 'racikan' and s.peristiwa <> 'retur' then (select -sum(m.nilai) / b.qty ${TAKEN})
    else b.biaya_pokok end) from biaya b where b.id = s.biaya_id), 0)::bigint`;

const BUYER = `(select coalesce(k.nama, t.pembeli, 'Umum')
  from tagihan t left join kunjungan_ringkas k on k.id = t.kunjungan_id where t.id = s.tagihan_id)`;

export const penjualanReport = defineReport({
  manifest,
  screen: "/laporan/penjualan",
  description: `${NET} Margin = jumlah − PPN − harga pokok; obat yang belum diserahkan belum punya harga pokok.`,
  filters: {
    kategori: { label: "Jenis", choices: KATEGORI },
    peristiwa: { label: "Peristiwa", choices: PERISTIWA },
  },
  // Subqueries, unlike joins, are worked out only for the page that is shown.
  query: (ctx, { period }) =>
    sales(ctx, period)
      .select(
        "s.id",
        "s.tanggal",
        "s.peristiwa",
        "s.kategori",
        "s.nama",
        "s.qty",
        "s.diskon",
        "s.jumlah",
        "s.ppn",
      )
      .select(
        ctx.db.raw(`(select nomor from transaksi_kasir where pelunasan_id = s.pelunasan_id) as nomor,
          ${BUYER} as pembeli, ${COST} as hpp, s.jumlah - s.ppn - ${COST} as margin`),
      ),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    nomor: "No. struk",
    pembeli: "Pembeli",
    peristiwa: { label: "Peristiwa", labels: PERISTIWA },
    kategori: { label: "Jenis", labels: KATEGORI, group: true },
    nama: { label: "Item", group: true },
    qty: { label: "Banyak", kind: "number" },
    diskon: rupiahTotal("Diskon"),
    jumlah: rupiahTotal("Jumlah"),
    ppn: rupiahTotal("PPN"),
    hpp: rupiahTotal("Harga pokok"),
    margin: rupiahTotal("Margin"),
  },
  figures: {
    jumlah: rupiahSum("Penjualan bersih", "jumlah"),
    hpp: rupiahSum("Harga pokok", "hpp"),
    margin: rupiahSum("Margin", "jumlah - ppn - hpp"),
  },
  chart: { by: "tanggal", figures: ["jumlah", "margin"] },
});

const SUMMED = {
  kamar: ["Kamar", "kategori = 'kamar'"],
  tindakan: ["Tindakan", "kategori = 'tindakan'"],
  obat: ["Obat dan racikan", "kategori in ('obat', 'racikan')"],
  penunjang: ["Penunjang", "kategori = 'penunjang'"],
  administrasi: ["Administrasi", "kategori = 'administrasi'"],
  diskon: ["Diskon nota", "kategori = 'diskon'"],
  lainnya: ["PPN nota, pembulatan dan lain-lain", "kategori in ('ppn', 'pembulatan', 'lain')"],
} as const;

export const resumeReport = defineReport({
  manifest,
  screen: "/laporan/resume-penjualan",
  description: NET,
  query: (ctx, { period }) =>
    sales(ctx, period)
      .groupBy("s.tanggal")
      .select("s.tanggal as id", "s.tanggal")
      .select(
        ...Object.entries(SUMMED).map(([name, [, kind]]) =>
          ctx.db.raw(
            `coalesce(sum(jumlah) filter (where ${kind} and peristiwa <> 'retur'), 0)::bigint as ${name}`,
          ),
        ),
        ctx.db.raw(
          "coalesce(sum(jumlah) filter (where peristiwa = 'retur'), 0)::bigint as retur, sum(jumlah)::bigint as jumlah",
        ),
      ),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    ...Object.fromEntries(Object.entries(SUMMED).map(([name, [label]]) => [name, rupiahTotal(label)])),
    retur: rupiahTotal("Retur"),
    jumlah: rupiahTotal("Penjualan bersih"),
  },
  figures: { jumlah: rupiahSum("Penjualan bersih", "jumlah") },
  chart: { by: "tanggal", figures: ["jumlah"] },
});

export const customerReport = defineReport({
  manifest,
  screen: "/laporan/customer",
  description: NET,
  query(ctx, { period }) {
    const bills = sales(ctx, period)
      .groupBy("tagihan_id")
      .select("tagihan_id")
      .max({ tanggal: "tanggal" })
      .sum({ jumlah: "jumlah" });
    return ctx.db
      .from(bills.as("s"))
      .joinRaw(
        `cross join lateral (select k.pasien_id, k.nama, k.no_rm, t.pembeli from tagihan t
           left join kunjungan_ringkas k on k.id = t.kunjungan_id where t.id = s.tagihan_id limit 1) buyer`,
      )
      .groupByRaw("1")
      .select(
        ctx.db
          .raw(`coalesce(pasien_id::text, lower(pembeli), '') as id, min(coalesce(nama, pembeli, 'Umum')) as pembeli,
          min(no_rm) as no_rm, count(*) as tagihan, max(tanggal) as terakhir, sum(jumlah)::bigint as jumlah`),
      );
  },
  columns: {
    pembeli: "Pelanggan",
    no_rm: "No. RM",
    tagihan: { label: "Tagihan", kind: "number", total: true },
    terakhir: { label: "Terakhir", kind: "date" },
    jumlah: rupiahTotal("Belanja"),
  },
  figures: {
    pelanggan: { label: "Pelanggan", sql: "count(*)" },
    jumlah: rupiahSum("Penjualan bersih", "jumlah"),
  },
});
