import type { Manifest } from "@nadi/platform/plugin";

const STAFF = ["kanban.read", "kanban.write"];

export default {
  id: "kanban",
  name: "Papan Kerja",
  description: "Papan tugas bersama.",
  requires: [],
  permissions: {
    "kanban.read": "Lihat papan tempat ia menjadi anggota",
    "kanban.write": "Buat papan, dan ubah papan tempat ia menjadi anggota",
    "kanban.kelola": "Lihat nama semua papan, dan masuk sebagai pemiliknya",
  },
  roles: {
    pendaftaran: STAFF,
    perawat: STAFF,
    dokter: STAFF,
    apoteker: STAFF,
    laboran: STAFF,
    kasir: STAFF,
    bidan: STAFF,
    "dokter-gigi": STAFF,
    radiografer: STAFF,
    "perekam-medis": STAFF,
    casemix: STAFF,
    pemasaran: STAFF,
    keuangan: STAFF,
  },
  screens: [
    {
      path: "/sintasi/boards",
      file: "papan/list.route.tsx",
      title: "Papan Kerja",
      access: { read: "kanban.read", write: "kanban.write" },
      menu: "Kepegawaian",
      keywords: ["kanban", "board", "tugas", "proyek"],
    },
    {
      path: "/sintasi/boards/views/:kanban_id/:kanban_link",
      file: "papan/papan.route.tsx",
      title: "Papan",
      access: { read: "kanban.read", write: "kanban.write" },
    },
  ],
  fills: [
    {
      name: "tenggat",
      slot: "platform.dashboardWidgets",
      file: "beranda/due-widget.tsx",
      server: "beranda/due-widget.server.ts",
      label: "Tugas saya",
      access: { read: "kanban.read" },
      order: 120,
    },
  ],
} satisfies Manifest;
