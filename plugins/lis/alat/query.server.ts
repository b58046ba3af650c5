/** Answers an analyzer that asks what to run. */
import type { Context } from "@nadi/platform/server";
import { findTube } from "../sampel/tube.server";
import { listKode } from "./alat.server";
import type { Query } from "./interpret";
import type { Message } from "./message";
import { answerQuery, type Answer, type Work } from "./reply";
import type { Alat, Kode } from "./schema";

/** An analyzer waits only seconds for its answer. */
const MOST_TUBES = 100;

async function workOn(ctx: Context, barcode: string, mapped: Kode[]): Promise<Work | null> {
  const tube = await findTube(ctx, barcode);
  if (!tube) return null;
  const codes = tube.pending.flatMap(
    (item) => mapped.find(({ tes_id }) => tes_id === item.tes_id)?.kode ?? [],
  );
  const { no_rm, nama, tgl_lahir, jenis_kelamin } = tube.visit;
  return codes.length > 0
    ? { barcode, no_rm, nama, tgl_lahir, jenis_kelamin, codes, cito: tube.sampel.cito }
    : null;
}

/** Tubes on this branch's bench with something for the analyzer, cito first. */
async function waitingBarcodes(ctx: Context, mapped: Kode[]): Promise<string[]> {
  return ctx
    .db("lab_item_ringkas")
    .where({ cabang_id: ctx.cabang.id, status: "received", rujuk_at: null, rumus: null })
    .whereIn(
      "tes_id",
      mapped.flatMap(({ tes_id }) => tes_id ?? []),
    )
    .groupBy("barcode", "cito")
    .orderByRaw("cito desc, barcode")
    .limit(MOST_TUBES)
    .pluck<string[]>("barcode");
}

export async function answerQueries(
  ctx: Context,
  alat: Alat,
  message: Message,
  queries: Query[],
): Promise<string[]> {
  const mapped = await listKode(ctx, alat.id);
  const answers: Answer[] = [];
  for (const query of queries.slice(0, MOST_TUBES)) {
    const barcodes = query.sampleId === null ? await waitingBarcodes(ctx, mapped) : [query.sampleId];
    for (const barcode of barcodes) answers.push({ ...query, work: await workOn(ctx, barcode, mapped) });
    if (barcodes.length === 0) answers.push({ ...query, work: null });
    if (query.sampleId === null) break;
  }
  return answerQuery(message, alat.profil, answers, { now: ctx.now(), zona: ctx.cabang.zona });
}
