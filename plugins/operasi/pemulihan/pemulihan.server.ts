import {
  conflict,
  defineSetting,
  insertOne,
  invalid,
  requireUser,
  type Context,
} from "@nadi/platform/server";
import type * as v from "valibot";
import { anestesiChanged } from "../contract";
import { lockOperasi, patchOperasi, rowsOf } from "../operasi/query.server";
import { TUJUAN, type Operasi } from "../operasi/schema";
import { timeAfter } from "../operasi/time.server";
import type { LeaveForm, Score, ScoreForm } from "./schema";
import { mayLeave, NAMA_SKALA, SKALA } from "./scores";

export const aldreteLeast = defineSetting<number>({
  key: "operasi.aldrete",
  label: "Skor Aldrete untuk keluar dari ruang pulih",
  default: 9,
  min: 8,
  max: 10,
});

export async function listScores(ctx: Context, operasiId: string): Promise<Score[]> {
  return (await rowsOf<Score>(ctx, "operasi_pemulihan", operasiId)).sort(
    (a, b) => Number(a.waktu) - Number(b.waktu),
  );
}

async function lockInRecovery(ctx: Context, id: string): Promise<Operasi & { keluar_at: Date }> {
  const { keluar_at, ...operasi } = await lockOperasi(ctx, id);
  if (operasi.status !== "recovery" || !keluar_at) throw conflict("Pasien tidak sedang di ruang pulih.");
  return { ...operasi, keluar_at };
}

/** Gives the score. An unanswered item is refused, never counted as 0. */
export async function scoreRecovery(ctx: Context, input: v.InferOutput<typeof ScoreForm>): Promise<number> {
  const operasi = await lockInRecovery(ctx, input.id);
  const nilai = SKALA[input.skala].map(({ answers }, index) => {
    const points = input.nilai[index];
    if (points == null || points >= answers.length) throw invalid(`nilai[${index}]`, "Wajib dipilih");
    return points;
  });
  const skor = nilai.reduce((sum, points) => sum + points);
  await insertOne(ctx.db, "operasi_pemulihan", {
    ...{ operasi_id: operasi.id, skala: input.skala, nilai, skor },
    waktu: timeAfter(ctx, operasi.keluar_at, input.jam),
    petugas_nama: requireUser(ctx).nama,
  });
  ctx.publish(anestesiChanged);
  return skor;
}

/** Why the patient should stay, going by the last score on each scale that was used. */
export function whyStay(ctx: Context, operasi: Operasi, scores: Score[]): string | null {
  if (scores.length === 0) return operasi.anestesi_id ? "Skor pemulihan belum dinilai." : null;
  const latest = new Map(scores.map((score) => [score.skala, score]));
  const short = [...latest.values()].find((score) => !mayLeave(score, aldreteLeast.get(ctx)));
  return short ? `Skor ${NAMA_SKALA[short.skala]} ${short.skor} belum memenuhi syarat pindah.` : null;
}

/** To a ward or home only with the score, or on a doctor's stated decision. */
export async function leaveRecovery(
  ctx: Context,
  { id, tujuan, jam, alasan }: v.InferOutput<typeof LeaveForm>,
): Promise<void> {
  const operasi = await lockInRecovery(ctx, id);
  const needsScore = tujuan === "bangsal" || tujuan === "pulang";
  const obstacle = needsScore ? whyStay(ctx, operasi, await listScores(ctx, id)) : null;
  if (obstacle && !ctx.can("operasi.sign"))
    throw invalid("tujuan", `${obstacle} Hanya dokter yang dapat memutuskan lain.`);
  if (obstacle && !alasan) throw invalid("alasan", `${obstacle} Tulis alasan bila pasien tetap dipindahkan.`);
  const history = [`Keluar dari ruang pulih: ${TUJUAN[tujuan]}.`, obstacle, alasan].filter(Boolean).join(" ");
  await patchOperasi(
    ctx,
    operasi,
    { status: "done", tujuan, pindah_at: timeAfter(ctx, operasi.keluar_at, jam) },
    history,
  );
}
