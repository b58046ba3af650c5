/** The manifest's part for analyzers, quality control, microbiology, environmental samples and reports. */
import type { Fill, Screen } from "@nadi/platform/plugin";

const alat = { read: "lis.alat", write: "lis.alat" };
const master = { access: { read: "lis.master", write: "lis.master" }, menu: "Data Master" } as const;
const report = { access: { read: "lis.laporan" }, menu: "Laporan" } as const;
/** Each action asks for a permission of its own. */
const bench = { read: "lis.read", write: "lis.read" };

const screens: Screen[] = [
  {
    path: "/admin/dashboard/lis",
    file: "laporan/dashboard.route.tsx",
    title: "Dashboard Laboratorium",
    access: { read: "lis.read" },
    menu: "Beranda",
  },
  {
    path: "/admin/klinik/laboratorium/analytical",
    file: "qc/bench.route.tsx",
    title: "Lembar Kerja dan Mutu",
    access: bench,
    menu: "Penunjang",
    keywords: ["analitik", "qc", "pmi", "kontrol", "westgard", "levey-jennings", "worksheet"],
  },
  {
    path: "/admin/klinik/laboratorium/analytical/qc/:id",
    file: "qc/chart.route.tsx",
    title: "Grafik Levey-Jennings",
    access: bench,
  },
  {
    path: "/print/lembar-kerja-lab",
    file: "qc/worksheet-print.route.tsx",
    title: "Lembar Kerja Laboratorium",
    access: { read: "lis.read" },
    papers: ["A4", "A4-landscape"],
  },
  {
    path: "/admin/master/kontrol-lab",
    file: "qc/kontrol.route.tsx",
    title: "Lot Kontrol Laboratorium",
    access: { read: "lis.qc", write: "lis.qc" },
    menu: "Data Master",
    keywords: ["qc"],
  },
  {
    path: "/admin/klinik/lis",
    file: "alat/alat.route.tsx",
    title: "Alat Laboratorium",
    access: alat,
    menu: "Penunjang",
    keywords: ["analyzer", "bridge", "astm", "hl7", "kotak masuk"],
  },
  {
    path: "/admin/klinik/lis/alat/:id",
    file: "alat/setup.route.tsx",
    title: "Kode dan Profil Alat",
    access: alat,
  },
  { path: "/admin/klinik/lis/pesan/:id", file: "alat/pesan.route.tsx", title: "Pesan Alat", access: alat },
  {
    path: "/admin/master/antibiotik",
    file: "mikro/antibiotik.route.tsx",
    title: "Antibiotik",
    ...master,
    keywords: ["breakpoint", "clsi"],
  },
  {
    path: "/admin/master/organisme",
    file: "mikro/organisme.route.tsx",
    title: "Organisme",
    ...master,
    keywords: ["kuman", "bakteri"],
  },
  {
    path: "/admin/master/lingkungan",
    file: "lingkungan/baku-mutu.route.tsx",
    title: "Baku Mutu Lingkungan",
    ...master,
  },
  {
    path: "/admin/klinik/laboratorium/lingkungan",
    file: "lingkungan/worklist.route.tsx",
    title: "Sampel Lingkungan",
    access: { read: "lis.read", write: "lis.lingkungan.write" },
    menu: "Penunjang",
    keywords: ["air", "limbah", "kesling"],
  },
  {
    path: "/admin/klinik/laboratorium/lingkungan/:id",
    file: "lingkungan/sampel.route.tsx",
    title: "Hasil Sampel Lingkungan",
    access: bench,
  },
  {
    path: "/print/hasil-lingkungan/:id",
    file: "lingkungan/cetak.route.tsx",
    title: "Hasil Uji Lingkungan",
    access: { read: "lis.read" },
    papers: ["A4"],
  },
  {
    path: "/laporan/laboratorium",
    file: "laporan/volume.route.tsx",
    title: "Laporan Laboratorium",
    ...report,
    keywords: ["waktu tunggu", "tat"],
  },
  {
    path: "/laporan/laboratorium/kritis",
    file: "laporan/kritis.route.tsx",
    title: "Pelaporan Nilai Kritis",
    ...report,
    keywords: ["inm", "indikator mutu"],
  },
  {
    path: "/laporan/laboratorium/penolakan",
    file: "laporan/penolakan.route.tsx",
    title: "Penolakan Sampel",
    ...report,
  },
  {
    path: "/laporan/laboratorium/antibiogram",
    file: "laporan/antibiogram.route.tsx",
    title: "Antibiogram",
    ...report,
    keywords: ["peta kuman", "ppra"],
  },
  {
    path: "/laporan/rl38",
    file: "laporan/rl38.route.tsx",
    title: "RL 3.8 Laboratorium",
    ...report,
    keywords: ["sirs"],
  },
  { path: "/admin/master/rl38", file: "laporan/rl38-rows.route.tsx", title: "Baris RL 3.8", ...master },
];

const fills: Fill[] = [
  {
    name: "kultur",
    slot: "lis.kulturPanel",
    file: "mikro/panel.tsx",
    server: "mikro/panel.server.ts",
    label: "Kultur",
    access: { read: "lis.result", write: "lis.result" },
  },
];

export const mutu = {
  screens,
  fills,
  permissions: {
    "lis.qc": "Catat kontrol mutu dan tindakan perbaikan, atur lot kontrol",
    "lis.alat": "Lihat pesan alat, petakan kode, dan cocokkan hasilnya",
    "lis.alat.atur": "Tambah alat laboratorium dan ubah profilnya",
    "lis.bridge": "Kirim pesan alat sebagai bridge, dan buat kuncinya",
    "lis.lingkungan.write": "Terima sampel lingkungan dan isi hasilnya",
    "lis.lingkungan.verify": "Tanda tangani dan ralat hasil uji lingkungan",
    "lis.laporan": "Lihat dan ekspor laporan laboratorium",
  },
  laboran: ["lis.qc", "lis.alat", "lis.lingkungan.write", "lis.laporan"],
  dokter: ["lis.lingkungan.verify", "lis.laporan"],
};
