import { invalidFields, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { patchItems, type LockedItems } from "../order/query.server";
import type { ValidateForm } from "./schema";
import { firstOfEachSuspicion, sharesSuspicion } from "./suspicion";

/** Keeps the analyst's answers, and refuses while a warning has none. */
export async function answerWarnings(
  ctx: Context,
  { items, all }: LockedItems,
  hasil: v.InferOutput<typeof ValidateForm>["hasil"],
): Promise<void> {
  const rows = hasil.flatMap((row) => items.filter(({ id }) => id === row.id).map((item) => ({ row, item })));
  const errors: Record<string, string[]> = {};
  for (const [at, { row, item }] of rows.entries()) {
    const { tanggapan, tanggapan_sampel } = row;
    if (item.peringatan && tanggapan) await patchItems(ctx, [item], { tanggapan });
    if (item.peringatan && !item.tanggapan)
      errors[`hasil[${at}].tanggapan`] = [`Tanggapi peringatan pada ${item.nama}.`];
    const alike = all.filter((each) => each.status === "resulted" && sharesSuspicion(each, item));
    if (tanggapan_sampel) await patchItems(ctx, alike, { tanggapan_sampel });
  }
  const chosen = rows.map(({ item }) => item);
  for (const item of firstOfEachSuspicion(chosen)) {
    if (chosen.some((each) => sharesSuspicion(each, item) && !each.tanggapan_sampel))
      errors[`hasil[${chosen.indexOf(item)}].tanggapan_sampel`] = [
        `Tanggapi peringatan pada sampel ${item.barcode}.`,
      ];
  }
  if (Object.keys(errors).length > 0) throw invalidFields(errors);
}
