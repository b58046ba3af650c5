import { getKunjungan, receiptNotes } from "@nadi/kunjungan/contract.server";
import type { LoadedDocument } from "@nadi/platform/print";
import { findSignedDocument, type Context } from "@nadi/platform/server";
import { getPelunasan } from "@nadi/tagihan/contract.server";
import type { Penjualan } from "../transaksi/schema";
import { strukKey } from "./links.server";
import { Struk } from "./struk.server";

/** What the printed receipt and the shared one have in common. */
export async function strukDocument(ctx: Context, sale: Penjualan, origin: string): Promise<LoadedDocument> {
  const cabang = ctx.branches.find((each) => each.id === sale.cabang_id) ?? ctx.cabang;
  const pelunasan = sale.pelunasan_id ? await getPelunasan(ctx, sale.pelunasan_id) : null;
  const verification = await findSignedDocument(ctx, strukKey(sale.id));
  const visit = sale.kunjungan_id && !sale.alasan_batal && (await getKunjungan(ctx, sale.kunjungan_id));
  return {
    title: `Struk ${sale.nomor}`,
    cabang,
    record: { entity: "transaksi_kasir", id: sale.id },
    body: (
      <>
        <Struk
          sale={sale}
          pelunasan={pelunasan}
          zona={cabang.zona}
          verifyUrl={verification && origin + verification}
        />
        {visit && (await receiptNotes(ctx, visit, origin))}
      </>
    ),
  };
}

/** Who signs a receipt on paper, and its mark: every print of one form after the first is a reprint. */
export async function notePrint(
  ctx: Context,
  sale: Penjualan,
  bentuk: "struk" | "kuitansi",
): Promise<Pick<LoadedDocument, "signerId" | "mark">> {
  const [signerId] = await ctx.db("transaksi_kasir").where({ id: sale.id }).pluck<string[]>("created_by");
  const firstPrint = await ctx
    .db("struk_cetak")
    .insert({ transaksi_id: sale.id, bentuk }, ["id"])
    .onConflict()
    .ignore();
  return { signerId, mark: sale.alasan_batal ? "BATAL" : firstPrint.length > 0 ? undefined : "CETAK ULANG" };
}
