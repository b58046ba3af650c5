import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "invoice",
  name: "Invoice",
  description: "Invoice kepada perusahaan dan penjamin.",
  requires: ["tagihan"],
  permissions: {
    "invoice.read": "Lihat dan cetak invoice, dengan daftar kunjungannya",
    "invoice.write": "Buat, terbitkan dan batalkan invoice",
  },
  roles: { keuangan: ["invoice.read", "invoice.write"] },
  screens: [
    {
      path: "/sintasi/invoice",
      file: "daftar/list.route.tsx",
      title: "Invoice",
      access: { read: "invoice.read" },
      menu: "Keuangan",
      keywords: ["faktur", "penagihan", "tagihan perusahaan", "asuransi", "klaim"],
    },
    {
      path: "/sintasi/invoice/add-invoice",
      file: "draf/add.route.tsx",
      title: "Invoice Baru",
      access: { read: "invoice.write", write: "invoice.write" },
    },
    {
      path: "/sintasi/invoice/edit-invoice/:id",
      file: "invoice.route.tsx",
      title: "Rincian Invoice",
      access: { read: "invoice.read", write: ["invoice.write", "tagihan.piutang.write"] },
    },
    {
      path: "/sintasi/invoice/cetak/:id",
      file: "cetak/invoice.route.tsx",
      title: "Invoice",
      access: { read: "invoice.read" },
      layout: "resource",
    },
  ],
} satisfies Manifest;
