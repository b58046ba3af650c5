import { defineReport } from "@nadi/platform/server";
import manifest from "../manifest";
import { produkRows } from "../produk/list.server";
import { keepsStock } from "../stok/lokasi.server";

export const menipisReport = defineReport({
  manifest,
  screen: "/laporan/stok-menipis",
  description: "Produk aktif yang stok siap jualnya di lokasi utama tidak lebih dari stok minimumnya.",
  period: false,
  query: (ctx) => produkRows(ctx, "menipis").whereRaw("?", [keepsStock.get(ctx)]),
  columns: {
    nama: "Produk",
    stok: { label: "Stok", kind: "number" },
    stok_minimum: { label: "Minimum", kind: "number" },
    satuan: "Satuan",
  },
  figures: {
    menipis: { label: "Produk menipis atau habis", sql: "count(*)" },
    habis: { label: "Produk habis", sql: "count(*) filter (where stok <= 0)" },
  },
});
