import type { Manifest } from "@nadi/platform/plugin";

const writing = { read: "compro.read", write: "compro.write" };
// These take effect as soon as they are saved.
const publishing = { read: "compro.read", write: "compro.publish" };

export default {
  id: "compro",
  name: "Situs Klinik",
  description: "Situs publik klinik, dengan artikel dan pendaftaran daring.",
  requires: [],
  uses: ["master", "pasien", "kunjungan"],
  permissions: {
    "compro.read": "Lihat isi situs",
    "compro.write": "Tulis draf dan unggah gambar situs",
    "compro.publish": "Terbitkan dan atur situs",
    "compro.domain": "Atur domain situs",
  },
  roles: { pemasaran: ["compro.read", "compro.write", "compro.publish"] },
  screens: [
    {
      path: "/compro/home",
      file: "beranda/home.route.tsx",
      title: "Beranda Situs",
      access: writing,
      menu: "Pemasaran",
      keywords: ["website", "compro", "company profile"],
    },
    {
      path: "/compro/post",
      file: "halaman/post.route.tsx",
      title: "Artikel Situs",
      access: writing,
      menu: "Pemasaran",
      keywords: ["blog", "berita"],
    },
    {
      path: "/compro/pages",
      file: "halaman/pages.route.tsx",
      title: "Halaman Situs",
      access: writing,
      menu: "Pemasaran",
    },
    {
      path: "/compro/tulisan/:id",
      file: "halaman/edit.route.tsx",
      title: "Tulis untuk Situs",
      access: writing,
    },
    { path: "/compro/gambar", file: "gambar/gambar.route.tsx", title: "Gambar Situs", access: writing },
    {
      path: "/compro/seo",
      file: "situs/seo.route.tsx",
      title: "SEO Situs",
      access: publishing,
      menu: "Pemasaran",
      keywords: ["google", "mesin pencari"],
    },
    {
      path: "/compro/setting",
      file: "situs/setting.route.tsx",
      title: "Pengaturan Situs",
      access: publishing,
      menu: "Pemasaran",
      keywords: ["tema", "domain", "warna"],
    },
    {
      path: "/situs/:klinik/:bagian?/:slug?",
      file: "publik/situs.route.ts",
      title: "Situs klinik",
      access: "public",
      layout: "resource",
    },
  ],
} satisfies Manifest;
