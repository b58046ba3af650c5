import {
  addDays,
  dateParts,
  daysBetween,
  inclusiveDays,
  weekdayOf,
  type PlainDate,
} from "@nadi/platform/format";
import { conflict, defineFlow, invalid, notFound, orNotFound, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { eachDay, type Days } from "../calendar";
import { absensiChanged, rosterChanged } from "../contract";
import { listLibur } from "../jadwal/libur.server";
import { listJadwal } from "../jadwal/roster.server";
import { lockKaryawan, lockSelf, refuseOwnCase } from "../karyawan/staff.server";
import { worksSaturdays } from "../settings.server";
import { balanceOf, cutiQuery, getCuti } from "./query.server";
import {
  formatCutiDays,
  STATUS_CUTI,
  type Cuti,
  type CutiDecision,
  type CutiForOtherForm,
  type CutiRequest,
} from "./schema";

const MAX_DAYS = 186;
/** A day with shifts this near on both sides is a day off; further from them it is only not planned yet. */
const ROSTER_REACH = 6;

const cutiFlow = defineFlow("Pengajuan", STATUS_CUTI);

/** By the roster where there is one, and otherwise by the week and the holidays. Days that were worked are no leave. */
async function workingDays(ctx: Context, karyawanId: string, days: Days): Promise<PlainDate[]> {
  const around = { from: addDays(days.from, -ROSTER_REACH), to: addDays(days.to, ROSTER_REACH) };
  const roster = await listJadwal(ctx, [karyawanId], around);
  const holidays = (await listLibur(ctx, days)).map(({ tanggal }) => tanggal);
  const worked = await ctx
    .db("absensi")
    .where({ karyawan_id: karyawanId })
    .whereNot({ status: "ditolak" })
    .whereBetween("tanggal", [days.from, days.to])
    .pluck<string[]>("tanggal");
  const weekend = worksSaturdays.get(ctx) ? [0] : [0, 6];
  return eachDay(days).filter((day) => {
    if (worked.includes(day)) return false;
    const near = roster
      .map(({ tanggal }) => daysBetween(day, tanggal))
      .filter((gap) => Math.abs(gap) <= ROSTER_REACH);
    if (near.some((gap) => gap <= 0) && near.some((gap) => gap >= 0)) return near.includes(0);
    return !weekend.includes(weekdayOf(day)) && !holidays.includes(day);
  });
}

/** Counts the request's days, and refuses it if there are none or too many. Its own stored days must not be held meanwhile. */
async function affordableDays(
  ctx: Context,
  karyawanId: string,
  cuti: Pick<Cuti, "jenis" | "dari" | "sampai">,
): Promise<PlainDate[]> {
  const hari = await workingDays(ctx, karyawanId, { from: cuti.dari, to: cuti.sampai });
  if (hari.length === 0) throw invalid("dari", "Tidak ada hari kerja yang belum dijalani pada tanggal ini.");
  const years = cuti.jenis === "tahunan" ? hari.map((day) => dateParts(day).year) : [];
  for (const year of new Set(years)) {
    const needed = years.filter((each) => each === year).length;
    const { sisa } = await balanceOf(ctx, karyawanId, year);
    if (needed > sisa)
      throw invalid(
        "sampai",
        `Sisa cuti ${year} tinggal ${Math.max(0, sisa)} hari, sedangkan pengajuan ini ${needed} hari kerja.`,
      );
  }
  return hari;
}

async function addCuti(
  ctx: Context,
  karyawanId: string,
  cabangId: string,
  input: CutiRequest,
): Promise<Cuti> {
  const cuti = { ...input, sampai: input.sampai ?? input.dari };
  if (cuti.sampai < cuti.dari) throw invalid("sampai", "Tanggal akhir tidak boleh sebelum tanggal mulai.");
  if (inclusiveDays(cuti.dari, cuti.sampai) > MAX_DAYS)
    throw invalid("sampai", `Paling lama ${MAX_DAYS} hari sekali mengajukan.`);
  if (Math.abs(daysBetween(ctx.today(), cuti.dari)) > 366)
    throw invalid("dari", "Tanggal ini lebih dari setahun dari sekarang. Periksa tahunnya.");
  const [clash] = await cutiQuery(ctx)
    .where({ karyawan_id: karyawanId })
    .whereIn("status", ["menunggu", "disetujui"])
    .where("dari", "<=", cuti.sampai)
    .where("sampai", ">=", cuti.dari);
  if (clash) throw invalid("dari", `Sudah ada pengajuan untuk ${formatCutiDays(clash)}.`);

  const hari = await affordableDays(ctx, karyawanId, cuti);
  const { id } = await orNotFound<{ id: string }>(
    ctx.db("cuti_karyawan").insert({ ...cuti, hari, karyawan_id: karyawanId, cabang_id: cabangId }, ["id"]),
  );
  ctx.publish(absensiChanged);
  return getCuti(ctx, id);
}

/** It goes to the supervisors of the person's home branch. */
export async function requestCuti(ctx: Context, input: CutiRequest): Promise<Cuti> {
  const { id } = await lockSelf(ctx);
  const [home] = await ctx.db("kepegawaian").where({ karyawan_id: id }).pluck<(string | null)[]>("cabang_id");
  return addCuti(ctx, id, home ?? ctx.cabang.id, input);
}

async function moveCuti(
  ctx: Context,
  cuti: Cuti,
  { status, alasan }: v.InferOutput<typeof CutiDecision>,
): Promise<Cuti> {
  cutiFlow.assertMove(cuti.status, status);
  const update = (patch: object): PromiseLike<number> =>
    ctx.db("cuti_karyawan").where({ id: cuti.id }).update(patch);
  // Counted anew, because the roster may have changed since the request.
  if (status === "disetujui") await update({ hari: [] });
  const hari = status === "disetujui" ? await affordableDays(ctx, cuti.karyawan_id, cuti) : undefined;
  await update({ status, hari, keputusan: alasan, diputuskan_oleh: ctx.user?.id });
  ctx.publish(absensiChanged);
  ctx.publish(rosterChanged);
  return getCuti(ctx, cuti.id);
}

export async function decideCuti(
  ctx: Context,
  id: string,
  decision: v.InferOutput<typeof CutiDecision>,
): Promise<Cuti> {
  const { karyawan_id, cabang_id } = await getCuti(ctx, id);
  if (cabang_id !== ctx.cabang.id) throw notFound("Pengajuan tidak ditemukan di cabang ini.");
  await refuseOwnCase(ctx, karyawan_id);
  if (decision.status !== "disetujui" && !decision.alasan) throw invalid("alasan", "Tulis alasannya.");
  await lockKaryawan(ctx, karyawan_id);
  return moveCuti(ctx, await getCuti(ctx, id), decision);
}

/** A supervisor enters it for someone who called in, which approves it too. */
export async function recordCuti(
  ctx: Context,
  { karyawan_id, ...input }: v.InferOutput<typeof CutiForOtherForm>,
): Promise<Cuti> {
  await lockKaryawan(ctx, karyawan_id);
  const { id } = await addCuti(ctx, karyawan_id, ctx.cabang.id, input);
  return decideCuti(ctx, id, { status: "disetujui", alasan: null });
}

export async function withdrawCuti(ctx: Context, id: string): Promise<Cuti> {
  const self = await lockSelf(ctx);
  const cuti = await getCuti(ctx, id);
  if (cuti.karyawan_id !== self.id) throw notFound("Pengajuan tidak ditemukan.");
  if (cuti.status === "disetujui" && cuti.dari <= ctx.today())
    throw conflict("Cuti yang sudah mulai hanya dapat dibatalkan atasan.");
  return moveCuti(ctx, cuti, { status: "batal", alasan: null });
}
