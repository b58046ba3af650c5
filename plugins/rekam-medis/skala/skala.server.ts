import { sum } from "@nadi/platform/format";
import { insertOne, invalidFields, type Context } from "@nadi/platform/server";
import { entriesOf, startEntry } from "../perawatan/entry.server";
import type { NewEntry } from "../perawatan/schema";
import { bandLimits } from "./bands.server";
import { SCALE_NAMES, SCALES, type Scale } from "./scales";
import { itemKey, type PenilaianSkala, type SkalaForm } from "./schema";

/** Every item needs an answer: one left out would lower the score unseen. Gives the score. */
export async function recordSkala(
  ctx: Context,
  input: NewEntry<SkalaForm, "skala" | "poin">,
): Promise<number> {
  const { items }: Scale = SCALES[input.skala];
  const poin = items.map((_, index) => input.poin[itemKey(index)] ?? NaN);
  const open = items.flatMap(({ answers }, index) =>
    String(poin[index]) in answers ? [] : `poin.${itemKey(index)}`,
  );
  if (open.length > 0)
    throw invalidFields(Object.fromEntries(open.map((field) => [field, ["Wajib dipilih"]])));
  const { stamp } = await startEntry(ctx, input);
  const skor = sum(poin);
  await insertOne(ctx.db, "penilaian_skala", {
    ...stamp,
    skala: input.skala,
    poin,
    skor,
    batas: bandLimits(ctx)[input.skala],
    catatan: input.catatan,
  });
  return skor;
}

/** Each visit's newest fall risk, in one query. A visit without one is absent. */
export async function fallRisks(ctx: Context, kunjunganIds: string[]): Promise<Map<string, PenilaianSkala>> {
  const rows = await entriesOf<PenilaianSkala>(ctx, "penilaian_skala", kunjunganIds)
    .whereNull("alasan_batal")
    .whereIn(
      "skala",
      SCALE_NAMES.filter((name) => SCALES[name].topic === "jatuh"),
    );
  return new Map(rows.reverse().map((row) => [row.kunjungan_id, row]));
}
