import { fileUrl, orNotFound, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { readableBranches } from "../scope.server";
import type { Baris, Jurnal, Lampiran } from "./schema";

/** Rows of `Jurnal`, from `jurnal as j`. */
export function jurnalQuery(ctx: Context): Knex.QueryBuilder {
  return ctx
    .db("jurnal as j")
    .select("j.id", "j.nomor", "j.tanggal", "j.jenis", "j.keterangan", "j.pihak", "j.referensi", "j.total")
    .select("j.cabang_id", "j.kategori_biaya_id", "j.peristiwa_id", "j.membalik_id")
    .select(
      ctx.db.raw(`(select nama from cabang where id = j.cabang_id) as cabang,
                  (select kode from cabang where id = j.cabang_id) as kode_cabang,
                  (select nama from kategori_biaya where id = j.kategori_biaya_id) as kategori,
                  (select nomor from jurnal where membalik_id = j.id) as dibalik_oleh`),
    );
}

/** A journal of a branch that the user does not work in is not found. */
export async function getJurnal(ctx: Context, key: { id: string } | { nomor: string }): Promise<Jurnal> {
  const cabangIds = (await readableBranches(ctx)).map(({ id }) => id);
  return orNotFound<Jurnal>(
    jurnalQuery(ctx).where(key).whereIn("cabang_id", cabangIds),
    "Jurnal tidak ditemukan.",
  );
}

/** Those of a kind, on one day, that are neither reversed nor reversals. */
export function listStanding(
  ctx: Context,
  where: Partial<Pick<Jurnal, "jenis" | "tanggal" | "cabang_id">>,
): Promise<Jurnal[]> {
  return jurnalQuery(ctx)
    .where({ ...where, membalik_id: null })
    .whereRaw("not exists (select from jurnal where membalik_id = j.id)")
    .orderBy("id") as Promise<Jurnal[]>;
}

export function listBaris(ctx: Context, jurnalIds: string[]): Promise<Baris[]> {
  return ctx
    .db("jurnal_baris as b")
    .join("akun", "akun.id", "b.akun_id")
    .whereIn("jurnal_id", jurnalIds)
    .orderBy("b.id")
    .select<Baris[]>("b.id", "jurnal_id", "akun_id", "kode", "nama", "debit", "kredit", "pos", "catatan");
}

export async function listLampiran(ctx: Context, jurnalIds: string[]): Promise<Lampiran[]> {
  const rows = await ctx
    .db("jurnal_lampiran as l")
    .join("file", "file.id", "l.file_id")
    .whereIn("jurnal_id", jurnalIds)
    .orderBy("l.id")
    .select<{ jurnal_id: string; file_id: string; nama: string }[]>("jurnal_id", "file_id", "nama");
  return rows.map(({ file_id, ...row }) => ({ ...row, url: fileUrl(file_id) }));
}
