import type { Context } from "@nadi/platform/server";
import type { Item } from "../order/types";

/** By item id, what an analyzer sent for that test that waits in the inbox. `++++` or `LL` may be a critical value. */
export async function findWaitingValues(ctx: Context, items: Item[]): Promise<Map<string, string>> {
  const rows = await ctx
    .db("lab_kiriman as b")
    .join("lab_alat_kode as c", { "c.alat_id": "b.alat_id", "c.kode": "b.kode" })
    .join("lab_alat as a", "a.id", "b.alat_id")
    .join("lab_item_ringkas as i", { "i.barcode": "b.sampel", "i.tes_id": "c.tes_id" })
    .where({ "b.status": "waiting", "b.kontrol": false })
    .whereIn(
      "i.id",
      items.map(({ id }) => id),
    )
    .orderBy("b.diterima_at")
    .select<{ id: string; nama: string; nilai: string; satuan: string }[]>(
      "i.id",
      "a.nama",
      "b.nilai",
      "b.satuan",
    );
  return new Map(
    rows.map(({ id, nama, nilai, satuan }) => [id, `${nama} mengirim ${nilai} ${satuan}`.trim()]),
  );
}
