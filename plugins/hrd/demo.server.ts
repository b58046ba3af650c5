import { findKaryawanOfUser, listKaryawan } from "@nadi/master/contract.server";
import {
  addDays,
  addMonths,
  dateInZone,
  dateParts,
  daysBetween,
  formatTime,
  type PlainDate,
} from "@nadi/platform/format";
import { defineDemo, type Context, type Demo } from "@nadi/platform/server";
import { clock } from "./absen/clock.server";
import { daysOfMonth, eachDay } from "./calendar";
import { decideCuti, requestCuti } from "./cuti/cuti.server";
import { addLibur } from "./jadwal/libur.server";
import { listJadwal, setRoster, type Jadwal } from "./jadwal/roster.server";
import { listShifts, shiftList } from "./jadwal/shift.server";
import { saveKepegawaian } from "./karyawan/kepegawaian.server";
import { lokasiList } from "./karyawan/lokasi.server";
import { correctAbsensi } from "./tinjau/correction.server";

const SHIFTS = [
  { kode: "P", nama: "Pagi", mulai: "07:00", selesai: "14:00" },
  { kode: "S", nama: "Siang", mulai: "14:00", selesai: "21:00" },
  { kode: "M", nama: "Malam", mulai: "21:00", selesai: "07:00" },
];
const HOLIDAYS = {
  "01-01": "Tahun Baru",
  "05-01": "Hari Buruh",
  "08-17": "Hari Kemerdekaan",
  "12-25": "Natal",
};
/** The cashier is left out, to be rostered by whoever tries the demo. */
const ROTATIONS = {
  pendaftaran: "PPPSSSL",
  perawat: "PPSSMML",
  apoteker: "SSPPPLS",
  laboran: "LPPPPPP",
} as const;
type Role = keyof typeof ROTATIONS;
const ROLES = Object.keys(ROTATIONS) as Role[];

/** The roster starts this long ago, which keeps a long demo quick to make. */
const HISTORY_DAYS = 14;

const daysAgo = ({ date, cabang }: Demo): number => daysBetween(date, dateInZone(new Date(), cabang.zona));

const siteOf = ({ klinik, isFirstCabang }: Demo): { latitude: number; longitude: number } =>
  klinik.slug === "harapan"
    ? { latitude: -5.1477, longitude: 119.4327 }
    : { latitude: isFirstCabang ? -6.2615 : -6.3971, longitude: 106.8106 };

async function addEmployment(ctx: Context, demo: Demo): Promise<void> {
  for (const shift of SHIFTS) await shiftList.create(ctx, { ...shift, istirahat: 30, toleransi: 10 });
  const { year } = dateParts(demo.date);
  for (const [day, nama] of Object.entries(HOLIDAYS))
    for (const each of [year, year + 1]) await addLibur(ctx, { tanggal: `${each}-${day}`, nama });
  for (const [index, { id }] of (await listKaryawan(ctx)).entries()) {
    const hasContract = index % 4 === 1;
    await saveKepegawaian(ctx, {
      karyawan_id: id,
      version: 0,
      cabang_id: null,
      lokasi_id: null,
      jabatan: null,
      status_kerja: hasContract ? "kontrak" : "tetap",
      mulai_kerja: addMonths(demo.date, -demo.random.int(13, 70)),
      akhir_kontrak: hasContract ? addDays(demo.date, 50 * index) : null,
      jatah_cuti: null,
    });
  }
}

/** Fills the roster to the month's end, and at least a week ahead. */
async function planAhead(ctx: Context, role: Role, karyawan_id: string, from: PlainDate): Promise<void> {
  const shifts = await listShifts(ctx);
  const cells = eachDay({ from, to: daysOfMonth(addDays(from, 14).slice(0, 7)).to }).map((tanggal) => {
    const kode = ROTATIONS[role][daysBetween("2024-01-01", tanggal) % 7];
    return {
      karyawan_id,
      tanggal,
      shift_id: shifts.find((shift) => shift.kode === kode && shift.aktif)?.id ?? null,
    };
  });
  await setRoster(ctx, cells, { keepsFilled: true });
}

/** The demo has no photos, so today's own clock-ins wait for a supervisor. */
async function clockInToday(demo: Demo, role: Role, jadwal: Jadwal): Promise<void> {
  if (jadwal.mulai > demo.at(1)) return;
  const evidence = { ...siteOf(demo), akurasi: 15, foto_id: null, skor_wajah: null, ciri_wajah: null };
  await demo.as(
    role,
    (ctx) => clock(ctx, { ...evidence, arah: "masuk", catatan: "Kamera ponsel tidak terbuka" }),
    jadwal.mulai,
  );
}

/** Past days are entered by the supervisor, as from an attendance book. */
async function enterPastShift(demo: Demo, role: Role, jadwal: Jadwal): Promise<void> {
  const { random, cabang } = demo;
  const after = (instant: Date, minutes: number): Date => new Date(instant.getTime() + minutes * 60_000);
  const masuk = after(jadwal.mulai, random.chance(0.15) ? random.int(11, 35) : random.int(-15, 5));
  const stayedLate = role === "pendaftaran" && daysAgo(demo) <= 3;
  const pulang = after(jadwal.selesai, stayedLate ? random.int(40, 90) : random.int(-4, 15));
  if (pulang > new Date() || random.chance(0.03)) return;
  const typed = (instant: Date): string => formatTime(instant, cabang.zona).replace(".", ":");
  const { karyawan_id, tanggal, shift_id } = jadwal;
  const entry = {
    id: null,
    version: null,
    karyawan_id,
    tanggal,
    shift_id,
    masuk: typed(masuk),
    pulang: typed(pulang),
  };
  await demo.as("admin", (ctx) => correctAbsensi(ctx, { ...entry, alasan: "Dari buku absen" }), pulang);
}

/** The shift of the day, unless a visitor to the demo has already made something else of these days. */
async function untouchedShift(
  ctx: Context,
  role: Role,
  date: PlainDate,
): Promise<{ jadwal?: Jadwal; id?: string; isShort?: boolean }> {
  const self = await findKaryawanOfUser(ctx);
  if (!self) return {};
  const roster = await listJadwal(ctx, [self.id], { from: date, to: addDays(date, 8) });
  const recent = await ctx
    .db("absensi")
    .where({ karyawan_id: self.id })
    .where("batas_pulang", ">", ctx.now())
    .whereRaw("(pulang is null or tanggal >= ?)", [date])
    .pluck<string[]>("id");
  const jadwal = roster.find(({ tanggal, cabang_id }) => tanggal === date && cabang_id === ctx.cabang.id);
  return { id: self.id, jadwal: recent.length === 0 ? jadwal : undefined, isShort: roster.length < 6 };
}

async function askForLeave(demo: Demo): Promise<void> {
  const ask = (role: "keuangan" | "dokter", days: number, alasan: string): ReturnType<typeof requestCuti> => {
    const dari = addDays(demo.date, days);
    return demo.as(role, (ctx) =>
      requestCuti(ctx, { jenis: "tahunan", dari, sampai: addDays(dari, 2), alasan }),
    );
  };
  const { id } = await ask("keuangan", 2, "Menjenguk orang tua");
  await demo.as("admin", (ctx) => decideCuti(ctx, id, { status: "disetujui", alasan: null }));
  await ask("dokter", 45, "Acara keluarga");
}

export default defineDemo({
  async setUp(demo) {
    await demo.as("admin", async (ctx) => {
      await lokasiList.create(ctx, { nama: `Gedung ${demo.cabang.nama}`, titik: siteOf(demo), radius: 100 });
      if (demo.isFirstCabang) await addEmployment(ctx, demo);
    });
    if (!demo.isFirstCabang) return;
    await askForLeave(demo);
    const from = addDays(demo.date, Math.max(1, daysAgo(demo) - HISTORY_DAYS));
    for (const role of ROLES) {
      const self = await demo.as(role, findKaryawanOfUser);
      if (self) await demo.as("admin", (ctx) => planAhead(ctx, role, self.id, from));
    }
  },
  async day(demo) {
    if (!demo.isFirstCabang || daysAgo(demo) > HISTORY_DAYS) return;
    for (const role of ROLES) {
      const { id, jadwal, isShort } = await demo.as(role, (ctx) => untouchedShift(ctx, role, demo.date));
      if (id && isShort) await demo.as("admin", (ctx) => planAhead(ctx, role, id, addDays(demo.date, 1)));
      if (!jadwal) continue;
      if (!demo.isToday) await enterPastShift(demo, role, jadwal);
      else if (role !== "laboran") await clockInToday(demo, role, jadwal);
    }
  },
});
