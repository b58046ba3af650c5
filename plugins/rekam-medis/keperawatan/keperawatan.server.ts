import { conflict, insertOne, invalid, requireUser, sql, type Context } from "@nadi/platform/server";
import { recordVitals } from "../asesmen/asesmen.server";
import { entriesOf, lockEntry, startEntry } from "../perawatan/entry.server";
import type { NewEntry } from "../perawatan/schema";
import type { Asuhan, AsuhanForm, Evaluasi, EvaluasiForm, Pengkajian, PengkajianForm } from "./schema";

export async function getPengkajian(ctx: Context, kunjunganId: string): Promise<Pengkajian | null> {
  const [newest] = await entriesOf<Pengkajian>(ctx, "pengkajian", [kunjunganId])
    .clearOrder()
    .orderBy("nomor", "desc")
    .limit(1);
  return newest ?? null;
}

/** Appends a version. Weight and height go to the visit's findings, where prescribing reads them. */
export async function savePengkajian(
  ctx: Context,
  input: NewEntry<PengkajianForm, "sebelumnya" | "keluhan" | "kemandirian" | "psikologis">,
): Promise<void> {
  const { sebelumnya, berat_badan, tinggi_badan, tanggal, jam, ...answers } = input;
  if ((answers.gizi_berat == null) !== (answers.gizi_asupan == null))
    throw invalid(answers.gizi_berat == null ? "gizi_berat" : "gizi_asupan", "Jawab kedua pertanyaan gizi.");
  const { visit, stamp } = await startEntry(ctx, input);
  const newest = await getPengkajian(ctx, visit.id);
  if (newest && newest.nomor !== sebelumnya)
    throw conflict(
      `${newest.penulis_nama} baru saja menyimpan pengkajian ini. Simpan lagi untuk menggantikannya.`,
    );
  await insertOne(ctx.db, "pengkajian", { ...answers, ...stamp, nomor: (newest?.nomor ?? 0) + 1 });
  await recordVitals(ctx, visit.id, { berat_badan, tinggi_badan }, "Pengkajian keperawatan");
}

export async function addAsuhan(
  ctx: Context,
  input: NewEntry<AsuhanForm, "diagnosis" | "tujuan" | "intervensi">,
): Promise<string> {
  const { diagnosis, tujuan, intervensi } = input;
  const { stamp } = await startEntry(ctx, input);
  return insertOne(ctx.db, "asuhan", { ...stamp, diagnosis, tujuan, intervensi });
}

export async function evaluateAsuhan(ctx: Context, { id, hasil, catatan }: EvaluasiForm): Promise<void> {
  await lockEntry(ctx, "asuhan", id);
  await insertOne(ctx.db, "asuhan_evaluasi", {
    asuhan_id: id,
    hasil,
    catatan,
    penulis_nama: requireUser(ctx).nama,
  });
}

export async function listAsuhan(ctx: Context, kunjunganIds: string[]): Promise<Asuhan[]> {
  const plans = await entriesOf<Omit<Asuhan, "evaluasi">>(ctx, "asuhan", kunjunganIds);
  const evaluations = await sql<Evaluasi>(
    ctx.db,
    "select id, asuhan_id, hasil, catatan, penulis_nama, created_at from asuhan_evaluasi where asuhan_id = any (?) order by id",
    [plans.map(({ id }) => id)],
  );
  return plans.map((plan) => ({
    ...plan,
    evaluasi: evaluations.filter(({ asuhan_id }) => asuhan_id === plan.id),
  }));
}
