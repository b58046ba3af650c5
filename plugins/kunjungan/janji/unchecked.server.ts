/** Appointments made from outside the clinic, for an identity that none of its staff has seen. */
import type { Pasien } from "@nadi/pasien/contract";
import { createPasien, getPasien } from "@nadi/pasien/contract.server";
import { ageOn, normalizeText, searchWords, toWhatsappNumber } from "@nadi/platform/format";
import { invalid, type Context } from "@nadi/platform/server";
import type { Janji } from "../contract";
import { defineRegistrationWarning } from "../pendaftaran/prepare.server";
import { bookJanji } from "./janji.server";

type Known = Pick<Pasien, "id" | "no_rm" | "nama" | "jenis_kelamin" | "telepon" | "meninggal">;

type Unchecked = Pick<Pasien, "nama" | "tgl_lahir" | "jenis_kelamin"> &
  Pick<Janji, "dokter_id" | "poli_id" | "tanggal" | "jam"> & { telepon: string; keluhan?: string | null };

const MAX_AGE = 130;

function bornOn(ctx: Context, tgl_lahir: string): Promise<Known[]> {
  return ctx
    .db("pasien")
    .where({ tgl_lahir, digabung_ke: null })
    .orderBy("id")
    .select<Known[]>("id", "no_rm", "nama", "jenis_kelamin", "telepon", "meninggal");
}

const isSamePhone = (one: string | null, other: string | null): boolean =>
  !!one && !!other && toWhatsappNumber(one) === toWhatsappNumber(other);

/**
 * The patient whose name, birth date, sex and phone all equal what was typed. One who could not be given this
 * appointment is passed over, because the refusal would tell a stranger that they are a patient.
 */
async function findSamePasien(ctx: Context, typed: Unchecked): Promise<string | undefined> {
  const { nama, tgl_lahir, jenis_kelamin, telepon, poli_id, tanggal } = typed;
  const ids = (await bornOn(ctx, tgl_lahir))
    .filter((known) => !known.meninggal && known.jenis_kelamin === jenis_kelamin)
    .filter(
      (known) => normalizeText(known.nama) === normalizeText(nama) && isSamePhone(known.telepon, telepon),
    )
    .map(({ id }) => id);
  await ctx.db("pasien").whereIn("id", ids).orderBy("id").forNoKeyUpdate().select("id");
  const busy = await ctx
    .db("janji")
    .where({ poli_id, tanggal })
    .whereIn("pasien_id", ids)
    .whereIn("status", ["booked", "arrived"])
    .pluck<string[]>("pasien_id");
  return ids.find((id) => !busy.includes(id));
}

/** Answers a patient and a stranger alike, and gives nothing of the record. `via` ends "Lewat …" in the desk's note. */
export async function bookUnchecked(
  ctx: Context,
  typed: Unchecked,
  via: string,
): Promise<Pick<Janji, "id" | "kode">> {
  const { nama, tgl_lahir, jenis_kelamin, telepon, dokter_id, poli_id, tanggal, jam, keluhan } = typed;
  if (tgl_lahir > ctx.today() || ageOn(tgl_lahir, ctx.today()).years > MAX_AGE)
    throw invalid("tgl_lahir", "Periksa tahun lahirnya.");
  const knownId = await findSamePasien(ctx, typed);
  const pasien_id = knownId ?? (await createPasien(ctx, { nama, tgl_lahir, jenis_kelamin, telepon })).id;
  const origin = knownId ? `Lewat ${via}.` : `Lewat ${via}; data baru, cocokkan identitasnya.`;
  const catatan = keluhan ? `${origin} Keluhan: ${keluhan}` : origin;
  const { id, kode } = await bookJanji(ctx, { pasien_id, dokter_id, poli_id, tanggal, jam, catatan });
  if (!knownId) await ctx.db("janji").where({ id }).update({ pasien_baru: true });
  return { id, kode };
}

/** Until their first visit. */
export const uncheckedWarning = defineRegistrationWarning(async (ctx, pasienId) => {
  const isUnchecked = await ctx
    .db("janji")
    .where({ pasien_id: pasienId, pasien_baru: true })
    .whereNotExists(ctx.db("kunjungan").where({ pasien_id: pasienId }))
    .first<object | undefined>("id");
  if (!isUnchecked) return undefined;
  const { nama, tgl_lahir, telepon } = await getPasien(ctx, pasienId);
  const words = searchWords(nama);
  const alike = (await bornOn(ctx, tgl_lahir))
    .filter(({ id }) => id !== pasienId)
    .filter(
      (known) =>
        isSamePhone(known.telepon, telepon) || searchWords(known.nama).some((word) => words.includes(word)),
    )
    .map((known) => `${known.nama} (${known.no_rm})`);
  const advice = "Data ini diisi di luar klinik saat membuat janji temu. Cocokkan dengan kartu identitas.";
  return alike.length > 0 ? `${advice} Mungkin sama dengan ${alike.join(", ")}: bila ya, gabungkan.` : advice;
});
