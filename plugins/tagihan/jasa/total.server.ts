import { defineCheck, sql } from "@nadi/platform/server";

export const feeTotalCheck = defineCheck("Total jasa sama dengan rinciannya", async (ctx) => {
  const wrong = await sql<{ nama: string }>(
    ctx.db,
    `select (select nama from karyawan where id = karyawan_id)
       from (select cabang_id, karyawan_id, dasar, jumlah from jasa
             union all select cabang_id, karyawan_id, -dasar, -jumlah from jasa_total) sides
      group by cabang_id, karyawan_id having sum(dasar) <> 0 or sum(jumlah) <> 0`,
  );
  return wrong.map(({ nama }) => `Total jasa ${nama} berbeda dari rinciannya`);
});
