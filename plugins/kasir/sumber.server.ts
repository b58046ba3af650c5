import { defineSourceDocument, type SourceDocument } from "@nadi/master/contract.server";
import { sql, type Context, type Contribution } from "@nadi/platform/server";
import { closingPath, rincianPath, strukPath } from "./paths";

const printed = (label: string, path: string): SourceDocument => ({
  label,
  path,
  permission: "kasir.read",
  isPrint: true,
});

/** `origin` is SQL for the source's `tagihan_id`, with its settlement or movement if it has one. A void leads to what it undid. */
function billSource(jenis: string, origin: string): Contribution {
  return defineSourceDocument(jenis, async (ctx, id) => {
    const rows = await sql<{ tagihan_id: string; struk_id: string | null; nomor: string | null }>(
      ctx.db,
      `select origin.tagihan_id, struk.id as struk_id, struk.nomor from (${origin}) origin(tagihan_id, id)
         left join transaksi_kasir struk on struk.tagihan_id = origin.tagihan_id and struk.membatalkan_id is null
          and (origin.id is null or origin.id in (struk.pelunasan_id, struk.mutasi_id))`,
      [id],
    );
    return rows.map(({ tagihan_id, struk_id, nomor }) =>
      struk_id
        ? printed(`Struk ${nomor}`, strukPath(struk_id))
        : printed("Rincian tagihan", rincianPath(tagihan_id)),
    );
  });
}

const closingOf = async (
  ctx: Context,
  table: string,
  column: string,
  id: string,
): Promise<SourceDocument[]> =>
  (await ctx.db(table).where({ id }).pluck<string[]>(column)).map((laciId) =>
    printed("Laporan laci kas", closingPath(laciId)),
  );

export const sourceDocuments = [
  billSource("pelunasan", "select tagihan_id, coalesce(membatalkan_id, id) from pelunasan where id = ?"),
  billSource(
    "mutasi_tagihan",
    "select tagihan_id, coalesce(membatalkan_id, id) from mutasi_tagihan where id = ?",
  ),
  billSource("kredit", "select tagihan_id, pelunasan_id from kredit where id = ?"),
  billSource(
    "stok_gerakan",
    // Each kind of match has an index of its own.
    `select charged.tagihan_id, null::uuid from stok_gerakan g cross join lateral (
       select tagihan_id from biaya where tagihan_id = g.sumber_id
        union select tagihan_id from biaya where sumber_id = g.sumber_id and status <> 'removed'
        union select tagihan_id from biaya where sumber_id = g.sumber_id and status = 'removed') charged
      where g.id = ?`,
  ),
  defineSourceDocument("laci", (ctx, id) => closingOf(ctx, "laci", "id", id)),
  defineSourceDocument("laci_mutasi", (ctx, id) => closingOf(ctx, "laci_mutasi", "laci_id", id)),
];
