import { orNotFound, sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { KampanyeRow, Results } from "./schema";

const CREDIT_DAYS = 30;
export const SENT = "('sent', 'delivered', 'read')";

/** For a visit `k`: the last promotion or follow-up reminder that its patient got in the days before it. */
export const CREDITED_KAMPANYE = `(select m.kampanye_id from pesan m join kampanye c on c.id = m.kampanye_id
  where m.pasien_id = k.pasien_id and m.status in ${SENT} and c.jenis in ('promosi', 'kontrol')
    and m.waktu < k.waktu and m.waktu > k.waktu - interval '${CREDIT_DAYS} days' order by m.waktu desc limit 1)`;

/** What a visit `k` was billed, after discounts and returns, without VAT. */
export const REVENUE = `(select coalesce(sum(jumlah - ppn), 0)::bigint from penjualan_baris
  where tagihan_id = (select id from tagihan where kunjungan_id = k.id))`;

export const COUNTED_VISIT = "k.status <> 'cancelled' and k.induk_id is null";

/** This branch's campaigns, with the names of their account and segment. */
export function kampanyeQuery(ctx: Context): Knex.QueryBuilder {
  const rows = ctx
    .db("kampanye as c")
    .join("akun_pengirim as a", "a.id", "c.akun_id")
    .leftJoin("segmen as s", "s.id", "c.segmen_id")
    .where("c.cabang_id", ctx.cabang.id)
    .select("c.*", "a.nama as akun", "s.nama as segmen");
  return ctx.db.from(rows.as("campaigns"));
}

const RESULTS = `
  select messages.*, visits.* from unnest(?::uuid[]) with ordinality wanted (id, place),
    lateral (select count(*) as pesan, count(*) filter (where status in ('queued', 'sending')) as antre,
                    count(*) filter (where status in ${SENT}) as terkirim, count(*) filter (where status = 'read') as dibaca,
                    count(*) filter (where status in ('failed', 'unknown')) as gagal
               from pesan where kampanye_id = wanted.id) messages,
    lateral (select count(*) as kunjungan, coalesce(sum(${REVENUE}), 0)::bigint as pendapatan from kunjungan k
              where k.pasien_id in (select pasien_id from pesan where kampanye_id = wanted.id)
                and ${COUNTED_VISIT} and ${CREDITED_KAMPANYE} = wanted.id) visits
   order by place`;

export async function withResults(
  ctx: Context,
  rows: Omit<KampanyeRow, keyof Results>[],
): Promise<KampanyeRow[]> {
  const results = await sql<Results>(ctx.db, RESULTS, [rows.map(({ id }) => id)]);
  return rows.map((row, at) => ({ ...row, ...(results[at] as Results) }));
}

export async function getKampanye(ctx: Context, id: string): Promise<KampanyeRow> {
  const row = await orNotFound<KampanyeRow>(kampanyeQuery(ctx).where({ id }), "Kampanye tidak ditemukan.");
  return orNotFound(withResults(ctx, [row]));
}

/** Rows of `PesanRow`. */
export function pesanQuery(ctx: Context, kampanye_id: string): Knex.QueryBuilder {
  const rows = ctx.db("pesan as m").join("pasien as p", "p.id", "m.pasien_id").where({ kampanye_id });
  return ctx.db.from(rows.select("m.id", "p.nama", "tujuan", "status", "keterangan", "waktu").as("messages"));
}
