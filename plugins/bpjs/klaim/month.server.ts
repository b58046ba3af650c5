import { addDays, addMonths, instantInZone, ZONE_OFFSETS, type PlainDate } from "@nadi/platform/format";
import { optional } from "@nadi/platform/schema";
import { readQuery, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";
import { month } from "../kapitasi/schema";
import type { StatusKlaim } from "./schema";

export interface KlaimRow extends Record<"id" | "nama" | "no_rm" | "no_sep" | "jenis", string> {
  /** Null while the patient is on the ward. */
  pulang: PlainDate | null;
  is_stay: boolean;
  status: StatusKlaim;
  cbg: string | null;
  tagihan: number | null;
  tarif: number | null;
  disetujui: number | null;
  no_fpk: string | null;
  dibayar: number | null;
  catatan: string | null;
}

const CLAIMS = `
  select k.id, k.nama, k.no_rm, sep.nomor as no_sep, case when stay.id is null then 'Rawat jalan' else 'Rawat inap' end as jenis,
         case when stay.id is null then k.tanggal else (stay.keluar_at at time zone 'UTC' + :minutes * interval '1 minute')::date end as pulang,
         coalesce(klaim.status, 'draft') as status, klaim.hasil->>'cbg_kode' as cbg, klaim.tagihan, klaim.tarif, klaim.dibayar, klaim.catatan,
         klaim.disetujui, klaim.no_fpk, stay.id is not null as is_stay,
         case when stay.id is null then k.status <> 'done' else stay.keluar_at is null end as is_running
    from bpjs_kiriman sep join kunjungan_ringkas k on k.id = sep.subject
    left join rawat_inap stay on stay.kunjungan_id = k.id
    left join bpjs_klaim klaim on klaim.kunjungan_id = k.id
   where sep.subject = any(array :visits) and sep.cabang_id = :cabangId and sep.jenis = 'sep'
     and sep.nomor is not null and k.status <> 'cancelled' and k.penjamin_jenis = 'bpjs'
     and (stay.id is not null or (k.induk_id is null and not exists (
       select from kunjungan later join rawat_inap r on r.kunjungan_id = later.id
        where later.induk_id = k.id and r.status <> 'cancelled' offset 0)))`;

/** The visits whose claim may still be unpaid. */
export function openVisits(ctx: Context): Knex.QueryBuilder {
  return ctx
    .db("bpjs_kiriman")
    .where({ cabang_id: ctx.cabang.id })
    .whereRaw("jenis = 'sep' and not tuntas")
    .select("subject");
}

/** The visits of those days, both included, and the stays that ended on them. */
export function visitsEnded(ctx: Context, [from, to]: [PlainDate, PlainDate]): Knex.QueryBuilder {
  const here = { cabang_id: ctx.cabang.id };
  const startOf = (day: PlainDate): Date => instantInZone(day, "00:00", ctx.cabang.zona);
  const stays = ctx
    .db("rawat_inap")
    .where({ ...here, status: "discharged" })
    .whereBetween("keluar_at", [startOf(from), startOf(addDays(to, 1))])
    .select("kunjungan_id");
  return ctx.db("kunjungan").where(here).whereBetween("tanggal", [from, to]).select("id").unionAll(stays);
}

/** Those whose claim may be unpaid, and those that ended in the month. */
export function openOrEnded(ctx: Context, bulan: string): Knex.QueryBuilder {
  return visitsEnded(ctx, rangeOf(bulan)).unionAll(openVisits(ctx));
}

/** One row for each SEP of these visits. Care that led to a stay on the same bill is claimed with the stay. */
export function claimsQuery(ctx: Context, visits: Knex.QueryBuilder): Knex.QueryBuilder {
  return ctx.db
    .from(
      ctx.db.raw(`(${CLAIMS}) as claims`, {
        cabangId: ctx.cabang.id,
        visits,
        minutes: ZONE_OFFSETS[ctx.cabang.zona],
      }),
    )
    .select("*");
}

export function monthOf(ctx: Context, query: URLSearchParams): string {
  return readQuery(v.object({ bulan: optional(month) }), query).bulan ?? ctx.today().slice(0, 7);
}

export const rangeOf = (bulan: string): [PlainDate, PlainDate] => [
  `${bulan}-01`,
  addMonths(`${bulan}-01`, 1),
];

/** The month's claims that are final or further, in the order in which they are downloaded. */
export async function listFinal(ctx: Context, bulan: string): Promise<KlaimRow[]> {
  return (await claimsQuery(ctx, visitsEnded(ctx, rangeOf(bulan)))
    .whereRaw("pulang >= ? and pulang < ?", rangeOf(bulan))
    .whereNotIn("status", ["draft", "grouped"])
    .orderBy("no_sep")) as KlaimRow[];
}

/** A download is made while the browser waits, so a month comes in parts. */
export const BUNDLES_PER_PART = 25;
