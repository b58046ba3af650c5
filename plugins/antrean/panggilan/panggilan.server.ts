import { kunjunganChanged, OPEN_STATUSES, POLI_TAHAP } from "@nadi/kunjungan/contract";
import { findTahap, getTahapStatus, lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { conflict, defineCheck, sql, type Context } from "@nadi/platform/server";
import type { Call } from "../display/call";
import { numberCalled } from "../topics";

/** Two presses this close together, from one desk or two, are one call. */
const SAME_CALL_MS = 3000;

/** Announces any number. The caller holds the lock of whatever the number belongs to. */
export async function callNumber(
  ctx: Context,
  call: { kunjungan_id: string | null; no_antrean: string; tahap: string; tujuan: string },
): Promise<void> {
  const row = { ...call, cabang_id: ctx.cabang.id, tanggal: ctx.today() };
  const recent = await ctx
    .db("panggilan")
    .where(row)
    .where("created_at", ">", new Date(ctx.now().getTime() - SAME_CALL_MS))
    .pluck<string[]>("id");
  if (recent.length > 0) return;
  await ctx.db("panggilan").insert(row);
  ctx.publish(kunjunganChanged);
  ctx.publish(numberCalled);
}

/** Each number's last call to a stage today, newest first. */
export function listCalls(ctx: Context, tahap: string): Promise<Call[]> {
  return sql(
    ctx.db,
    `select * from (select distinct on (no_antrean) id, no_antrean, tujuan from panggilan
                     where cabang_id = ? and tanggal = ? and tahap = ? order by no_antrean, id desc) latest
      order by id desc`,
    [ctx.cabang.id, ctx.today(), tahap],
  );
}

/** Announces a visit's number. Its stage stays as it is: a patient who is called may not come. */
export async function callKunjungan(
  ctx: Context,
  kunjunganId: string,
  tahap: string,
): Promise<{ no_antrean: string; tujuan: string }> {
  const { no_antrean, poli_nama, alasan_susulan, tanpa_antrean } = await lockOwnKunjungan(ctx, kunjunganId);
  if (tanpa_antrean) throw conflict(`Pasien ${poli_nama} tidak dipanggil lewat antrean.`);
  if (alasan_susulan) throw conflict("Kunjungan susulan tidak dipanggil.");
  const stage = findTahap(ctx, tahap);
  const status = await getTahapStatus(ctx, kunjunganId, tahap);
  if (!stage || !status || !OPEN_STATUSES.includes(status))
    throw conflict(`Nomor ${no_antrean} sudah tidak ada dalam antrean ini.`);
  const tujuan = tahap === POLI_TAHAP ? poli_nama : stage.label;
  await callNumber(ctx, { kunjungan_id: kunjunganId, no_antrean, tahap, tujuan });
  return { no_antrean, tujuan };
}

export const callsCheck = defineCheck("Panggilan sesuai dengan kunjungannya", async (ctx) => {
  const strays = await sql<{ no_antrean: string; tanggal: string }>(
    ctx.db,
    `select k.no_antrean, k.tanggal from panggilan p join kunjungan k on k.id = p.kunjungan_id
      where p.cabang_id <> k.cabang_id
         or not exists (select from kunjungan_tahap t where t.kunjungan_id = k.id and t.kode = p.tahap)`,
  );
  return strays.map(({ no_antrean, tanggal }) => `Panggilan ${no_antrean} pada ${tanggal}`);
});
