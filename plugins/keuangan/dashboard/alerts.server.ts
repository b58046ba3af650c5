import { sqlOne, type Context } from "@nadi/platform/server";
import { SUSPENSE, POS } from "../pemetaan/pos";
import { getPembukuan } from "../periode/pembukuan.server";

/** What makes the statements untrustworthy until someone sees to it. */
export interface BookAlerts {
  isWaiting: boolean;
  /** Each `pos` that has a balance in the suspense account. */
  unmapped: string[];
}

export async function loadAlerts(ctx: Context): Promise<BookAlerts> {
  const { unmapped } = await sqlOne<{ unmapped: string[] }>(
    ctx.db,
    `select array(select pos from mutasi_total where akun_id = (select id from akun where bawaan = ?)
                   group by pos having sum(debit - kredit) <> 0 order by pos) as unmapped`,
    [POS.get(SUSPENSE)?.akun ?? ""],
  );
  return { isWaiting: !(await getPembukuan(ctx)).dimulai, unmapped };
}
