import { lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { instantInZone } from "@nadi/platform/format";
import {
  conflict,
  insertOne,
  invalid,
  invalidFields,
  requireUser,
  type Context,
} from "@nadi/platform/server";
import { getAlergi } from "@nadi/rekam-medis/contract.server";
import type * as v from "valibot";
import { chargeOperasi } from "../biaya/charge.server";
import { getOperasi, lockOperasi, patchOperasi, rowsOf } from "../operasi/query.server";
import { OPERASI_STATES, type Fact, type Operasi } from "../operasi/schema";
import { timeAfter } from "../operasi/time.server";
import { assertRoomFree, assertSurgeonFree } from "./busy.server";
import { FASE, QUESTIONS, type Fase } from "./questions";
import { listHostVisits, listObstacles } from "./readiness.server";
import {
  missing,
  nextFase,
  type Hitungan,
  type SignInForm,
  type SignOutForm,
  type Tilik,
  type TimeOutForm,
} from "./schema";

type PhaseInput = Omit<v.InferOutput<typeof TimeOutForm>, "hitungan">;

/** The phases that stand, in order. */
export async function listTilik(ctx: Context, operasiId: string): Promise<Tilik[]> {
  return (await rowsOf<Tilik>(ctx, "operasi_tilik", operasiId)).filter(({ alasan_batal }) => !alasan_batal);
}

async function lockAt(ctx: Context, id: string, fase: Fase): Promise<Operasi> {
  const operasi = await lockOperasi(ctx, id);
  const next = nextFase(operasi);
  if (next === fase) return operasi;
  throw conflict(
    next
      ? `Langkah yang berikutnya adalah ${FASE[next].label}.`
      : `Operasi ini berstatus "${OPERASI_STATES[operasi.status].label}".`,
  );
}

function readAnswers(fase: Fase, jawaban: PhaseInput["jawaban"]): Fact[] {
  const errors: Record<string, string[]> = {};
  const butir = Object.entries(QUESTIONS[fase]).map(([key, { label, answers }]): Fact => {
    const answer = Object.entries(answers ?? { ya: "Ya" }).find(([value]) => value === jawaban[key])?.[1];
    if (!answer) errors[`jawaban.${key}`] = [answers ? "Wajib dijawab" : "Harus dipastikan dahulu"];
    return [label, answer ?? null];
  });
  if (Object.keys(errors).length > 0) throw invalidFields(errors);
  return butir;
}

async function signPhase(
  ctx: Context,
  fase: Fase,
  input: PhaseInput,
  { hitungan = [], ...rest }: { waktu: Date; hitungan?: Hitungan[]; penyelesaian?: string | null },
): Promise<void> {
  if (input.jam && !input.alasan_susulan) throw invalid("alasan_susulan", "Tulis mengapa dicatat susulan.");
  await insertOne(ctx.db, "operasi_tilik", {
    ...rest,
    operasi_id: input.id,
    fase,
    butir: JSON.stringify(readAnswers(fase, input.jawaban)),
    hitungan: JSON.stringify(hitungan),
    catatan: input.catatan,
    alasan_susulan: input.jam ? input.alasan_susulan : null,
    petugas_nama: requireUser(ctx).nama,
  });
}

/** Takes the room, and settles which visit the operation is charged to. */
export async function signIn(ctx: Context, input: v.InferOutput<typeof SignInForm>): Promise<void> {
  const visit = await lockOwnKunjungan(ctx, input.kunjungan_id);
  const operasi = await lockAt(ctx, input.id, "sign_in");
  const obstacles = await listObstacles(ctx, operasi);
  if (obstacles.length > 0) throw conflict(obstacles.join(" "));
  await assertRoomFree(ctx, operasi);
  await assertSurgeonFree(ctx, operasi);
  if (!(await listHostVisits(ctx, operasi)).some(({ id }) => id === visit.id))
    throw invalid(
      "kunjungan_id",
      "Pilih rawat inap yang berjalan, atau kunjungan pasien ini pada hari operasi.",
    );
  if (operasi.sisi && input.jawaban.penandaan === "tidak")
    throw invalid("jawaban.penandaan", "Operasi ini mempunyai sisi, jadi lokasinya harus ditandai.");
  const { names } = await getAlergi(ctx, operasi.pasien_id);
  if (names.length > 0 && input.jawaban.alergi === "tidak")
    throw invalid("jawaban.alergi", `Rekam medis mencatat alergi: ${names.join(", ")}.`);
  if (input.tanggal && !input.jam) throw invalid("jam", "Isi juga jamnya.");
  const waktu = input.jam
    ? instantInZone(input.tanggal ?? ctx.today(), input.jam, ctx.cabang.zona)
    : ctx.now();
  if (waktu > ctx.now()) throw invalid("jam", "Jam ini belum tiba.");
  await signPhase(ctx, "sign_in", input, { waktu });
  await patchOperasi(ctx, operasi, { status: "running", masuk_at: waktu, kunjungan_id: visit.id });
}

export async function timeOut(ctx: Context, input: v.InferOutput<typeof TimeOutForm>): Promise<void> {
  const operasi = await lockAt(ctx, input.id, "time_out");
  const waktu = timeAfter(ctx, operasi.masuk_at ?? ctx.now(), input.jam);
  await signPhase(ctx, "time_out", input, { waktu, hitungan: input.hitungan });
  await patchOperasi(ctx, operasi, { insisi_at: waktu });
}

/** Frees the room and the doctors, and charges the package. A count that does not add up needs its resolution. */
export async function signOut(ctx: Context, input: v.InferOutput<typeof SignOutForm>): Promise<void> {
  const operasi = await lockAt(ctx, input.id, "sign_out");
  const first = (await listTilik(ctx, operasi.id)).find(({ fase }) => fase === "time_out")?.hitungan ?? [];
  const hitungan = first.map((item, index) => {
    const last = input.hitungan[index];
    if (!last) throw invalid(`hitungan[${index}].akhir`, "Wajib diisi");
    return { ...item, tambahan: last.tambahan ?? 0, akhir: last.akhir };
  });
  const off = hitungan.filter((item) => missing(item) !== 0).map(({ nama }) => nama.toLowerCase());
  if (off.length > 0 && !input.penyelesaian)
    throw invalid("penyelesaian", `Hitungan ${off.join(" dan ")} tidak cocok. Tulis pencarian dan hasilnya.`);
  if (input.jawaban.alat === "ya" && !input.catatan) throw invalid("catatan", "Tulis masalah peralatannya.");
  const waktu = timeAfter(ctx, operasi.insisi_at ?? ctx.now(), input.jam);
  await signPhase(ctx, "sign_out", input, { waktu, hitungan, penyelesaian: input.penyelesaian });
  const [start, end] = [Number(operasi.mulai), Number(operasi.selesai)];
  const selesai = new Date(Math.max(start, Math.min(end, waktu.getTime())));
  await patchOperasi(ctx, operasi, { status: "recovery", keluar_at: waktu, selesai });
  await chargeOperasi(ctx, await getOperasi(ctx, operasi.id));
}
