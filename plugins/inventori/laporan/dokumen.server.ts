import { defineReport } from "@nadi/platform/server";
import { listNames } from "../daftar/lists.server";
import manifest from "../manifest";
import { pembelianQuery } from "../pembelian/list.server";
import { fromSql, lokasiFilter, STORES } from "./stok.server";

export const pembelianReport = defineReport({
  manifest,
  screen: "/laporan/pembelian",
  description: "Menurut tanggal faktur. Retur dan sisa utang adalah keadaan hari ini.",
  filters: {
    supplier_id: { label: "Supplier", options: (ctx) => listNames(ctx, "supplier") },
    lokasi_id: lokasiFilter,
  },
  query: (ctx, { period }) =>
    pembelianQuery(ctx).where("p.status", "received").whereBetween("p.tanggal", [period.from, period.to]),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    nomor: "Nomor",
    supplier: { label: "Supplier", group: "supplier_id" },
    no_faktur: "Faktur",
    ppn: { label: "PPN", kind: "rupiah", total: true },
    total: { label: "Total", kind: "rupiah", total: true },
    diretur: { label: "Retur", kind: "rupiah", total: true },
    sisa: { label: "Sisa utang", kind: "rupiah", total: true },
    jatuh_tempo: { label: "Jatuh tempo", kind: "date" },
  },
  figures: {
    faktur: { label: "Faktur", sql: "count(*)" },
    total: { label: "Total", kind: "rupiah", sql: "sum(total)" },
    diretur: { label: "Retur", kind: "rupiah", sql: "sum(diretur)" },
    sisa: { label: "Sisa utang", kind: "rupiah", sql: "sum(sisa)" },
  },
  chart: { by: "tanggal", figures: ["total"] },
});

export const bhpReport = defineReport({
  manifest,
  screen: "/laporan/bhp",
  description: "Yang dikeluarkan ke unit dan yang dipakai tindakan. Pengembalian tampil negatif.",
  filters: { lokasi_id: { ...lokasiFilter, inQuery: true } },
  query: (ctx, { period, filters }) =>
    fromSql(
      ctx,
      `select entry.urutan as id, entry.tanggal, unit, varian_id, nama, satuan, keterangan, -qty as qty, -nilai as nilai
         from stok_mutasi entry join stok_gerakan gerakan on gerakan.id = gerakan_id join produk_jual item on item.id = varian_id
        where entry.lokasi_id in ${STORES} and entry.tanggal between :from and :to
          and gerakan.tanggal between :from and :to and jenis in ('issue', 'issue_return')`,
      { from: period.from, to: period.to, lokasiId: filters.lokasi_id },
    ),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    unit: { label: "Unit", group: true },
    nama: { label: "Barang", group: "varian_id" },
    qty: { label: "Jumlah", kind: "number" },
    satuan: "Satuan",
    keterangan: "Keterangan",
    nilai: { label: "Nilai", kind: "rupiah", total: true },
  },
  figures: {
    qty: { label: "Jumlah", sql: "sum(qty)" },
    nilai: { label: "Nilai", kind: "rupiah", sql: "sum(nilai)" },
  },
  chart: { by: "unit", figures: ["nilai"] },
});
