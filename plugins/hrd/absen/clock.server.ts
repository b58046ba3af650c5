import { formatNumber, formatTime } from "@nadi/platform/format";
import { conflict, invalid, orNotFound, saveUpload, type Context, type Gate } from "@nadi/platform/server";
import type * as v from "valibot";
import { absensiChanged } from "../contract";
import { isOnLeave } from "../cuti/query.server";
import { sitesOf } from "../karyawan/lokasi.server";
import { lockSelf } from "../karyawan/staff.server";
import { overtimeThreshold } from "../settings.server";
import { judgeFace } from "../wajah/wajah.server";
import { getAbsensi, standingOf, type Standing } from "./query.server";
import { clockOutDeadline, judgePlace, measure, type Place } from "./rules";
import type { Absensi, ClockForm, Clocking, Masalah } from "./schema";

/** The shift's branch, so that it does not matter which one the phone has open. */
export function cabangOf(ctx: Context, { open, jadwal }: Standing): string {
  return open?.cabang_id ?? jadwal?.cabang_id ?? ctx.cabang.id;
}

async function placeOf(
  ctx: Context,
  karyawanId: string,
  standing: Standing,
  input: Clocking,
): Promise<Place> {
  const { latitude, longitude, akurasi } = input;
  const fix =
    latitude !== null && longitude !== null && akurasi !== null
      ? { latitude, longitude, akurasi }
      : undefined;
  const place = judgePlace(fix, await sitesOf(ctx, karyawanId, cabangOf(ctx, standing)));
  if (place.masalah === "di-luar-radius" && !input.catatan)
    throw invalid(
      "catatan",
      `Anda ${formatNumber(place.jarak ?? 0)} m dari ${place.site?.nama}, di luar radius ${place.site?.radius} m. Absenlah di lokasi, atau tulis alasannya untuk atasan.`,
    );
  return place;
}

async function startEntry(
  ctx: Context,
  karyawanId: string,
  standing: Standing,
  masalah: Masalah[],
): Promise<string> {
  const { jadwal, isRostered } = standing;
  const entry = { masuk: ctx.now(), pulang: null, di_luar_jadwal: isRostered && !jadwal };
  const { id } = await orNotFound<{ id: string }>(
    ctx.db("absensi").insert(
      {
        ...entry,
        ...measure(entry, jadwal, overtimeThreshold.get(ctx)),
        karyawan_id: karyawanId,
        cabang_id: cabangOf(ctx, standing),
        tanggal: jadwal?.tanggal ?? ctx.today(),
        jadwal_id: jadwal?.id,
        batas_pulang: clockOutDeadline(entry.masuk, jadwal),
        status: masalah.length > 0 ? "ditinjau" : "sah",
        masalah,
      },
      ["id"],
    ),
  );
  return id;
}

/** Clocks out, or takes back a clock-out. */
async function continueEntry(
  ctx: Context,
  entry: Absensi,
  { open, jadwal }: Standing,
  masalah: Masalah[],
): Promise<string> {
  const pulang = open ? ctx.now() : null;
  await ctx
    .db("absensi")
    .where({ id: entry.id })
    .update({
      pulang,
      ...measure({ ...entry, pulang }, jadwal, overtimeThreshold.get(ctx)),
      lembur_diakui: null,
      status: masalah.length > 0 ? "ditinjau" : entry.status,
      masalah: [...new Set([...entry.masalah, ...masalah])],
    });
  return entry.id;
}

async function rosterDoubt(
  ctx: Context,
  karyawanId: string,
  { open, closed, jadwal, isRostered }: Standing,
): Promise<Masalah | undefined> {
  if (open) return undefined;
  if (closed) return "masuk-lagi";
  if (await isOnLeave(ctx, karyawanId, jadwal?.tanggal ?? ctx.today())) return "sedang-cuti";
  return isRostered && !jadwal ? "di-luar-jadwal" : undefined;
}

/** Clocks the logged-in person in or out. What cannot be confirmed is kept, and goes to a supervisor. */
export async function clock(
  ctx: Context,
  input: Clocking,
): Promise<{ absensi: Absensi; masalah: Masalah[] }> {
  const { id: karyawanId } = await lockSelf(ctx);
  const standing = await standingOf(ctx, karyawanId);
  if (input.arah === "masuk" && standing.open)
    throw conflict(`Anda sudah absen masuk pukul ${formatTime(standing.open.masuk, ctx.cabang.zona)}.`);
  if (input.arah === "pulang" && !standing.open)
    throw conflict("Tidak ada absen masuk yang masih terbuka. Bila lupa absen, minta atasan mengoreksinya.");

  const place = await placeOf(ctx, karyawanId, standing, input);
  const masalah = [
    place.masalah,
    await judgeFace(ctx, karyawanId, input),
    await rosterDoubt(ctx, karyawanId, standing),
  ].filter((each) => each !== undefined);
  const entry = standing.open ?? standing.closed;
  const id = entry
    ? await continueEntry(ctx, entry, standing, masalah)
    : await startEntry(ctx, karyawanId, standing, masalah);
  const { ciri_wajah, akurasi, ...evidence } = input;
  await ctx.db("absensi_bukti").insert({
    ...evidence,
    absensi_id: id,
    akurasi: akurasi === null ? null : Math.round(akurasi),
    lokasi: place.site?.nama,
    jarak: place.jarak,
    masalah,
  });
  ctx.publish(absensiChanged);
  return { absensi: await getAbsensi(ctx, id), masalah };
}

/** Stores the photo, if there is one, and answers with what `tell` makes of the clocking. */
export function clockWithPhoto<Answer>(
  gate: Gate,
  { foto, ...input }: v.InferOutput<typeof ClockForm>,
  tell: (clocked: Awaited<ReturnType<typeof clock>>, ctx: Context) => Answer,
): Promise<Answer> {
  const save = async (ctx: Context, foto_id: string | null): Promise<Answer> =>
    tell(await clock(ctx, { ...input, foto_id }), ctx);
  if (!foto) return gate.save((ctx) => save(ctx, null));
  return saveUpload(gate, foto, { field: "foto", readers: { permission: "hrd.absensi.read" }, save });
}
