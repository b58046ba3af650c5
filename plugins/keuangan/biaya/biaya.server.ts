import { conflict, invalid, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { getJurnal } from "../jurnal/read.server";
import { assertOpen, requireWritable, reverseJurnal, storeJurnal, type Saved } from "../jurnal/write.server";
import { requireKas } from "../kas/kas.server";
import { loadBagan } from "../pemetaan/resolve.server";
import type { BiayaInput } from "./schema";

export async function recordBiaya(
  ctx: Context,
  { jumlah, akun_kas_id, ...head }: v.InferOutput<typeof BiayaInput>,
): Promise<Saved> {
  await assertOpen(ctx, head.tanggal);
  const [akun_id] = await ctx
    .db("kategori_biaya")
    .where({ id: head.kategori_biaya_id, aktif: true })
    .pluck<string[]>("akun_id");
  if (!akun_id) throw invalid("kategori_biaya_id", "Pilih kategori yang aktif");
  const bagan = await loadBagan(ctx);
  requireWritable(bagan, akun_id, "kategori_biaya_id");
  requireKas(bagan, akun_kas_id, "akun_kas_id");
  const baris = [
    { akun_id, jumlah },
    { akun_id: akun_kas_id, jumlah: -jumlah },
  ];
  return storeJurnal(ctx, bagan, { ...head, jenis: "biaya", baris });
}

/** Whoever records expenses may reverse those, and no other journal. */
export async function cancelBiaya(ctx: Context, id: string, alasan: string): Promise<Saved> {
  if ((await getJurnal(ctx, { id })).jenis !== "biaya") throw conflict("Jurnal ini bukan catatan biaya.");
  return reverseJurnal(ctx, id, { tanggal: null, alasan });
}
