import { defineCheck, sql } from "@nadi/platform/server";

export const gambarCheck = defineCheck("Setiap gambar yang dipakai situs masih ada", async (ctx) => {
  const rows = await sql<{ place: string }>(
    ctx.db,
    `select distinct place from (
       select 'Beranda' as place, concat(beranda, draf) as content from situs
       union all select judul, concat(isi, draf) from situs_halaman
     ) as pages, regexp_matches(content, '(gambar_id": "|sampul_id": "|src=[^ ]*/gambar/)([0-9a-f-]{36})', 'g') as used
     where not exists (select from situs_gambar where id::text = used[2])`,
  );
  return rows.map(({ place }) => place);
});
