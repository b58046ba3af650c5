import { lockKunjungan } from "@nadi/kunjungan/contract.server";
import { audit, conflict, invalid, type Context } from "@nadi/platform/server";
import { refuseIfClaimed } from "../sep/sep.server";
import { markVisit } from "./follow.server";
import { listHeld } from "./ledger.server";
import { NUMBER_NAMES, type NumberName, type Numbers } from "./numbers";

/** Those that BPJS gives to one visit only. */
const UNIQUE: NumberName[] = ["kunjungan", "sep"];

async function refuseIfTaken(ctx: Context, subject: string, jenis: NumberName, nomor: string): Promise<void> {
  if (!UNIQUE.includes(jenis)) return;
  const taken = await ctx
    .db("bpjs_kiriman as held")
    .join("kunjungan as k", "k.id", "held.subject")
    .where({ "held.cabang_id": ctx.cabang.id, "held.jenis": jenis, "held.nomor": nomor })
    .whereNot("k.status", "cancelled")
    .whereRaw("coalesce(k.induk_id, k.id) <> (select coalesce(induk_id, id) from kunjungan where id = ?)", [
      subject,
    ])
    .pluck<string[]>("k.id");
  if (taken.length > 0) throw invalid(jenis, "Nomor ini sudah tercatat pada kunjungan lain.");
}

/** Records numbers made in BPJS's own applications. Null takes one back; one that is left out stays. */
export async function adoptNumbers(ctx: Context, kunjunganId: string, numbers: Numbers): Promise<void> {
  const visit = await lockKunjungan(ctx, kunjunganId);
  if (visit.cabang_id !== ctx.cabang.id) throw conflict("Kunjungan ini terdaftar di cabang lain.");
  const held = await listHeld(ctx, kunjunganId);
  for (const jenis of NUMBER_NAMES) {
    const nomor = numbers[jenis];
    const before = held.find((row) => row.jenis === jenis);
    const isAdopted = before?.status === "adopted";
    if (nomor === undefined || nomor === (before?.nomor ?? null) || (!nomor && !isAdopted)) continue;
    if (before?.nomor && !isAdopted)
      throw invalid(jenis, `Sudah terkirim dari sini dengan nomor ${before.nomor}.`);
    if (nomor && visit.status === "cancelled") throw invalid(jenis, "Kunjungan ini sudah dibatalkan.");
    if (jenis === "sep") await refuseIfClaimed(ctx, kunjunganId);
    const key = { subject: kunjunganId, jenis, kunci: "" };
    if (nomor) {
      await refuseIfTaken(ctx, kunjunganId, jenis, nomor);
      await ctx
        .db("bpjs_kiriman")
        .insert({ ...key, cabang_id: ctx.cabang.id, status: "adopted", nomor })
        .onConflict(["klinik_id", "subject", "jenis", "kunci"])
        .merge();
    } else await ctx.db("bpjs_kiriman").where(key).delete();
    await audit(ctx, {
      action: "update",
      entity: "kunjungan",
      id: kunjunganId,
      detail: { [`bpjs_${jenis}`]: [before?.nomor ?? null, nomor] },
    });
  }
  await markVisit(ctx, kunjunganId);
}
