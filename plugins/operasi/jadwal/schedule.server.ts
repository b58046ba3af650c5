import { addDays, formatDateTime, instantInZone } from "@nadi/platform/format";
import { form, invalid, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { listKamar } from "../master/kamar.server";
import { lockBooking, patchOperasi } from "../operasi/query.server";
import { assertActiveDokter } from "../operasi/request.server";
import { Reasoned, type Operasi, type ReasonedInput } from "../operasi/schema";
import { clashRefusal, findClashes, type Booking } from "./clash.server";
import { MAY_DISPLACE, ScheduleForm } from "./schema";

const UNBOOKED = { status: "requested", kamar_id: null, mulai: null, selesai: null } as const;

/** So that work done on paper can be entered afterwards. */
const DAYS_BACK = 7;

/** Gives those who were displaced. Only an elective case that has not begun gives way, and only to an urgent one. */
async function makeRoom(
  ctx: Context,
  operasi: Operasi,
  booking: Booking,
  alasan: string | null,
): Promise<Operasi[]> {
  const found = await findClashes(ctx, booking);
  if (found.length === 0) return [];
  // One of them may be signing in at this moment.
  await ctx
    .db("operasi")
    .whereIn(
      "id",
      found.map(({ id }) => id),
    )
    .orderBy("id")
    .forNoKeyUpdate()
    .select("id");
  const clashes = await findClashes(ctx, booking);
  const fixed = clashes.filter(
    (other) =>
      !operasi.cito || other.cito || other.status !== "scheduled" || other.cabang_id !== operasi.cabang_id,
  );
  if (fixed.length > 0) throw clashRefusal(ctx, booking, fixed);
  if (clashes.length > 0 && !alasan) throw clashRefusal(ctx, booking, clashes, MAY_DISPLACE);
  for (const other of clashes)
    await patchOperasi(
      ctx,
      other,
      { ...UNBOOKED, alasan_geser: alasan },
      `Digeser oleh operasi cito ${operasi.nomor}: ${alasan}`,
    );
  return clashes;
}

/** Books or moves an operation. Gives the ones that it sent back to the waiting list. */
export async function scheduleOperasi(
  ctx: Context,
  input: v.InferOutput<typeof ScheduleForm>,
): Promise<Operasi[]> {
  const { kamar_id, operator_id, anestesi_id } = input;
  const operasi = await lockBooking(ctx, input.id);
  if (operasi.masuk_at) throw invalid("jam", "Pasien sudah masuk kamar operasi.");
  const kamar = (await listKamar(ctx)).find(({ id }) => id === kamar_id);
  if (!kamar) throw invalid("kamar_id", "Kamar ini tidak tersedia di cabang ini.");
  if (input.tanggal < addDays(ctx.today(), -DAYS_BACK))
    throw invalid("tanggal", `Tanggal ini sudah lewat lebih dari ${DAYS_BACK} hari.`);
  if (anestesi_id === operator_id)
    throw invalid("anestesi_id", "Dokter anestesi tidak boleh merangkap operator.");
  await assertActiveDokter(ctx, operator_id, "operator_id");
  await assertActiveDokter(ctx, anestesi_id, "anestesi_id");

  const mulai = instantInZone(input.tanggal, input.jam, ctx.cabang.zona);
  const slot = {
    kamar_id,
    operator_id,
    anestesi_id,
    mulai,
    selesai: new Date(mulai.getTime() + input.menit * 60_000),
  };
  const displaced = await makeRoom(ctx, operasi, { ...operasi, ...slot }, input.alasan_geser);
  const history = `Dijadwalkan di ${kamar.nama}, ${formatDateTime(mulai, ctx.cabang.zona)}`;
  await patchOperasi(ctx, operasi, { ...slot, status: "scheduled", alasan_geser: null }, history);
  return displaced;
}

async function postponeOperasi(ctx: Context, { id, alasan }: ReasonedInput): Promise<void> {
  await patchOperasi(
    ctx,
    await lockBooking(ctx, id),
    { ...UNBOOKED, alasan_geser: alasan },
    `Ditunda: ${alasan}`,
  );
}

export const scheduleForms = {
  schedule: form(ScheduleForm, async (ctx, input) => {
    ctx.require("operasi.schedule");
    const names = (await scheduleOperasi(ctx, input)).map(({ nama }) => nama).join(", ");
    return { message: names ? `Operasi dijadwalkan. Jadwalkan ulang ${names}.` : "Operasi dijadwalkan." };
  }),
  postpone: form(Reasoned, async (ctx, input) => {
    ctx.require("operasi.schedule");
    await postponeOperasi(ctx, input);
    return { message: "Operasi kembali ke daftar tunggu." };
  }),
};
