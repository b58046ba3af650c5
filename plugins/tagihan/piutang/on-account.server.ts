import type { Context } from "@nadi/platform/server";
import { openWalkInBill } from "../biaya/biaya.server";
import type { CartTerms, ChargeItem } from "../contract";
import { settleBill } from "../pelunasan/settle.server";

interface SaleOnAccount extends Pick<CartTerms, "diskon" | "ppn"> {
  pembeli: string;
  items: ChargeItem[];
  /** The document's name, for the books. */
  keterangan: string;
}

/** Books a sale that belongs to no visit and is paid later. Gives its settlement, and its share unless that is 0. */
export async function sellOnAccount(
  ctx: Context,
  { pembeli, items, keterangan, diskon, ppn }: SaleOnAccount,
): Promise<{ pelunasanId: string; piutangIds: string[] }> {
  const bill = await openWalkInBill(ctx, { pembeli, items });
  const { id } = await settleBill(ctx, {
    tagihanId: bill.id,
    diskon,
    ppn,
    accept: () => Promise.resolve({ keterangan, tenders: [], isOnAccount: true }),
  });
  const piutangIds = await ctx.db("pelunasan_bagian").where({ pelunasan_id: id }).pluck<string[]>("id");
  return { pelunasanId: id, piutangIds };
}
