/** A visit's tubes, as the collection screen shows them. */
import { instantInZone } from "@nadi/platform/format";
import { invalid, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { idsOf } from "../order/query.server";
import { isSigned, type Item } from "../order/types";
import { collectSampel, receiveSampel } from "./sampel.server";
import type { ALASAN_TOLAK, CollectForm, Sampel } from "./schema";
import { listSampel } from "./tube.server";

interface Penolakan {
  sampel_id: string;
  alasan: keyof typeof ALASAN_TOLAK;
  catatan: string | null;
  tes_nama: string[];
}

export interface TubeRow extends Sampel {
  tests: { id: string; nama: string; isOpen: boolean }[];
  /** Nothing has been measured from it, so its collection can be undone. */
  isUnused: boolean;
  penolakan: Penolakan[];
}

/** The tubes that hold these tests, and the rejected ones. */
export async function listTubeRows(ctx: Context, kunjunganId: string, items: Item[]): Promise<TubeRow[]> {
  const tubes = await listSampel(ctx, kunjunganId);
  const rejections = await ctx
    .db("lab_penolakan")
    .whereIn("sampel_id", idsOf(tubes))
    .select<Penolakan[]>("*");
  const rows = tubes.map((tube) => {
    const own = items.filter(({ sampel_id }) => sampel_id === tube.id);
    return {
      ...tube,
      tests: own.map((item) => ({ id: item.id, nama: item.nama, isOpen: !isSigned(item) && !item.rilis_id })),
      isUnused: own.every((item) => !item.hasil_id && !item.rujuk_at && !item.dirilis_at),
      penolakan: rejections.filter(({ sampel_id }) => sampel_id === tube.id),
    };
  });
  return rows.filter(({ tests, penolakan }) => tests.length + penolakan.length > 0);
}

export async function collectAsEntered(
  ctx: Context,
  input: v.InferOutput<typeof CollectForm>,
): Promise<void> {
  const { ids, terima, tanggal, jam } = input;
  if (!jam && tanggal && tanggal !== ctx.today()) throw invalid("jam", "Isi juga jam pengambilannya.");
  const at = jam ? instantInZone(tanggal ?? ctx.today(), jam, ctx.cabang.zona) : undefined;
  if (at && at > ctx.now()) throw invalid("jam", "Waktu ini belum tiba.");
  await (terima ? receiveSampel : collectSampel)(ctx, ids, { at });
}
