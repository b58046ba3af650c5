import { defineCheck, sql, type Context } from "@nadi/platform/server";
import { isKeepingBooks } from "./periode/pembukuan.server";
import { unpostedEvents } from "./posting/catch-up.server";

async function breaches(ctx: Context, query: string): Promise<string[]> {
  return (await sql<{ breach: string }>(ctx.db, query)).map(({ breach }) => breach);
}

export const bookChecks = [
  defineCheck("Setiap jurnal seimbang dan sama dengan peristiwanya", (ctx) =>
    breaches(
      ctx,
      `select nomor as breach from jurnal j
         left join (select jurnal_id, sum(debit) as debit, sum(kredit) as kredit from jurnal_baris group by 1) b
           on b.jurnal_id = j.id
         left join peristiwa_keuangan e on e.id = j.peristiwa_id
        where (b.debit, b.kredit) is distinct from (total, total)
           or total <> (select sum(line.debit) from jsonb_to_recordset(e.baris) as line(debit bigint))`,
    ),
  ),
  defineCheck("Setiap peristiwa keuangan sudah dijurnal", async (ctx) =>
    (await isKeepingBooks(ctx)) ? unpostedEvents(ctx).limit(100).pluck<string[]>("keterangan") : [],
  ),
  defineCheck("Ringkasan harian sama dengan baris jurnal", (ctx) =>
    breaches(
      ctx,
      `select format('%s pada %s', kode, tanggal) as breach
         from (select tanggal, cabang_id, akun_id, pos, sifat, debit, kredit, baris from mutasi_harian
               union all
               select tanggal, cabang_id, akun_id, pos, sifat, -debit, -kredit, -1 from jurnal_baris) sides
         join akun on akun.id = akun_id
        group by tanggal, cabang_id, kode, pos, sifat having (sum(debit), sum(kredit), sum(baris)) <> (0, 0, 0)`,
    ),
  ),
  defineCheck("Total tiap akun sama dengan ringkasan harian", (ctx) =>
    breaches(
      ctx,
      `select kode as breach
         from (select cabang_id, akun_id, pos, sifat, debit, kredit, baris from mutasi_total
               union all
               select cabang_id, akun_id, pos, sifat, -debit, -kredit, -baris from mutasi_harian) sides
         join akun on akun.id = akun_id
        group by cabang_id, kode, pos, sifat having (sum(debit), sum(kredit), sum(baris)) <> (0, 0, 0)`,
    ),
  ),
];
