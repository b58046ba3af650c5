import { addDays, formatTime, instantInZone, type PlainDate, type Zone } from "@nadi/platform/format";
import { invalid, orNotFound, type Context } from "@nadi/platform/server";
import { absensiQuery } from "../absen/query.server";
import { clockOutDeadline, measure } from "../absen/rules";
import type { Absensi } from "../absen/schema";
import { listJadwal, setRoster, type Jadwal } from "../jadwal/roster.server";
import { lockKaryawan, refuseOwnCase } from "../karyawan/staff.server";
import { overtimeThreshold } from "../settings.server";
import { lockForSupervisor, noteChange } from "./review.server";
import type { Correction } from "./schema";

type Times = Pick<Absensi, "masuk" | "pulang">;

const DAY_MS = 86_400_000;

/** Only hours are typed: the clock-in is the one nearest its shift's start, and the clock-out the next one after it. */
function timesOf(input: Correction, jadwal: Jadwal | undefined, zone: Zone): Times {
  const typed = instantInZone(input.tanggal, input.masuk, zone).getTime();
  const daysOff = jadwal ? Math.round((jadwal.mulai.getTime() - typed) / DAY_MS) : 0;
  const day = addDays(input.tanggal, daysOff);
  const masuk = instantInZone(day, input.masuk, zone);
  if (!input.pulang) return { masuk, pulang: null };
  return {
    masuk,
    pulang: instantInZone(addDays(day, input.pulang > input.masuk ? 0 : 1), input.pulang, zone),
  };
}

/** Changes the roster too when another shift was worked than was planned. */
async function shiftWorked(
  ctx: Context,
  { id, karyawan_id, tanggal, shift_id }: Correction,
): Promise<Jadwal | undefined> {
  if (!shift_id) return undefined;
  const planned = async (): Promise<Jadwal | undefined> =>
    (await listJadwal(ctx, [karyawan_id], { from: tanggal, to: tanggal }))[0];
  const before = await planned();
  if (before) {
    const holders = await absensiQuery(ctx).where("jadwal_id", before.id);
    if (holders.some((other) => other.id !== id && other.status !== "ditolak"))
      throw invalid(
        "shift_id",
        "Shift hari itu sudah punya absensi. Koreksi yang itu, atau pilih tanpa shift.",
      );
    if (before.shift_id === shift_id && before.cabang_id === ctx.cabang.id) return before;
    await ctx.db("absensi").where({ jadwal_id: before.id }).update({ jadwal_id: null });
  }
  const { dilewati } = await setRoster(ctx, [{ karyawan_id, tanggal, shift_id }]);
  const after = await planned();
  if (dilewati > 0 || after?.cabang_id !== ctx.cabang.id)
    throw invalid("shift_id", "Hari itu ia cuti, atau dijadwalkan di cabang lain.");
  return after;
}

async function refuseImpossible(
  ctx: Context,
  input: Correction,
  { masuk, pulang }: Times,
  deadline: Date,
): Promise<void> {
  if (masuk > ctx.now()) throw invalid("masuk", "Jam ini belum tiba.");
  if (pulang && pulang > ctx.now()) throw invalid("pulang", "Jam ini belum tiba.");
  if (!pulang && deadline <= ctx.now()) throw invalid("pulang", "Isi jam pulangnya.");
  const others = await absensiQuery(ctx)
    .where("a.karyawan_id", input.karyawan_id)
    .whereNot({ status: "ditolak" })
    .whereRaw("masuk < ? and coalesce(pulang, masuk) > ?", [pulang ?? deadline, masuk]);
  if (others.some(({ id }) => id !== input.id))
    throw invalid("masuk", "Jam ini bertumpuk dengan absensinya yang lain.");
}

async function hasRosterAround(ctx: Context, karyawanId: string, tanggal: PlainDate): Promise<boolean> {
  return (
    (await listJadwal(ctx, [karyawanId], { from: addDays(tanggal, -6), to: addDays(tanggal, 6) })).length > 0
  );
}

function describe(shift: string | null | undefined, { masuk, pulang }: Times, zone: Zone): string {
  return `${shift ?? "tanpa shift"} ${formatTime(masuk, zone)}–${pulang ? formatTime(pulang, zone) : "belum pulang"}`;
}

/** Sets an entry's hours by hand, which also makes it valid. Its overtime waits to be approved again. */
export async function correctAbsensi(ctx: Context, asked: Correction): Promise<Absensi> {
  const before = asked.id ? await lockForSupervisor(ctx, asked.id, asked.version) : undefined;
  const input = before ? { ...asked, karyawan_id: before.karyawan_id, tanggal: before.tanggal } : asked;
  const { karyawan_id, tanggal } = input;
  await lockKaryawan(ctx, karyawan_id);
  await refuseOwnCase(ctx, karyawan_id);

  const { zona } = ctx.cabang;
  const jadwal = await shiftWorked(ctx, input);
  const times = timesOf(input, jadwal, zona);
  const batas_pulang = clockOutDeadline(times.masuk, jadwal);
  await refuseImpossible(ctx, input, times, batas_pulang);
  const entry = { ...times, di_luar_jadwal: !jadwal && (await hasRosterAround(ctx, karyawan_id, tanggal)) };
  const columns = {
    ...entry,
    ...measure(entry, jadwal, overtimeThreshold.get(ctx)),
    batas_pulang,
    jadwal_id: jadwal?.id ?? null,
    status: "sah",
    lembur_diakui: null,
  };
  const after = describe(jadwal?.shift, times, zona);
  if (before) {
    await ctx.db("absensi").where({ id: before.id }).update(columns);
    return noteChange(
      ctx,
      before.id,
      `Dikoreksi dari ${describe(before.shift, before, zona)} menjadi ${after}`,
      input.alasan,
    );
  }
  const { id } = await orNotFound<{ id: string }>(
    ctx.db("absensi").insert({ ...columns, karyawan_id, tanggal, cabang_id: ctx.cabang.id }, ["id"]),
  );
  return noteChange(ctx, id, `Dicatat manual: ${after}`, input.alasan);
}
