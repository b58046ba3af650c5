import { defineRegistrationWarning } from "@nadi/kunjungan/contract.server";
import type { Pasien } from "@nadi/pasien/contract";
import { getPasien } from "@nadi/pasien/contract.server";
import { normalizeText, searchWords, toWhatsappNumber } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Booking } from "./schema";

type Known = Pick<Pasien, "id" | "no_rm" | "nama" | "jenis_kelamin" | "telepon" | "meninggal">;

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
export async function findSamePasien(ctx: Context, booking: Booking): Promise<string | undefined> {
  const { nama, tgl_lahir, jenis_kelamin, telepon, poli_id, tanggal } = booking;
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

/** Until their first visit, nobody at the clinic has seen the identity that a visitor typed. */
export const uncheckedWarning = defineRegistrationWarning(async (ctx, pasienId) => {
  const isUnchecked = await ctx
    .db("situs_janji")
    .join("janji", "janji.id", "janji_id")
    .where({ pasien_id: pasienId, pasien_baru: true })
    .whereNotExists(ctx.db("kunjungan").where({ pasien_id: pasienId }))
    .first<object | undefined>("janji_id");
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
  const advice = "Data ini diisi sendiri lewat situs. Cocokkan dengan kartu identitas.";
  return alike.length > 0 ? `${advice} Mungkin sama dengan ${alike.join(", ")}: bila ya, gabungkan.` : advice;
});
