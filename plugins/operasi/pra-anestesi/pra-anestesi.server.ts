import { insertOne, invalid, requireUser, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { operasiChanged } from "../contract";
import { addToTimeline, lockOperasi, rowsOf } from "../operasi/query.server";
import { describePraAnestesi, type PraAnestesi, type PraAnestesiForm } from "./schema";

const TABLE = "operasi_pra_anestesi";

export async function findPraAnestesi(ctx: Context, operasiId: string): Promise<PraAnestesi | undefined> {
  return (await rowsOf<PraAnestesi>(ctx, TABLE, operasiId)).at(-1);
}

/** Each assessment stays on the timeline; the last one stands. */
export async function assessPraAnestesi(
  ctx: Context,
  { id: operasi_id, ...found }: v.InferOutput<typeof PraAnestesiForm>,
): Promise<void> {
  const operasi = await lockOperasi(ctx, operasi_id);
  if (found.kesimpulan === "tunda" && !found.instruksi)
    throw invalid("instruksi", "Tulis apa yang harus dipenuhi dahulu.");
  const row = { ...found, operasi_id, darurat: operasi.cito, dokter_nama: requireUser(ctx).nama };
  const id = await insertOne(ctx.db, TABLE, row);
  await addToTimeline(ctx, operasi, {
    sumber: { jenis: TABLE, id },
    judul: `Asesmen pra-anestesi: ${operasi.tindakan}`,
    facts: describePraAnestesi(row),
  });
  ctx.publish(operasiChanged);
}
