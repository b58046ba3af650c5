/** Results that an analyst types or picks. */
import { conflict, invalidFields, orNotFound, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { isSameUnit } from "../katalog/satuan";
import { idsOf, withDerived } from "../order/query.server";
import type { Item } from "../order/types";
import { addRun, chooseRun, clearResults, recalculate, type Bench, type Run } from "./choose.server";
import { isOutdated } from "./context.server";
import { readNilai } from "./nilai";
import { openBench, refusalFor } from "./record.server";
import type { ChooseRunForm, EntryForm } from "./schema";
import { assertUnchanged } from "./sign.server";

type Typed = v.InferOutput<typeof EntryForm>["hasil"][number];

function assertEditable(item: Item): void {
  const refused = refusalFor(item);
  if (refused) throw conflict(refused.message);
  if (item.status === "ordered") throw conflict(`Sampel untuk ${item.nama} belum diterima.`);
}

function getRun(ctx: Context, item: Item, id: string | null): Promise<Run> {
  const where = { id, item_id: item.id, sampel_id: item.sampel_id };
  return orNotFound(ctx.db("lab_hasil").where(where).select<Run[]>("*"), "Hasil tidak ditemukan.");
}

/** Gives the fault, if the value cannot be read. */
async function saveTyped(
  ctx: Context,
  bench: Bench,
  item: Item,
  { nilai, catatan }: Typed,
): Promise<string | undefined> {
  if (nilai === null) {
    await clearResults(ctx, [item], { status: "received" });
  } else if (nilai === item.nilai) {
    // A note alone leaves it the instrument's result, with that instrument's warnings and controls.
    const { id, ...run } = await getRun(ctx, item, item.hasil_id);
    await addRun(ctx, bench, item, { ...run, catatan });
  } else {
    const read = readNilai(nilai, bench.yardstick(item).tes);
    if ("fault" in read) return read.fault;
    await addRun(ctx, bench, item, { ...read, catatan });
  }
  return undefined;
}

/** Flags anew the unsigned results whose range has changed, and gives them. One in a former unit is taken away. */
async function judgeAgain(ctx: Context, bench: Bench & { items: Item[] }): Promise<Item[]> {
  const outdated = withDerived(bench).filter(
    (item) => ["resulted", "validated"].includes(item.status) && isOutdated(item, bench.yardstick(item)),
  );
  for (const item of outdated) {
    if (isSameUnit(item.satuan, bench.yardstick(item).tes.satuan))
      await chooseRun(ctx, bench, item, await getRun(ctx, item, item.hasil_id));
    else await clearResults(ctx, [item], { status: "received" });
  }
  return outdated;
}

/** Saves the grid's changed rows, all or none. */
export async function enterResults(ctx: Context, { hasil }: v.InferOutput<typeof EntryForm>): Promise<void> {
  if (hasil.length === 0) return;
  const bench = await openBench(ctx, idsOf(hasil));
  assertUnchanged(
    bench.items,
    hasil.filter(({ diubah }) => diubah),
  );
  const errors: Record<string, string[]> = {};
  const changed: Item[] = [];
  for (const [at, row] of hasil.entries()) {
    const item = bench.items.find(({ id }) => id === row.id);
    if (!row.diubah || !item || (row.nilai === item.nilai && row.catatan === item.catatan)) continue;
    assertEditable(item);
    if (row.nilai !== item.nilai) changed.push(item);
    const isNoteAlone = row.nilai === null && item.nilai === null;
    const fault = isNoteAlone
      ? "Isi hasilnya, atau hapus catatannya."
      : await saveTyped(ctx, bench, item, row);
    if (fault) errors[`hasil[${at}].nilai`] = [fault];
  }
  if (Object.keys(errors).length > 0) throw invalidFields(errors);
  await recalculate(ctx, bench, [...changed, ...(await judgeAgain(ctx, bench))]);
}

/** Makes an earlier run of the same tube the result again. */
export async function chooseEarlierRun(
  ctx: Context,
  { id, run_id }: v.InferOutput<typeof ChooseRunForm>,
): Promise<void> {
  const bench = await openBench(ctx, [id]);
  for (const item of bench.items) {
    assertEditable(item);
    await chooseRun(ctx, bench, item, await getRun(ctx, item, run_id));
  }
  await recalculate(ctx, bench, bench.items);
}
