import type { Screen } from "@nadi/platform/plugin";

export const rincianScreens = [
  {
    path: "/report/sales-receivable",
    file: "rincian/piutang.route.tsx",
    title: "Piutang",
    access: { read: "keuangan.read", write: "tagihan.piutang.write" },
    menu: "Keuangan",
    keywords: ["umur piutang", "aging", "pelunasan penjamin", "hapus piutang"],
  },
  {
    path: "/report/purchases-payable",
    file: "rincian/utang.route.tsx",
    title: "Utang Usaha",
    access: { read: "keuangan.read", write: "inventori.utang.write" },
    menu: "Keuangan",
    keywords: ["umur utang", "hutang", "aging", "bayar supplier", "pbf"],
  },
  {
    path: "/report/product",
    file: "rincian/produk.route.tsx",
    title: "Margin dan Perputaran Produk",
    access: { read: "keuangan.read" },
    menu: "Laporan",
    keywords: ["laba per obat", "turnover", "lambat laku"],
  },
] satisfies Screen[];
