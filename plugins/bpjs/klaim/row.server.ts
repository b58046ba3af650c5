import { lockKunjungan } from "@nadi/kunjungan/contract.server";
import { conflict, type Context } from "@nadi/platform/server";
import { STATUS_KLAIM, type Grouping, type KlaimForm, type StatusKlaim } from "./schema";

export interface Klaim {
  id: string;
  kunjungan_id: string;
  no_sep: string;
  status: StatusKlaim;
  isian: KlaimForm;
  hasil: Grouping | null;
  tagihan: number;
  tarif: number | null;
  disetujui: number | null;
  no_fpk: string | null;
  pernah_ditahan: boolean;
  dibayar: number | null;
  penagihan_id: string | null;
  pembayaran_id: string | null;
  catatan: string | null;
}

/** Its visit's lock guards a claim. Another branch's claim is not found. */
export async function findLocked(ctx: Context, kunjunganId: string): Promise<Klaim | undefined> {
  if ((await lockKunjungan(ctx, kunjunganId)).cabang_id !== ctx.cabang.id) return undefined;
  return ctx.db("bpjs_klaim").where({ kunjungan_id: kunjunganId }).first<Klaim | undefined>();
}

/** Refuses unless the claim is in one of these states. */
export async function lockKlaim(ctx: Context, kunjunganId: string, from: StatusKlaim[]): Promise<Klaim> {
  const klaim = await findLocked(ctx, kunjunganId);
  if (!klaim || !from.includes(klaim.status))
    throw conflict(
      `Langkah ini tidak berlaku untuk klaim berstatus ${STATUS_KLAIM[klaim?.status ?? "draft"]}. Muat ulang halaman.`,
    );
  return klaim;
}

/** A stay's claim also settles the SEP of the care that led to it on the same bill. */
async function markSettled(ctx: Context, id: string, isSettled: boolean): Promise<void> {
  await ctx.db.raw(
    `update bpjs_kiriman set tuntas = :isSettled
      where jenis = 'sep' and tuntas <> :isSettled and subject = any(:id::uuid || array(
        select k.induk_id from kunjungan k join rawat_inap stay on stay.kunjungan_id = k.id
         where k.id = :id and not exists (select from rawat_inap where kunjungan_id = k.induk_id)))`,
    { id, isSettled },
  );
}

/** Every change leaves a line in the claim's history. */
export async function changeKlaim(
  ctx: Context,
  kunjungan_id: string,
  patch: Partial<Klaim>,
  uraian: string,
): Promise<void> {
  await ctx.db("bpjs_klaim").where({ kunjungan_id }).update(patch);
  if (patch.status) await markSettled(ctx, kunjungan_id, ["paid", "rejected"].includes(patch.status));
  await ctx
    .db("bpjs_klaim_riwayat")
    .insert({ kunjungan_id, uraian, waktu: ctx.now(), petugas: ctx.user?.nama ?? null });
}
