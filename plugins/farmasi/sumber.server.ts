import { defineSourceDocument } from "@nadi/master/contract.server";
import { sql } from "@nadi/platform/server";
import { prosesPath, unitDosePath } from "./paths";

export const sourceDocument = defineSourceDocument("stok_gerakan", async (ctx, movementId) => {
  const prescriptions = await sql<{ id: string; nomor: string; kunjungan_id: string | null }>(
    ctx.db,
    `select resep.id, resep.nomor, resep.kunjungan_id from stok_gerakan g
       left join resep_item item on item.id = g.sumber_id
       join resep on resep.id = case when item.id is null then g.sumber_id else item.resep_id end where g.id = ?`,
    [movementId],
  );
  const visits = await ctx
    .db("stok_gerakan as g")
    .join("dosis_keluar as d", "d.id", "g.sumber_id")
    .where("g.id", movementId)
    .pluck<string[]>("d.kunjungan_id");
  return [
    ...prescriptions.map(({ id, nomor, kunjungan_id }) => ({
      label: `Resep ${nomor}`,
      path: prosesPath(kunjungan_id, id),
    })),
    ...visits.map((id) => ({ label: "Dosis unit", path: unitDosePath(id) })),
  ].map((document) => ({ ...document, permission: "farmasi.read" }));
});
