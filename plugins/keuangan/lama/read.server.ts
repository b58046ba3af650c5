import type { SourceDocument } from "@nadi/master/contract.server";
import { orNotFound, sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { lamaPath } from "../paths";
import type { DokumenLama, MutasiLama } from "./schema";

/** Rows of `DokumenLama` in the current branch. */
export function dokumenLamaQuery(ctx: Context): Knex.QueryBuilder {
  const rows = ctx
    .db("dokumen_lama as d")
    .where({ cabang_id: ctx.cabang.id })
    .select("id", "pos", "pihak", "nomor", "tanggal", "jatuh_tempo", "jumlah", "alasan_batal")
    .select(
      ctx.db.raw("(select sum(jumlah)::bigint from dokumen_lama_mutasi where dokumen_id = d.id) as sisa"),
    );
  return ctx.db.from(rows.as("dokumen")).select("*");
}

export function getDokumenLama(ctx: Context, id: string): Promise<DokumenLama> {
  return orNotFound<DokumenLama>(
    dokumenLamaQuery(ctx).where({ id }),
    "Dokumen tidak ditemukan di cabang ini.",
  );
}

/** The first is the document's own entry. */
export function listMutasiLama(ctx: Context, dokumenId: string): Promise<MutasiLama[]> {
  return sql(
    ctx.db,
    `select j.id, j.nomor, m.tanggal, j.keterangan, m.jumlah,
            j.jenis = 'pelunasan_lama' and j.membalik_id is null
              and not exists (select from jurnal where membalik_id = j.id) as "isStandingPayment"
       from dokumen_lama_mutasi m join jurnal j on j.id = m.jurnal_id where dokumen_id = ? order by m.id`,
    [dokumenId],
  );
}

/** The document that a journal entered or settled, if it is one of these. */
export async function oldDocumentOf(ctx: Context, jurnalId: string): Promise<SourceDocument[]> {
  const found = await sql<{ id: string; nomor: string }>(
    ctx.db,
    "select d.id, d.nomor from dokumen_lama d join dokumen_lama_mutasi m on m.dokumen_id = d.id where jurnal_id = ?",
    [jurnalId],
  );
  return found.map(({ id, nomor }) => ({
    label: `Dokumen lama ${nomor}`,
    path: lamaPath(id),
    permission: "keuangan.read",
  }));
}
