import { defineSourceDocument } from "@nadi/master/contract.server";
import { sql, type Context } from "@nadi/platform/server";
import { PAYOUT_PATH } from "./jasa/schema";
import { kuitansiPath } from "./piutang/schema";

/** A reversing row has no document of its own, so it leads to its original's. */
function originalOf(ctx: Context, table: string, id: string): Promise<{ id: string; nomor: string }[]> {
  return sql(ctx.db, "select coalesce(membatalkan_id, id) as id, nomor from ?? where id = ?", [table, id]);
}

export const sourceDocuments = [
  defineSourceDocument("pembayaran_piutang", async (ctx, sumberId) =>
    (await originalOf(ctx, "pembayaran_piutang", sumberId)).map(({ id, nomor }) => ({
      label: `Kuitansi ${nomor}`,
      path: kuitansiPath(id),
      permission: "tagihan.piutang.read",
      isPrint: true,
    })),
  ),
  defineSourceDocument("pembayaran_jasa", async (ctx, sumberId) =>
    (await originalOf(ctx, "pembayaran_jasa", sumberId)).map(({ id, nomor }) => ({
      label: `Slip jasa ${nomor}`,
      path: `${PAYOUT_PATH}/rincian/${id}`,
      permission: "tagihan.jasa.read",
      isPrint: true,
    })),
  ),
  defineSourceDocument("jasa", async (ctx, id) =>
    (await ctx.db("jasa").where({ id }).pluck<string[]>("tanggal")).map((tanggal) => ({
      label: "Jasa medis hari itu",
      path: `/laporan/jasamedis?tgl_awal=${tanggal}&tgl_akhir=${tanggal}`,
      permission: "tagihan.jasa.read",
    })),
  ),
];
