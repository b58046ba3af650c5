import { defineReport, orNotFound, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { GOLONGAN } from "../contract";
import { listNames } from "../daftar/lists.server";
import type { Named } from "../daftar/schema";
import manifest from "../manifest";
import { KARTU_PATH } from "../paths";

/** Retired stores too, because the past is asked about. */
export const lokasiFilter = {
  label: "Lokasi",
  options: async (ctx: Context): Promise<Named[]> =>
    ctx.db("lokasi").where({ cabang_id: ctx.cabang.id }).orderBy("nama").select<Named[]>("id", "nama"),
};

const kategoriFilter = { label: "Kategori", options: (ctx: Context) => listNames(ctx, "produk_kategori") };

/** The stores asked for, as SQL that binds `:cabangId` and `:lokasiId`. */
export const STORES = "(select id from lokasi where cabang_id = :cabangId and id = coalesce(:lokasiId, id))";

export function fromSql(
  ctx: Context,
  query: string,
  bindings: Record<string, string | null | undefined>,
): Knex.QueryBuilder {
  const given = Object.entries(bindings).map(([name, value]) => [name, value ?? null] as const);
  return ctx.db
    .from(ctx.db.raw(`(${query}) as report`, { ...Object.fromEntries(given), cabangId: ctx.cabang.id }))
    .select("*");
}

const JENIS_MUTASI = {
  opening: "Stok awal",
  opening_cancel: "Stok awal batal",
  purchase: "Pembelian",
  purchase_cancel: "Pembelian batal",
  supplier_return: "Retur supplier",
  take: "Penjualan dan resep",
  return: "Pengembalian",
  issue: "BHP keluar",
  issue_return: "BHP kembali",
  count: "Opname",
  transfer_out: "Transfer keluar",
  transfer_in: "Transfer masuk",
  write_off: "Dihapus",
  correction: "Koreksi",
};

export const kartuReport = defineReport({
  manifest,
  screen: KARTU_PATH,
  description: "Tiap mutasi, dengan sisa produknya di lokasi itu sesudahnya.",
  filters: {
    varian_id: {
      label: "Produk",
      inQuery: true,
      source: "/api/produk/jual",
      get: (ctx, id) => orNotFound(ctx.db("produk_jual").where({ id }).select<Named[]>("id", "nama")),
    },
    lokasi_id: { ...lokasiFilter, inQuery: true },
    jenis: { label: "Jenis", choices: JENIS_MUTASI },
  },
  // Balances are counted back from today's, so that years of earlier entries are not read.
  query: (ctx, { period, filters }) =>
    fromSql(
      ctx,
      `select urutan as id, tanggal, (select nama from produk_jual where id = varian_id) as nama,
              (select nama from lokasi where id = entry.lokasi_id) as lokasi, (select nomor from stok_batch where id = batch_id) as batch,
              (select jenis from stok_gerakan where id = gerakan_id), (select keterangan from stok_gerakan where id = gerakan_id),
              nullif(greatest(qty, 0), 0) as masuk, nullif(greatest(-qty, 0), 0) as keluar, nilai, sisa
         from (select entry.*, held.qty + entry.qty - sum(entry.qty) over (
                        partition by entry.lokasi_id, entry.varian_id order by tanggal desc, urutan desc) as sisa
                 from stok_mutasi entry join stok_nilai held using (lokasi_id, varian_id)
                where entry.lokasi_id in ${STORES} and tanggal >= :from and (:varianId::uuid is null or entry.varian_id = :varianId)) entry`,
      { from: period.from, lokasiId: filters.lokasi_id, varianId: filters.varian_id },
    ).where("tanggal", "<=", period.to),
  columns: {
    tanggal: { label: "Tanggal", kind: "date" },
    nama: { label: "Produk", group: true },
    lokasi: "Lokasi",
    batch: "Batch",
    jenis: { label: "Jenis", labels: JENIS_MUTASI, group: true },
    keterangan: "Keterangan",
    masuk: { label: "Masuk", kind: "number" },
    keluar: { label: "Keluar", kind: "number" },
    sisa: { label: "Sisa", kind: "number" },
    nilai: { label: "Nilai", kind: "rupiah", total: true },
  },
  figures: {
    nilai_masuk: { label: "Nilai masuk", kind: "rupiah", sql: "sum(greatest(nilai, 0))" },
    nilai_keluar: { label: "Nilai keluar", kind: "rupiah", sql: "sum(greatest(-nilai, 0))" },
  },
});

export const produkReport = defineReport({
  manifest,
  screen: "/laporan/produk",
  filters: {
    lokasi_id: { ...lokasiFilter, inQuery: true },
    kategori_id: kategoriFilter,
    golongan: { label: "Golongan", choices: GOLONGAN },
  },
  query: (ctx, { period, filters }) =>
    fromSql(
      ctx,
      `select id, nama, satuan, golongan, kategori_id, akhir - masuk + keluar as awal, masuk, keluar, akhir, nilai_akhir,
              nilai_akhir - perubahan as nilai_awal
         from (select varian_id, sum(akhir) as akhir, sum(nilai_akhir) as nilai_akhir, sum(greatest(moved, 0)) as masuk,
                      sum(greatest(-moved, 0)) as keluar, sum(perubahan) as perubahan
                 from (select varian_id, qty as akhir, nilai as nilai_akhir, 0 as moved, 0 as perubahan
                         from stok_nilai where lokasi_id in ${STORES}
                       union all select varian_id, -qty, -nilai, 0, 0 from stok_mutasi where lokasi_id in ${STORES} and tanggal > :to
                       union all select varian_id, 0, 0, qty, nilai from stok_mutasi
                        where lokasi_id in ${STORES} and tanggal between :from and :to) parts
                group by varian_id) sums
         join produk_jual item on item.id = varian_id where akhir + masuk + keluar > 0`,
      { from: period.from, to: period.to, lokasiId: filters.lokasi_id },
    ),
  columns: {
    nama: "Produk",
    golongan: { label: "Golongan", labels: GOLONGAN, group: true },
    satuan: "Satuan",
    awal: { label: "Awal", kind: "number" },
    masuk: { label: "Masuk", kind: "number" },
    keluar: { label: "Keluar", kind: "number" },
    akhir: { label: "Akhir", kind: "number" },
    nilai_akhir: { label: "Nilai akhir", kind: "rupiah", total: true },
  },
  figures: {
    produk: { label: "Produk", sql: "count(*)" },
    nilai_awal: { label: "Nilai awal", kind: "rupiah", sql: "sum(nilai_awal)" },
    nilai_akhir: { label: "Nilai akhir", kind: "rupiah", sql: "sum(nilai_akhir)" },
  },
});

const SISA_WAKTU = {
  lewat: "Sudah kedaluwarsa",
  d30: "Dalam 30 hari",
  d90: "31–90 hari",
  d180: "91–180 hari",
};

export const expiredReport = defineReport({
  manifest,
  screen: "/laporan/expiredobat",
  description: "Batch di rak yang sudah kedaluwarsa, atau akan kedaluwarsa dalam 180 hari.",
  period: false,
  filters: { waktu: { label: "Sisa waktu", choices: SISA_WAKTU }, lokasi_id: lokasiFilter },
  query: (ctx) =>
    fromSql(
      ctx,
      `select saldo.id, kedaluwarsa, item.nama, satuan, batch.nomor as batch, lokasi_id, lokasi.nama as lokasi, saldo.qty,
              round(saldo.qty * held.nilai / held.qty) as nilai,
              case when kedaluwarsa < :today then 'lewat' when kedaluwarsa <= :today::date + 30 then 'd30'
                   when kedaluwarsa <= :today::date + 90 then 'd90' else 'd180' end as waktu
         from stok_saldo saldo join stok_nilai held using (lokasi_id, varian_id) join stok_batch batch on batch.id = batch_id
         join produk_jual item on item.id = saldo.varian_id join lokasi on lokasi.id = lokasi_id
        where cabang_id = :cabangId and saldo.qty > 0 and kedaluwarsa <= :today::date + 180`,
      { today: ctx.today() },
    ),
  columns: {
    kedaluwarsa: { label: "Kedaluwarsa", kind: "date" },
    waktu: { label: "Sisa waktu", labels: SISA_WAKTU, group: true },
    nama: "Produk",
    batch: "Batch",
    lokasi: { label: "Lokasi", group: "lokasi_id" },
    qty: { label: "Jumlah", kind: "number" },
    satuan: "Satuan",
    nilai: { label: "Nilai", kind: "rupiah", total: true },
  },
  figures: {
    batches: { label: "Batch", sql: "count(*)" },
    nilai: { label: "Nilai", kind: "rupiah", sql: "sum(nilai)" },
    nilai_lewat: {
      label: "Sudah kedaluwarsa",
      kind: "rupiah",
      sql: "coalesce(sum(nilai) filter (where waktu = 'lewat'), 0)",
    },
  },
});
