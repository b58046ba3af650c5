import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "keuangan",
  name: "Keuangan",
  description: "Jurnal otomatis, biaya dan laporan keuangan.",
  requires: ["master"],
  permissions: {
    "keuangan.read": "Lihat jurnal, buku besar dan laporan keuangan",
    "keuangan.write": "Catat dan balik jurnal, kas masuk dan kas keluar",
    "keuangan.biaya": "Catat dan lihat biaya",
    "keuangan.settings": "Atur bagan akun, pemetaan, kategori biaya dan saldo awal",
    "keuangan.close": "Tutup dan buka kembali periode",
  },
  roles: {
    keuangan: ["keuangan.read", "keuangan.write", "keuangan.biaya", "keuangan.settings", "keuangan.close"],
  },
  screens: [],
} satisfies Manifest;
