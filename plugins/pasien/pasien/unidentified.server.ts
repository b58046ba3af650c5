import { conflict, invalid, nextCount, orNotFound, type Context } from "@nadi/platform/server";
import type { NewPasien, Pasien } from "../contract";
import { mergePasien } from "../merge/merge.server";
import { createPasien, getPasien, lockPasien, takeFreeNumbers } from "./pasien.server";

/** Casualties of one accident get names that neither look nor sound alike. */
const CALL_SIGNS = "Alfa Bravo Delta Golf Hotel India Kilo Oscar Romeo Sierra Tango Victor Yankee Zulu".split(
  " ",
);
const ADULT_YEARS = 18;

/**
 * A record for someone who cannot say who they are: an alias, an estimated age, and a temporary number.
 * Its digits come from the ordinary series, so that a search by count cannot find another patient.
 */
export async function createUnidentified(
  ctx: Context,
  { jenis_kelamin, umur, umurPada }: Pick<NewPasien, "jenis_kelamin" | "umurPada"> & { umur: number },
): Promise<Pasien> {
  const number = await orNotFound(takeFreeNumbers(ctx, 1, () => false));
  const count = await nextCount(ctx, "tanpa_identitas");
  const adultTitle = jenis_kelamin === "L" ? "Tn." : "Ny.";
  const nama = `${umur < ADULT_YEARS ? "An." : adultTitle} X ${CALL_SIGNS[(count - 1) % CALL_SIGNS.length] ?? ""} ${count}`;
  const pasien = await createPasien(ctx, { nama, jenis_kelamin, umur, umurPada, no_rm: `X-${number}` });
  await ctx.db("pasien").where({ id: pasien.id }).update({ tanpa_identitas: true });
  return getPasien(ctx, pasien.id);
}

async function isUnidentified(ctx: Context, pasienId: string): Promise<boolean> {
  return Boolean(await ctx.db("pasien").where({ id: pasienId, tanpa_identitas: true }).first("id"));
}

/**
 * Merges the temporary record into the person's own, so the old number, wristband and barcodes find that
 * one, and it can be undone like any merge. Gives the merge's id.
 */
export async function identifyPasien(
  ctx: Context,
  { temporaryId, pasienId, alasan }: { temporaryId: string; pasienId: string; alasan: string },
): Promise<{ id: string; pasien: Pasien }> {
  await ctx.db("pasien").whereIn("id", [temporaryId, pasienId]).orderBy("id").select("id").forNoKeyUpdate();
  const [temporary, known] = [await lockPasien(ctx, temporaryId), await lockPasien(ctx, pasienId)];
  if (!(await isUnidentified(ctx, temporary.id)))
    throw conflict(`Identitas ${temporary.nama} sudah diketahui.`);
  if (await isUnidentified(ctx, known.id))
    throw invalid("pasien_id", "Pasien ini juga belum teridentifikasi.");
  if (known.meninggal) throw invalid("pasien_id", `${known.nama} tercatat sudah meninggal.`);
  if (known.jenis_kelamin !== temporary.jenis_kelamin)
    throw invalid(
      "pasien_id",
      `Jenis kelamin ${known.nama} berbeda dari ${temporary.nama}. Perbaiki dahulu yang keliru di data pasien.`,
    );
  return mergePasien(ctx, {
    survivorId: known.id,
    mergedId: temporary.id,
    alasan,
    choices: { meninggal: "merged" },
  });
}
