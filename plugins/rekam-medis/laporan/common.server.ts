import type { PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { unlessRestricted } from "../akses/guard.server";

export interface Days {
  from: PlainDate;
  to: PlainDate;
}

type Named = Promise<{ id: string; nama: string }[]>;

/** Inactive ones too: they have a past. */
const named = (ctx: Context, table: string, where = {}): Named =>
  ctx.db(table).where(where).orderBy("nama").select("id", "nama");

export const VISIT_FILTERS = {
  poli_id: {
    label: "Poli",
    options: (ctx: Context): Named => named(ctx, "poli", { cabang_id: ctx.cabang.id }),
  },
  penjamin_id: { label: "Penjamin", options: (ctx: Context): Named => named(ctx, "penjamin") },
};

export const VISIT_COLUMNS = {
  tanggal: { label: "Tanggal", kind: "date", group: true },
  no_rm: "No. RM",
  pasien: "Pasien",
} as const;

/** This branch's visits of the period, as `k`. */
export function visitsOf(ctx: Context, { from, to }: Days): Knex.QueryBuilder {
  return ctx
    .db("kunjungan_ringkas as k")
    .where("k.cabang_id", ctx.cabang.id)
    .whereNot("k.status", "cancelled")
    .whereBetween("k.tanggal", [from, to]);
}

/** Those with a signed note, as `c`. */
export function examinationsOf(ctx: Context, period: Days): Knex.QueryBuilder {
  return visitsOf(ctx, period).join("catatan as c", "c.kunjungan_id", "k.id").where("c.status", "signed");
}

/** A restricted patient is counted, but not named. */
export function visitFields(ctx: Context): Record<string, string | Knex.Raw> {
  return {
    tanggal: "k.tanggal",
    no_rm: unlessRestricted(ctx, "k.no_rm"),
    pasien: unlessRestricted(ctx, "k.nama"),
    poli: "k.poli_nama",
    poli_id: "k.poli_id",
    penjamin: "k.penjamin_nama",
    penjamin_id: "k.penjamin_id",
  };
}

export const AGE_SQL = "extract(year from age(k.tanggal, k.tgl_lahir))::int";

export function diagnosesSql(condition = "true"): string {
  return `(select string_agg(concat_ws(' ', d.kode, d.nama), '; ' order by d.urutan) from diagnosa d where d.kunjungan_id = k.id and ${condition})`;
}
