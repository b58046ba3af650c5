import { addDays } from "@nadi/platform/format";
import {
  createDemoUser,
  defineDemo,
  demoLogin,
  ensureRole,
  listUsers,
  type Context,
  type Demo,
} from "@nadi/platform/server";
import { bankList } from "./bank/bank.server";
import type { Poli } from "./contract";
import { dokterList, listDokter } from "./dokter/dokter.server";
import { faskesList } from "./faskes/faskes.server";
import { addJadwal } from "./jadwal/jadwal.server";
import { karyawanList } from "./karyawan/karyawan.server";
import { createPenjamin } from "./penjamin/penjamin.server";
import { poliList } from "./poli/poli.server";
import { STARTER_TARIF } from "./tarif/starter-tarif";
import { tarifList } from "./tarif/tarif.server";

const POLI: Pick<Poli, "nama" | "kode" | "jenis">[] = [
  { nama: "Poli Umum", kode: "A", jenis: "umum" },
  { nama: "Poli Gigi", kode: "B", jenis: "gigi" },
  { nama: "Poli KIA", kode: "C", jenis: "kia" },
];

/** For Poli Gigi and Poli KIA. */
const COLLEAGUES: Record<string, string[]> = {
  melati: ["drg. Citra Permata", "Bd. Lilis Suryani"],
  harapan: ["drg. Rahmat Hidayat", "dr. Meilani Tumbel, Sp.OG"],
};

const COLLEAGUE_ROLES = [
  { title: "drg.", kode: "dokter-gigi", nama: "Dokter Gigi" },
  { title: "Bd.", kode: "bidan", nama: "Bidan" },
];

/** The hospital's, who hold no poli. */
const THEATRE_DOCTORS = [
  { nama: "dr. Bagus Prakoso, Sp.B", spesialisasi: "Bedah" },
  { nama: "dr. Dimas Anggara, Sp.OT", spesialisasi: "Ortopedi" },
  { nama: "dr. Ratna Kusuma, Sp.An", spesialisasi: "Anestesi" },
];

const MORNING = {
  hari: [0, 1, 2, 3, 4, 5, 6],
  mulai: "08:00",
  selesai: "14:00",
  kuota: 40,
  menit_per_pasien: 15,
};
const EVENING = { ...MORNING, mulai: "16:00", selesai: "20:00", kuota: 30 };

const PROFESI_OF_ROLE = {
  admin: "manajemen",
  pendaftaran: "administrasi",
  perawat: "perawat",
  apoteker: "apoteker",
  laboran: "atlm",
  kasir: "administrasi",
  keuangan: "administrasi",
} as const;

const FASKES = [
  { nama: "RSUD Tirta Husada", jenis: "rumah-sakit" },
  { nama: "RSIA Bunda Kartini", jenis: "rumah-sakit" },
  { nama: "Puskesmas Sukamaju", jenis: "puskesmas" },
  { nama: "Laboratorium Prima Analisa", jenis: "laboratorium" },
] as const;

async function addStaff(ctx: Context, demo: Demo): Promise<void> {
  const users = await listUsers(ctx);
  for (const [role, profesi] of Object.entries(PROFESI_OF_ROLE)) {
    const user = users.find(({ login }) => login === demoLogin(role, demo.klinik.slug));
    if (!user) continue;
    const nip = `P-${demo.random.int(10, 99)}${users.indexOf(user)}`;
    await karyawanList.create(ctx, {
      nama: user.nama,
      profesi,
      user_id: user.id,
      nip,
      nik: null,
      no_str: null,
      telepon: null,
    });
  }
}

/** Invented: no province has the code 99. */
async function addNiks(ctx: Context): Promise<void> {
  await ctx.db.raw(
    `update karyawan k set nik = (9901010101800000 + numbered.n * 2)::text
       from (select id, row_number() over (order by nama) as n from karyawan) numbered where numbered.id = k.id`,
  );
}

async function addSharedLists(ctx: Context, demo: Demo): Promise<void> {
  const isHospital = demo.klinik.slug === "harapan";
  for (const tarif of STARTER_TARIF)
    await tarifList.create(ctx, { ...tarif, harga: tarif.harga + (isHospital ? 15_000 : 0) });
  for (const faskes of FASKES)
    await faskesList.create(ctx, { ...faskes, kode: null, tingkat: null, alamat: null, telepon: null });
  await bankList.create(ctx, { nama: "Bank Contoh", no_rekening: "0001234567", atas_nama: demo.klinik.nama });
  await createPenjamin(ctx, {
    nama: isHospital ? "Asuransi Bahari Sehat" : "Asuransi Sejahtera Abadi",
    jenis: "asuransi",
    tambahan_obat: "10",
    tambahan_tindakan: "5000",
  });
}

/** The dentist and the midwife can log in; a specialist cannot. */
async function addColleagueLogin(ctx: Context, nama: string): Promise<string | null> {
  const role = COLLEAGUE_ROLES.find(({ title }) => nama.startsWith(title));
  if (!role) return null;
  await ensureRole(ctx, role.kode, role.nama);
  return createDemoUser(ctx, role.kode, nama);
}

async function addTheatreDoctors(ctx: Context, demo: Demo): Promise<void> {
  for (const [index, dokter] of THEATRE_DOCTORS.entries())
    await dokterList.create(ctx, {
      ...dokter,
      user_id: null,
      no_sip: `503/SIP-010${index}/DPMPTSP`,
      sip_berlaku: addDays(demo.date, 900),
      poli_ids: [],
    });
}

export default defineDemo({
  async setUp(demo) {
    const account = await demo.as("dokter", (ctx) => ctx.user);
    const names = [account?.nama, ...(COLLEAGUES[demo.klinik.slug] ?? [])];
    await demo.as("admin", async (ctx) => {
      if (demo.isFirstCabang) await addSharedLists(ctx, demo);
      const existing = await listDokter(ctx);
      for (const [index, poli] of POLI.entries()) {
        const poli_id = (await poliList.create(ctx, poli)).id;
        const poli_ids = [poli_id];
        const known = existing[index];
        if (known) {
          const { id, aktif, karyawan_id, ...fields } = known;
          await dokterList.update(ctx, { id, version: 1 }, { ...fields, poli_ids });
          await addJadwal(ctx, { ...EVENING, dokter_id: id, poli_id });
          continue;
        }
        const { id } = await dokterList.create(ctx, {
          nama: names[index] ?? "",
          user_id: index === 0 ? (account?.id ?? null) : await addColleagueLogin(ctx, names[index] ?? ""),
          spesialisasi: ["Dokter umum", "Dokter gigi", "Kebidanan"][index] ?? null,
          no_sip: `503/SIP-${demo.random.int(1000, 9999)}/DPMPTSP`,
          sip_berlaku: addDays(demo.date, index === 1 ? 75 : demo.random.int(500, 1500)),
          poli_ids,
        });
        await addJadwal(ctx, { ...MORNING, dokter_id: id, poli_id });
      }
      if (!demo.isFirstCabang) return;
      await addStaff(ctx, demo);
      if (demo.klinik.slug === "harapan") await addTheatreDoctors(ctx, demo);
      await addNiks(ctx);
    });
  },
});
