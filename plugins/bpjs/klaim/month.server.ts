import { addMonths, ZONE_OFFSETS, type PlainDate } from "@nadi/platform/format";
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
    left join rawat_inap_ringkas stay on stay.id = k.id
    left join bpjs_klaim klaim on klaim.kunjungan_id = k.id
   where sep.cabang_id = :cabangId and sep.jenis = 'sep' and sep.nomor is not null and k.status <> 'cancelled' and k.penjamin_jenis = 'bpjs'
     and (stay.id is not null or (k.induk_id is null and not exists (
       select from rawat_inap_ringkas later where later.induk_id = k.id and later.status <> 'cancelled')))`;

/** One row for each SEP. Care that led to a stay on the same bill is claimed with the stay. */
export function claimsQuery(ctx: Context): Knex.QueryBuilder {
  return ctx.db
    .from(
      ctx.db.raw(`(${CLAIMS}) as claims`, {
        cabangId: ctx.cabang.id,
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
  return (await claimsQuery(ctx)
    .whereRaw("pulang >= ? and pulang < ?", rangeOf(bulan))
    .whereNotIn("status", ["draft", "grouped"])
    .orderBy("no_sep")) as KlaimRow[];
}

/** A download is made while the browser waits, so a month comes in parts. */
export const BUNDLES_PER_PART = 25;
