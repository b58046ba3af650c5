import type { Fill, Manifest, Screen } from "@nadi/platform/plugin";

const nurse = ["rekam-medis.read", "rekam-medis.assess", "rekam-medis.tindakan", "rekam-medis.cppt"];
const examiner = [...nurse, "rekam-medis.examine", "rekam-medis.correct"];

const coder = ["rekam-medis.read", "rekam-medis.icd.write", "rekam-medis.code", "rekam-medis.laporan"];
const recorder = [
  ...coder,
  "rekam-medis.approve",
  "rekam-medis.restrict",
  "rekam-medis.release",
  "rekam-medis.archive",
  "rekam-medis.design",
];

const read = "rekam-medis.read";
const only = (permission: string): Screen["access"] => ({ read: permission, write: permission });

function report(name: string, title: string, keywords: string[] = []): Screen {
  const access = { read: "rekam-medis.laporan" };
  return {
    path: `/laporan/${name}`,
    file: `laporan/${name}.route.tsx`,
    title,
    access,
    menu: "Laporan",
    keywords,
  };
}

function careTab(
  name: string,
  file: string,
  label: string,
  order: number,
  write = "rekam-medis.assess",
): Fill {
  const slot = "rekam-medis.careTabs";
  return {
    name,
    slot,
    file: `${file}.tsx`,
    server: `${file}.server.ts`,
    label,
    order,
    access: { read, write },
  };
}

export default {
  id: "rekam-medis",
  name: "Rekam Medis",
  description: "Asesmen perawat, SOAP, diagnosis, tindakan, alergi, surat, koding dan riwayat pasien.",
  requires: ["tagihan"],
  permissions: {
    "rekam-medis.read": "Lihat rekam medis",
    "rekam-medis.assess": "Catat keluhan, tanda vital, alergi, tes cepat, formulir dan lampiran",
    "rekam-medis.tindakan": "Catat tindakan",
    "rekam-medis.cppt": "Baca dan tulis CPPT pasien gawat darurat dan rawat inap",
    "rekam-medis.examine": "Tulis dan tanda tangani catatan pemeriksaan dan surat",
    "rekam-medis.correct": "Koreksi catatan sendiri dalam 2×24 jam, dan ajukan adendum",
    "rekam-medis.icd.write": "Ubah dan impor kode ICD klinik",
    "rekam-medis.approve": "Setujui adendum, dan tarik surat orang lain",
    "rekam-medis.code": "Beri kode ICD pada catatan yang sudah ditandatangani",
    "rekam-medis.restrict": "Batasi rekam medis seorang pasien",
    "rekam-medis.release": "Lepaskan seluruh rekam medis sebagai PDF",
    "rekam-medis.archive": "Unggah dan batalkan rekam medis lama",
    "rekam-medis.design": "Atur tab, formulir dan batas tanda vital",
    "rekam-medis.laporan": "Lihat laporan rekam medis, termasuk diagnosis pasien",
  },
  roles: {
    perawat: nurse,
    dokter: [...examiner, "rekam-medis.laporan"],
    "dokter-gigi": [...examiner, "rekam-medis.laporan"],
    bidan: examiner,
    apoteker: ["rekam-medis.cppt"],
    "perekam-medis": recorder,
    casemix: coder,
  },
  screens: [
    {
      path: "/admin/dashboard/dokter",
      file: "dashboard/doctor.route.tsx",
      title: "Dashboard Dokter",
      access: { read: "rekam-medis.examine" },
      menu: "Beranda",
      keywords: ["dashboard", "belum ditandatangani", "hasil baru", "jasa"],
    },
    { ...report("pemeriksaan-saya", "Pemeriksaan Saya"), access: { read: "rekam-medis.examine" } },
    {
      path: "/admin/klinik/perawat",
      file: "asesmen/perawat.route.tsx",
      title: "Antrean Perawat",
      access: { read: "rekam-medis.assess", write: "rekam-medis.assess" },
      menu: "Pelayanan",
      keywords: ["asesmen", "anamnesis", "tanda vital", "ttv", "tensi", "alergi"],
    },
    {
      path: "/admin/pelayanan/proses/:tab/:id_kunjungan/:kategori_id?",
      file: "workspace/workspace.route.tsx",
      title: "Pemeriksaan",
      access: {
        read: "rekam-medis.read",
        write: [
          "rekam-medis.assess",
          "rekam-medis.tindakan",
          "rekam-medis.examine",
          "rekam-medis.correct",
          "rekam-medis.approve",
        ],
      },
    },
    {
      path: "/admin/klinik/rekam-medis",
      file: "arsip/records.route.tsx",
      title: "Rekam Medis",
      access: { read },
      menu: "Pelayanan",
      keywords: ["riwayat", "kelengkapan", "klpcm", "adendum"],
    },
    {
      path: "/admin/klinik/rm-coding",
      file: "koding/koding.route.tsx",
      title: "Koding",
      access: only("rekam-medis.code"),
      menu: "Pelayanan",
      keywords: ["coding", "icd"],
    },
    {
      path: "/admin/klinik/rm-lama",
      file: "lama/scans.route.tsx",
      title: "Rekam Medis Lama",
      access: only("rekam-medis.archive"),
      menu: "Pelayanan",
      keywords: ["scan", "pindai", "alih media"],
    },
    {
      path: "/admin/pelayanan/riwayat/:users_id",
      file: "linimasa/timeline.route.tsx",
      title: "Riwayat Pasien",
      access: { read, write: ["rekam-medis.restrict", "rekam-medis.release"] },
    },
    {
      path: "/admin/pelayanan/riwayat-lama/:no_rm",
      file: "lama/old-record.route.tsx",
      title: "Riwayat Lama",
      access: { read, write: "rekam-medis.archive" },
    },
    {
      path: "/admin/pelayanan/laporan-rm/:id_kunjungan",
      file: "linimasa/visit.route.tsx",
      title: "Rekam Medis Kunjungan",
      access: { read, write: "rekam-medis.approve" },
    },
    {
      path: "/admin/pelayanan/buka/:users_id",
      file: "akses/unlock.route.tsx",
      title: "Rekam Medis Dibatasi",
      access: only(read),
    },
    {
      path: "/admin/pelayanan/laporan-rm/:id_kunjungan/cetak",
      file: "linimasa/visit-print.route.ts",
      title: "Rekam Medis Kunjungan",
      access: { read },
      layout: "resource",
    },
    {
      path: "/admin/pelayanan/pelepasan/:id",
      file: "akses/release.route.ts",
      title: "Rekam Medis Lengkap",
      access: { read: "rekam-medis.release" },
      layout: "resource",
    },
    {
      path: "/admin/pelayanan/surat/:id",
      file: "surat/surat.route.tsx",
      title: "Surat Medis",
      access: { read },
      layout: "resource",
      papers: ["A4", "A5"],
    },
    {
      path: "/admin/master/tab",
      file: "tab/tab.route.tsx",
      title: "Tab Pemeriksaan",
      access: only("rekam-medis.design"),
      menu: "Data Master",
      keywords: ["formulir", "form"],
    },
    {
      path: "/admin/master/tab-poli",
      file: "tab/tab-poli.route.tsx",
      title: "Tab per Poli",
      access: only("rekam-medis.design"),
      menu: "Data Master",
    },
    {
      path: "/admin/master/batas-vital",
      file: "vital/ranges.route.tsx",
      title: "Batas Tanda Vital",
      access: only("rekam-medis.design"),
      menu: "Data Master",
      keywords: ["nilai normal"],
    },
    {
      path: "/admin/master/icd9",
      file: "diagnosa/icd9.route.tsx",
      title: "ICD-9-CM",
      access: only("rekam-medis.icd.write"),
      menu: "Data Master",
      keywords: ["icd9", "prosedur"],
    },
    report("tindakan", "Laporan Tindakan"),
    report("rekaptulasi-tindakan", "Rekapitulasi Tindakan"),
    report("lb1", "Laporan LB1", ["morbiditas", "kesakitan"]),
    report("pemeriksaan", "Laporan Pemeriksaan"),
    report("resume-medis", "Laporan Resume Medis"),
    report("resume-pemeriksaan", "Resume Pemeriksaan", ["10 besar penyakit", "diagnosis terbanyak"]),
    report("rujukan-vertikal", "Rujukan Vertikal"),
    report("edit-rm", "Perubahan Rekam Medis", ["koreksi", "adendum"]),
  ],
  aliases: {
    "/admin/pelayanan/proses-v2/:tab/:id_kunjungan/:kategori_id?":
      "/admin/pelayanan/proses/:tab/:id_kunjungan/:kategori_id?",
  },
  fills: [
    {
      ...careTab("cppt", "cppt/cppt-tab", "CPPT", 10),
      access: { read: [read, "rekam-medis.cppt"], write: "rekam-medis.cppt" },
    },
    careTab("observasi", "observasi/observasi-tab", "Observasi", 11),
    careTab("tindakan", "tindakan/care-tab", "Tindakan", 60, "rekam-medis.tindakan"),
    careTab("cairan", "cairan/cairan-tab", "Cairan", 61),
    careTab("jatuh-nyeri", "skala/skala-tab", "Jatuh & Nyeri", 62),
    careTab("keperawatan", "keperawatan/keperawatan-tab", "Keperawatan", 63),
    {
      name: "tanda-vital",
      slot: "rekam-medis.workspaceTabs",
      file: "vital/vitals-tab.tsx",
      server: "vital/vitals-tab.server.ts",
      label: "Tanda Vital",
      access: { read },
      order: 10,
    },
    {
      name: "surat",
      slot: "rekam-medis.workspaceTabs",
      file: "surat/surat-tab.tsx",
      server: "surat/surat-tab.server.ts",
      label: "Surat",
      access: { read, write: ["rekam-medis.examine", "rekam-medis.approve"] },
      order: 11,
    },
    {
      name: "gambar",
      slot: "rekam-medis.workspaceTabs",
      file: "gambar/gambar-tab.tsx",
      server: "gambar/gambar-tab.server.ts",
      label: "Gambar",
      access: { read, write: "rekam-medis.assess" },
      order: 200,
    },
    {
      name: "riwayat",
      slot: "pasien.actions",
      file: "linimasa/timeline-link.tsx",
      server: "linimasa/timeline-link.server.ts",
      label: "Rekam medis",
      access: { read },
    },
    {
      name: "dokter",
      slot: "platform.dashboardWidgets",
      file: "dashboard/doctor-widget.tsx",
      server: "dashboard/doctor-widget.server.ts",
      label: "Antrean poli",
      access: { read: "rekam-medis.examine" },
      order: 14,
    },
    {
      name: "perawat",
      slot: "platform.dashboardWidgets",
      file: "dashboard/nurse-widget.tsx",
      server: "dashboard/nurse-widget.server.ts",
      label: "Menunggu perawat",
      access: { read: "rekam-medis.assess" },
      order: 15,
    },
  ],
  slots: [
    "rekam-medis.workspaceTabs",
    "rekam-medis.careTabs",
    "rekam-medis.examinationPanels",
    "rekam-medis.assessmentFields",
    "rekam-medis.signingFields",
  ],
} satisfies Manifest;
