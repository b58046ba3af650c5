import { randomInt } from "node:crypto";
import { getPoli } from "@nadi/master/contract.server";
import { lockPasien } from "@nadi/pasien/contract.server";
import { addDays, formatClock } from "@nadi/platform/format";
import { conflict, explainConstraint, insertOne, invalid, type Context } from "@nadi/platform/server";
import { janjiChanged, kunjunganChanged, STATUS_JANJI, type Janji, type KunjunganSummary } from "../contract";
import { getActivePenjamin, registerKunjungan, takeNumber } from "../kunjungan/register.server";
import { prepareRegistration } from "../pendaftaran/prepare.server";
import { describeDay } from "./describe";
import { patchJanji } from "./link.server";
import { getJanji } from "./query.server";
import { listSesi, lockDokterDay } from "./sesi.server";

/** Without `jam`, the first free time. */
type Slot = Pick<Janji, "dokter_id" | "poli_id" | "tanggal"> & { jam?: string | null };

export type NewJanji = Slot &
  Pick<Janji, "pasien_id"> &
  Partial<Pick<Janji, "penjamin_id" | "catatan" | "asal_id">>;

const MAX_DAYS_AHEAD = 366;
/** Without the letters and digits that are taken for each other. */
const CODE_ALPHABET = "ACDEFHJKMNPRTUVWXY34679";
const CODE_LENGTH = 7;

export const janjiConstraints = [
  explainConstraint(
    "janji_sekali",
    "Pasien ini sudah punya janji temu di poli itu pada hari yang sama.",
    "tanggal",
  ),
];

/** Gives the time, and holds the doctor's day until the action ends, so that nobody else takes it meanwhile. */
async function claimSlot(
  ctx: Context,
  { dokter_id, poli_id, tanggal, jam }: Slot,
  without?: string,
): Promise<string> {
  if (tanggal < ctx.today()) throw invalid("tanggal", "Tanggal ini sudah lewat.");
  if (tanggal > addDays(ctx.today(), MAX_DAYS_AHEAD))
    throw invalid("tanggal", "Paling jauh satu tahun ke depan.");
  await lockDokterDay(ctx, dokter_id, tanggal);
  const sessions = await listSesi(ctx, {
    from: tanggal,
    to: tanggal,
    dokterId: dokter_id,
    poliId: poli_id,
    without,
  });
  const [first] = sessions;
  if (!first) throw invalid("tanggal", `Dokter ini tidak praktik di poli itu pada ${describeDay(tanggal)}.`);
  if (first.cuti) throw invalid("tanggal", `${first.dokter_nama} cuti pada ${describeDay(tanggal)}.`);
  const slots = sessions.flatMap((sesi) => sesi.slots);
  if (jam && !slots.some((slot) => slot.jam === jam))
    throw invalid("jam", "Jam ini tidak ada dalam jadwal dokter.");
  const free = slots.filter(({ sisa }) => sisa > 0).map((slot) => slot.jam);
  if (!free[0])
    throw conflict(`Jadwal ${first.dokter_nama} hari itu sudah penuh atau sudah lewat.`, {
      field: "tanggal",
    });
  if (jam && !free.includes(jam)) {
    const next = formatClock(free.find((time) => time > jam) ?? free[0]);
    throw conflict(`Pukul ${formatClock(jam)} sudah terisi atau lewat. Yang masih kosong: ${next}.`, {
      field: "jam",
    });
  }
  return jam ?? free[0];
}

async function freeCode(ctx: Context): Promise<string> {
  const kode = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    "",
  );
  return (await ctx.db("janji").where({ kode }).first("id")) ? freeCode(ctx) : kode;
}

export async function bookJanji(ctx: Context, input: NewJanji): Promise<Janji> {
  const { pasien_id, poli_id, dokter_id, tanggal, penjamin_id, catatan, asal_id } = input;
  const pasien = await lockPasien(ctx, pasien_id);
  if (pasien.meninggal) throw conflict(`${pasien.nama} tercatat sudah meninggal.`, { field: "pasien_id" });
  if (penjamin_id) await getActivePenjamin(ctx, penjamin_id);
  const row = {
    pasien_id,
    poli_id,
    dokter_id,
    tanggal,
    penjamin_id,
    catatan,
    asal_id,
    cabang_id: ctx.cabang.id,
  };
  const booking = { ...row, jam: await claimSlot(ctx, input), kode: await freeCode(ctx) };
  const id = await insertOne(ctx.db, "janji", booking);
  ctx.emit(janjiChanged, { janjiId: id });
  ctx.publish(kunjunganChanged);
  return getJanji(ctx, id);
}

/** Gives an appointment its queue number now. The visit gets that number at check-in. */
export async function reserveNumber(
  ctx: Context,
  { id, poli_id, tanggal }: Janji,
): ReturnType<typeof takeNumber> {
  const number = await takeNumber(ctx, await getPoli(ctx, poli_id), tanggal);
  await ctx.db("janji").where({ id }).update({ nomor: number.nomor });
  return number;
}

/** Locks its patient, as registering does, and refuses one that is over. */
async function lockOpenJanji(ctx: Context, id: string): Promise<Janji> {
  await lockPasien(ctx, (await getJanji(ctx, id)).pasien_id);
  const janji = await getJanji(ctx, id);
  if (janji.status === "arrived" || janji.status === "cancelled")
    throw conflict(`Janji temu ${janji.nama} sudah tercatat ${STATUS_JANJI[janji.status].toLowerCase()}.`);
  return janji;
}

/** Keeps its code. One that was missed stays on record, and a new one is booked. */
export async function rescheduleJanji(ctx: Context, { id, ...slot }: Slot & { id: string }): Promise<Janji> {
  const janji = await lockOpenJanji(ctx, id);
  if (janji.status === "no_show") return bookJanji(ctx, { ...janji, jam: null, ...slot });
  if (slot.poli_id !== janji.poli_id || slot.tanggal !== janji.tanggal)
    await ctx.db("janji").where({ id }).update({ nomor: null });
  await patchJanji(ctx, { id }, { ...slot, jam: await claimSlot(ctx, slot, id) });
  return getJanji(ctx, id);
}

export async function cancelJanji(ctx: Context, id: string, alasan: string): Promise<void> {
  await lockOpenJanji(ctx, id);
  await patchJanji(ctx, { id }, { status: "cancelled", alasan_batal: alasan });
}

export async function markNoShow(ctx: Context, id: string): Promise<void> {
  if ((await lockOpenJanji(ctx, id)).tanggal > ctx.today()) throw conflict("Hari janji temu ini belum tiba.");
  await patchJanji(ctx, { id }, { status: "no_show" });
}

export async function checkInJanji(
  ctx: Context,
  id: string,
  sumber?: KunjunganSummary["sumber"],
): Promise<KunjunganSummary> {
  const { pasien_id, poli_id, dokter_id, tanggal, penjamin_id } = await lockOpenJanji(ctx, id);
  if (tanggal !== ctx.today()) throw conflict(`Janji temu ini untuk ${describeDay(tanggal)}.`);
  const payer = penjamin_id ?? (await prepareRegistration(ctx, pasien_id)).penjamin_id;
  return registerKunjungan(ctx, { pasien_id, poli_id, dokter_id, penjamin_id: payer, sumber });
}
