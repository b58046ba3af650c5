import type { PlainDate } from "@nadi/platform/format";
import { conflict, sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { LockedBill } from "../tagihan/tagihan.server";

/** A row of the view `piutang`: one payer's share of a settlement. */
export interface Piutang {
  id: string;
  tanggal: PlainDate;
  pos: string;
  penjamin_id: string | null;
  debitur: string;
  penagihan_id: string | null;
  sisa: number;
}

export const BPJS_SHARE = "tanggungan_bpjs";
export const BPJS_CLAIM = "piutang_bpjs";

/** Locks the bills of this branch's shares that `narrow` keeps, then reads those shares, oldest first. */
export async function lockPiutang(
  ctx: Context,
  narrow: (shares: Knex.QueryBuilder) => Knex.QueryBuilder,
): Promise<Piutang[]> {
  const shares = (): Knex.QueryBuilder => narrow(ctx.db("piutang").where({ cabang_id: ctx.cabang.id }));
  const locked = await ctx
    .db("tagihan")
    .whereIn("id", shares().select("tagihan_id"))
    .orderBy("id")
    .forNoKeyUpdate()
    .pluck<string[]>("id");
  return shares()
    .whereRaw("tagihan_id = any(?)", [locked])
    .orderBy(["tanggal", "id"])
    .select<Piutang[]>("id", "tanggal", "pos", "penjamin_id", "debitur", "penagihan_id", "sisa");
}

/** A share that its payer has been sent, or has paid on, must stay as it is. */
export async function assertUncollected({ ctx, id }: LockedBill, pelunasanId: string): Promise<void> {
  // Collecting locks the bill's own row, not its visit.
  await ctx.db("tagihan").where({ id }).forNoKeyUpdate();
  const [share] = await sql<{ debitur: string; nomor: string | null }>(
    ctx.db,
    `select piutang.debitur, penagihan.nomor from piutang left join penagihan on penagihan.id = penagihan_id
      where pelunasan_id = ? and (penagihan_id is not null or sisa <> jumlah)`,
    [pelunasanId],
  );
  if (!share) return;
  throw conflict(
    share.nomor
      ? `Biaya ini sudah ditagihkan kepada ${share.debitur} dengan ${share.nomor}, jadi belum dapat diretur, diubah atau dibatalkan. Minta bagian keuangan membatalkan ${share.nomor} dahulu.`
      : `Biaya ini sudah dibayar oleh ${share.debitur}. Minta bagian keuangan membatalkan pembayaran itu dahulu.`,
  );
}
