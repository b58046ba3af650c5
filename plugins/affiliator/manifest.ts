import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "affiliator",
  name: "Affiliator",
  description: "Rujukan dari mitra, dan komisinya.",
  requires: ["tagihan"],
  uses: ["compro"],
  permissions: {
    "affiliator.read": "Lihat affiliator, rujukan dan komisinya",
    "affiliator.write": "Setujui dan ubah affiliator",
    "affiliator.aturan": "Atur komisi",
    "affiliator.approve": "Ajukan dan setujui pencairan komisi",
    "affiliator.pay": "Bayar pencairan komisi",
    "affiliator.portal": "Buka rujukan dan saldo sendiri sebagai affiliator",
  },
  roles: {
    affiliator: ["affiliator.portal"],
    // Whoever gives an affiliator a login must hold what that login may do.
    pemasaran: ["affiliator.read", "affiliator.write", "affiliator.portal"],
    keuangan: ["affiliator.read", "affiliator.aturan", "affiliator.approve", "affiliator.pay"],
  },
  guestRoles: { affiliator: "/admin/klinik/faskes-affiliator" },
  screens: [
    {
      path: "/auth/register-affiliator",
      file: "mitra/apply.route.tsx",
      title: "Daftar sebagai Affiliator",
      access: "public",
      layout: "bare",
      opensWithoutKlinik: true,
    },
    {
      path: "/admin/master/affiliator",
      file: "mitra/mitra.route.tsx",
      title: "Affiliator",
      access: { read: "affiliator.read", write: "affiliator.write" },
      menu: "Pemasaran",
      keywords: ["mitra", "referal"],
    },
    {
      path: "/admin/klinik/faskes-affiliator",
      file: "portal/portal.route.tsx",
      title: "Rujukan Saya",
      access: { read: "affiliator.portal", write: "affiliator.portal" },
      menu: "Pemasaran",
    },
    {
      path: "/admin/klinik/pencairan-affiliator",
      file: "pencairan/pencairan.route.tsx",
      title: "Pencairan Komisi",
      access: { read: "affiliator.read", write: ["affiliator.approve", "affiliator.pay"] },
      menu: "Keuangan",
      keywords: ["affiliator"],
    },
    {
      path: "/admin/setting/affiliator",
      file: "komisi/aturan.route.tsx",
      title: "Aturan Komisi",
      access: { read: "affiliator.read", write: "affiliator.aturan" },
      menu: "Pengaturan",
      keywords: ["affiliator"],
    },
    {
      path: "/laporan/komisi-affiliator",
      file: "komisi/laporan.route.tsx",
      title: "Komisi Affiliator",
      access: { read: "affiliator.read" },
      menu: "Laporan",
    },
  ],
  fills: [
    {
      name: "kode",
      slot: "kunjungan.registrationPanel",
      file: "rujukan/kode-field.tsx",
      server: "rujukan/kode-field.server.ts",
      label: "Kode affiliator",
      access: { read: "kunjungan.register", write: "kunjungan.register" },
      order: 210,
    },
  ],
} satisfies Manifest;
