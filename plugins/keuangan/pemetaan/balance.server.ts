import type { PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { loadBagan } from "./resolve.server";

interface Scope {
  /** Up to and including this day; by default everything. */
  tanggal?: PlainDate | null;
  /** All branches by default. */
  cabangId?: string | null;
}

/** Debit less credit, so a liability is negative. */
export interface PosBalance {
  /** Of the accounts, whatever posted to them. */
  saldo: number;
  /** The part that came from financial events under these `pos`, those before the cut-off included. */
  otomatis: number;
}

/** A query for one `PosBalance`, so that a check can compare it with a sub-ledger within one statement. */
export async function posBalanceQuery(
  ctx: Context,
  pos: string | string[],
  { tanggal, cabangId }: Scope = {},
): Promise<{ query: Knex.QueryBuilder; akunIds: string[] }> {
  const names = [pos].flat();
  const { akunOf, pemetaan } = await loadBagan(ctx);
  const perMetode = pemetaan.filter((row) => names.includes(row.pos)).map(({ akun_id }) => akun_id);
  const akunIds = [...new Set([...names.map((name) => akunOf(name).id), ...perMetode])];
  const sums = `coalesce(sum(debit - kredit) filter (where akun_id = any(?)), 0)::bigint as saldo,
                coalesce(sum(debit - kredit) filter (where pos = any(?)), 0)::bigint as otomatis`;
  const query = ctx.db("mutasi_harian").select(ctx.db.raw(sums, [akunIds, names]));
  if (tanggal) query.where("tanggal", "<=", tanggal);
  if (cabangId) query.where({ cabang_id: cabangId });
  return { query, akunIds };
}

/** The balance of the accounts that one or more `pos` map to. Ask `isKeepingBooks` first. */
export async function balanceOfPos(ctx: Context, pos: string | string[], scope?: Scope): Promise<PosBalance> {
  const { query } = await posBalanceQuery(ctx, pos, scope);
  return query.first<PosBalance>();
}
