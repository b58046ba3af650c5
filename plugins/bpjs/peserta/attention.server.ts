import { registrationHeader } from "@nadi/kunjungan/contract";
import { defineFill, deliverySql, sql } from "@nadi/platform/server";

/** Today's patients whom BPJS has turned down since they registered, while they may still be in the building. */
export default defineFill(registrationHeader, {
  load: async (ctx) => ({
    stuck: await sql<{ id: string; nama: string; message: string }>(
      ctx.db,
      `select distinct on (k.id) k.id, k.nama, o.message
         from kunjungan_ringkas k, lateral ${deliverySql(["bpjs.peserta", "bpjs.pcare"], "k")} o
        where k.cabang_id = ? and k.tanggal = ? and k.status = 'active' and o.status = 'stuck'
          and not exists (select from bpjs_kiriman where subject = k.id and jenis = 'pendaftaran')`,
      [ctx.cabang.id, ctx.today()],
    ),
  }),
});
