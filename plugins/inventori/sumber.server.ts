import { defineSourceDocument, type SourceDocument } from "@nadi/master/contract.server";
import { sql, type Context } from "@nadi/platform/server";
import { bhpPath, kartuPath, pembelianPath, returPrintPath, selisihPath, transferPath } from "./paths";

interface Numbered {
  id: string;
  nomor: string;
}

const PURCHASES = "inventori.pembelian.read";
const STOCK = "inventori.stok.read";
const MOST_CARDS = 10;

/** The documents by their kind of source, which is also their table. */
const DOCUMENTS: Record<string, (row: Numbered) => SourceDocument> = {
  pembelian: ({ id, nomor }) => ({
    label: `Pembelian ${nomor}`,
    path: pembelianPath(id),
    permission: PURCHASES,
  }),
  retur_supplier: ({ id, nomor }) => ({
    label: `Nota retur ${nomor}`,
    path: returPrintPath(id),
    permission: PURCHASES,
    isPrint: true,
  }),
  opname: (row) => ({ label: `Stok opname ${row.nomor}`, path: selisihPath(row), permission: STOCK }),
  transfer_stok: ({ id, nomor }) => ({
    label: `Transfer ${nomor}`,
    path: transferPath(id),
    permission: STOCK,
  }),
  pengeluaran_bhp: ({ nomor }) => ({
    label: `Pengeluaran BHP ${nomor}`,
    path: bhpPath(nomor),
    permission: STOCK,
  }),
};

async function documentsOf(ctx: Context, jenis: string, id: string): Promise<SourceDocument[]> {
  const describe = DOCUMENTS[jenis];
  return describe ? (await ctx.db(jenis).where({ id }).select<Numbered[]>("id", "nomor")).map(describe) : [];
}

/** A movement without a document here, such as a sale or a write-off, shows on its items' stock cards. */
async function documentsOfMovement(ctx: Context, id: string): Promise<SourceDocument[]> {
  const [movement] = await sql<Record<"sumber_jenis" | "sumber_id" | "tanggal", string>>(
    ctx.db,
    "select sumber_jenis, sumber_id, tanggal from stok_gerakan where id = ?",
    [id],
  );
  if (!movement) return [];
  const { sumber_jenis, sumber_id, tanggal } = movement;
  const own = await documentsOf(ctx, sumber_jenis, sumber_id);
  if (own.length > 0) return own;
  const items = await sql<{ id: string; nama: string }>(
    ctx.db,
    "select id, nama from produk_jual where id in (select varian_id from stok_mutasi where gerakan_id = ?) order by nama limit ?",
    [id, MOST_CARDS],
  );
  return items.map((item) => ({
    label: `Kartu stok ${item.nama}`,
    path: `${kartuPath(item.id)}&tgl_awal=${tanggal}&tgl_akhir=${tanggal}`,
    permission: STOCK,
  }));
}

export const sourceDocuments = [
  ...Object.keys(DOCUMENTS).map((jenis) =>
    defineSourceDocument(jenis, (ctx, id) => documentsOf(ctx, jenis, id)),
  ),
  defineSourceDocument("stok_gerakan", documentsOfMovement),
  defineSourceDocument("pembelian_bayar", async (ctx, id) => {
    const [pembelianId] = await ctx.db("pembelian_bayar").where({ id }).pluck<string[]>("pembelian_id");
    return pembelianId ? documentsOf(ctx, "pembelian", pembelianId) : [];
  }),
];
