import type { Context } from "@nadi/platform/server";
import { lockItems, withDerived } from "../order/query.server";
import { isSigned, type Item, type Rincian } from "../order/types";
import { receiveSampel } from "../sampel/sampel.server";
import { addRun, recalculate, type Bench } from "./choose.server";
import { loadYardsticks } from "./context.server";
import { readNilai } from "./nilai";

export interface NewResult {
  /** In the test's own unit. With `alat`, a number has a decimal point: `6.5`, `<0.01`. */
  nilai: string;
  catatan?: string | null;
  /** The instrument that measured it. The analyst must answer its warnings, about this value and about the whole sample. */
  alat?: { id: string; nama: string; tanda?: string | null; tanda_sampel?: string | null };
  /** Now, by default. */
  diukur_at?: Date;
  /** For a culture: `nilai` is its conclusion, and `rincian` is printed beneath it. A preliminary one stays on the bench after its release. */
  kultur?: { tanda: "N" | "A" | "AA" | null; rincian: Rincian[]; sementara?: boolean };
}

export interface Refused {
  ok: false;
  reason: "verified" | "cancelled" | "calculated" | "invalid";
  message: string;
}

export async function openBench(ctx: Context, ids: string[]): Promise<Bench & { items: Item[] }> {
  const locked = await lockItems(ctx, ids);
  return { ...locked, yardstick: await loadYardsticks(ctx, locked.visit, withDerived(locked)) };
}

export function refusalFor(item: Item): Refused | undefined {
  const refuse = (reason: Refused["reason"], why: string): Refused => ({
    ok: false,
    reason,
    message: `${item.nama} ${why}`,
  });
  if (item.status === "cancelled") return refuse("cancelled", "sudah dibatalkan.");
  if (isSigned(item)) return refuse("verified", "sudah disetujui dokter, jadi hasilnya tidak diganti.");
  return item.rumus ? refuse("calculated", "dihitung dari pemeriksaan lain.") : undefined;
}

/**
 * Keeps a run and makes it the test's result, which clears its validation. A tube that was not marked as
 * received is so now. A refusal is returned, not thrown, and has changed nothing.
 */
export async function recordResult(
  ctx: Context,
  itemId: string,
  result: NewResult,
): Promise<{ ok: true; item: Item } | Refused> {
  const { alat, kultur, catatan, diukur_at } = result;
  const bench = await openBench(ctx, [itemId]);
  const [item] = bench.items as [Item];
  const refused = refusalFor(item);
  if (refused) return refused;
  const read = readNilai(result.nilai, bench.yardstick(item).tes, { isMachine: Boolean(alat) });
  if ("fault" in read) return { ok: false, reason: "invalid", message: `${item.nama}: ${read.fault}` };
  if (item.status === "ordered") {
    await receiveSampel(ctx, [item.sampel_id], { by: alat?.nama });
    return recordResult(ctx, itemId, result);
  }
  await addRun(ctx, bench, item, {
    ...read,
    catatan,
    diukur_at,
    ...(alat && {
      alat_id: alat.id,
      alat_nama: alat.nama,
      tanda_alat: alat.tanda,
      tanda_sampel: alat.tanda_sampel,
      petugas_nama: null,
    }),
    ...(kultur && { tanda_kultur: kultur.tanda, rincian: kultur.rincian, sementara: kultur.sementara }),
  });
  await recalculate(ctx, bench, [item]);
  return { ok: true, item };
}
