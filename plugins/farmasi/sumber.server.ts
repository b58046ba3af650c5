import { defineSourceDocument } from "@nadi/master/contract.server";
import { sql } from "@nadi/platform/server";
import { prosesPath } from "./paths";

export const sourceDocument = defineSourceDocument("stok_gerakan", async (ctx, movementId) => {
  const prescriptions = await sql<{ id: string; nomor: string; kunjungan_id: string | null }>(
    ctx.db,
    `select resep.id, resep.nomor, resep.kunjungan_id from stok_gerakan g
       left join resep_item item on item.id = g.sumber_id
       join resep on resep.id = coalesce(item.resep_id, g.sumber_id) where g.id = ?`,
    [movementId],
  );
  return prescriptions.map(({ id, nomor, kunjungan_id }) => ({
    label: `Resep ${nomor}`,
    path: prosesPath(kunjungan_id, id),
    permission: "farmasi.read",
  }));
});
