import { formatRupiah } from "@nadi/platform/format";
import { defineCheck, sql } from "@nadi/platform/server";
import { listStandings } from "./komisi/standing.server";

export const affiliatorChecks = [
  defineCheck("Komisi setiap rujukan sesuai dengan tagihannya", async (ctx) =>
    (await listStandings(ctx, {}))
      .filter(({ earned, booked }) => earned !== booked)
      .map(
        ({ id, earned, booked }) =>
          `Rujukan ${id}: tercatat ${formatRupiah(booked)}, seharusnya ${formatRupiah(earned)}`,
      ),
  ),
  defineCheck("Saldo setiap affiliator sama dengan utang komisinya", async (ctx) => {
    const off = await sql<{ nama: string; selisih: number }>(
      ctx.db,
      `select a.nama, sum(jumlah)::bigint as selisih
         from (select affiliator_id, cabang_id, jumlah from komisi
               union all select affiliator_id, cabang_id, -jumlah from pencairan_komisi where status = 'paid'
               union all select ref::uuid, cabang_id, debit - kredit
                           from peristiwa_keuangan, jsonb_to_recordset(baris) as line(pos text, ref text, debit bigint, kredit bigint)
                          where sumber_jenis in ('komisi', 'pencairan_komisi') and pos = 'utang_komisi') moves
         join affiliator a on a.id = affiliator_id
        group by a.id, a.nama, cabang_id having sum(jumlah) <> 0`,
    );
    return off.map(({ nama, selisih }) => `${nama}: selisih ${formatRupiah(selisih)}`);
  }),
];
