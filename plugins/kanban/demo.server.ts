import { addDays, dateInZone } from "@nadi/platform/format";
import { defineDemo, demoLogin, listUsers, type Context } from "@nadi/platform/server";
import { addKartu, updateKartu } from "./kartu/kartu.server";
import { addButir, addKomentar } from "./kartu/parts.server";
import { addLabel, createPapan, setAnggota } from "./papan/papan.server";
import { getBoard } from "./papan/query.server";

const LABELS = [
  { nama: "Mendesak", warna: "danger" },
  { nama: "Dokumen", warna: "info" },
  { nama: "Sarana", warna: "accent" },
] as const;

const CARDS = [
  { kolom: 0, judul: "Kalibrasi tensimeter dan timbangan", role: "perawat", dueIn: 2, labels: ["Sarana"] },
  { kolom: 0, judul: "Perbarui daftar obat darurat", role: "apoteker", dueIn: 9, labels: ["Dokumen"] },
  { kolom: 0, judul: "Simulasi evakuasi kebakaran", role: "admin", dueIn: 21, labels: [] },
  {
    kolom: 1,
    judul: "Revisi SOP identifikasi pasien",
    role: "admin",
    dueIn: 0,
    labels: ["Dokumen"],
    steps: ["Kumpulkan masukan tiap unit", "Tulis draf", "Minta pengesahan"],
  },
  {
    kolom: 1,
    judul: "Perpanjang kontrak limbah medis",
    role: "keuangan",
    dueIn: -2,
    labels: ["Mendesak", "Dokumen"],
  },
  { kolom: 2, judul: "Audit kepatuhan cuci tangan", role: "dokter", dueIn: -6, labels: [] },
];

async function addBoard(ctx: Context): Promise<void> {
  const { id } = await createPapan(ctx, {
    nama: "Persiapan Akreditasi",
    keterangan: "Tugas tim mutu sampai hari survei.",
  });
  const users = await listUsers(ctx);
  const userOf = (role: string): string | null =>
    users.find(({ login }) => login === demoLogin(role, ctx.klinik.slug))?.id ?? null;
  for (const user_id of new Set(CARDS.map(({ role }) => userOf(role))))
    if (user_id && user_id !== ctx.user?.id) await setAnggota(ctx, id, { user_id, peran: "anggota" });
  for (const label of LABELS) await addLabel(ctx, id, label);
  const board = await getBoard(ctx, id);
  // Due around the day on which the demo is first opened, however far back its history starts.
  const today = dateInZone(new Date(), ctx.cabang.zona);
  for (const { kolom, judul, role, dueIn, labels, steps } of CARDS) {
    const kartu = await addKartu(ctx, id, { kolom_id: board.kolom[kolom]?.id ?? "", judul });
    const label_ids = board.label.filter(({ nama }) => labels.includes(nama)).map((label) => label.id);
    await updateKartu(ctx, kartu.id, {
      version: kartu.version,
      judul,
      uraian: null,
      petugas_id: userOf(role),
      tenggat: addDays(today, dueIn),
      label_ids,
    });
    for (const teks of steps ?? []) await addButir(ctx, { kartu_id: kartu.id, teks });
    if (steps)
      await addKomentar(ctx, { kartu_id: kartu.id, teks: "Draf dibahas pada rapat mutu pekan ini." });
  }
}

export default defineDemo({
  async setUp(demo) {
    if (demo.isFirstCabang) await demo.as("admin", addBoard);
  },
});
