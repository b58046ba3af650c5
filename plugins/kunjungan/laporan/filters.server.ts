import { getDokter } from "@nadi/master/contract.server";
import type { Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { POLI_TAHAP } from "../contract";

type Named = { id: string; nama: string };

/** Inactive ones too: they have a past. */
const named = (ctx: Context, table: string, where = {}): Promise<Named[]> =>
  ctx.db(table).where(where).orderBy("nama").select("id", "nama");

export const poliFilter = {
  label: "Poli",
  options: (ctx: Context): Promise<Named[]> => named(ctx, "poli", { cabang_id: ctx.cabang.id }),
};
export const dokterFilter = { label: "Dokter", source: "/api/dokter", get: getDokter };
export const penjaminFilter = {
  label: "Penjamin",
  options: (ctx: Context): Promise<Named[]> => named(ctx, "penjamin"),
};

/** This branch's outpatient visits of the period to which the patient really came, as `k`, with the doctor's stage as `t`. */
export function attendedVisits(ctx: Context, period: { from: string; to: string }): Knex.QueryBuilder {
  return ctx
    .db("kunjungan_ringkas as k")
    .join("kunjungan_tahap as t", "t.kunjungan_id", "k.id")
    .where({ "k.cabang_id": ctx.cabang.id, "t.kode": POLI_TAHAP })
    .whereNot("k.poli_jenis", "rawat_inap")
    .whereBetween("k.tanggal", [period.from, period.to])
    .whereRaw("k.status <> 'cancelled' and t.status <> 'skipped'");
}
