import type { Manifest } from "@nadi/platform/plugin";

const prices = { read: "master.tarif.read", write: "master.tarif.write" };
const fees = { read: "tagihan.jasa.read", write: "tagihan.jasa.write" };
const ownFees = ["tagihan.jasa.own"];

export default {
  id: "tagihan",
  name: "Tagihan",
  description: "Biaya setiap kunjungan, daftar harga, bagian penjamin, pelunasan dan jasa medis.",
  requires: ["kunjungan"],
  uses: [],
  permissions: {
    "tagihan.cover": "Ubah bagian yang ditanggung penjamin",
    "tagihan.jasa.own": "Lihat jasa medis sendiri",
    "tagihan.piutang.read": "Lihat pembayaran piutang dan kuitansinya",
    "tagihan.piutang.write": "Terima pembayaran penjamin, dan hapus piutang",
    "tagihan.jasa.read": "Lihat aturan dan laporan jasa medis",
    "tagihan.jasa.write": "Ubah aturan jasa medis, dan bayarkan jasa",
  },
  roles: {
    dokter: ownFees,
    "dokter-gigi": ownFees,
    bidan: ownFees,
    perawat: ownFees,
    kasir: ["tagihan.cover"],
    keuangan: [
      "tagihan.cover",
      "tagihan.piutang.read",
      "tagihan.piutang.write",
      "tagihan.jasa.read",
      "tagihan.jasa.write",
    ],
  },
  screens: [
    {
      path: "/admin/master/daftar-harga",
      file: "harga/daftar.route.tsx",
      title: "Daftar Harga dan Paket",
      access: prices,
      menu: "Data Master",
      keywords: ["harga kontrak", "kelas", "mcu"],
    },
    {
      path: "/admin/master/daftar-harga/:id",
      file: "harga/item.route.tsx",
      title: "Isi Daftar Harga",
      access: prices,
    },
    {
      path: "/admin/master/tagihan",
      file: "aturan/aturan.route.tsx",
      title: "Biaya Otomatis",
      access: prices,
      menu: "Data Master",
      keywords: ["biaya pendaftaran", "kartu baru", "administrasi"],
    },
    {
      path: "/kasir/piutang/kuitansi/:id",
      file: "piutang/kuitansi.route.tsx",
      title: "Kuitansi pembayaran piutang",
      access: { read: "tagihan.piutang.read" },
      layout: "resource",
      papers: ["A5-landscape", "A4"],
    },
    {
      path: "/admin/master/jasa",
      file: "jasa/aturan.route.tsx",
      title: "Aturan Jasa Medis",
      access: fees,
      menu: "Data Master",
      keywords: ["bagi hasil", "fee", "uang duduk"],
    },
    {
      path: "/admin/master/jasa/add",
      file: "jasa/add.route.tsx",
      title: "Aturan Jasa Baru",
      access: { read: fees.write, write: fees.write },
    },
    {
      path: "/kasir/jasa",
      file: "jasa/payout.route.tsx",
      title: "Bayar Jasa Medis",
      access: fees,
      menu: "Keuangan",
      keywords: ["honor", "pph 21", "slip"],
    },
    {
      path: "/kasir/jasa/rincian/:id",
      file: "jasa/statement.route.tsx",
      title: "Rincian jasa medis",
      access: { read: fees.read },
      layout: "resource",
    },
    {
      path: "/laporan/jasa-saya",
      file: "jasa/saya.route.tsx",
      title: "Jasa Medis Saya",
      access: { read: "tagihan.jasa.own" },
      menu: "Laporan",
    },
    {
      path: "/laporan/jasamedis",
      file: "jasa/laporan.route.tsx",
      title: "Laporan Jasa Medis",
      access: { read: fees.read },
      menu: "Laporan",
    },
  ],
  aliases: { "/laporan/jasamedis-lama": "/laporan/jasamedis" },
} satisfies Manifest;
