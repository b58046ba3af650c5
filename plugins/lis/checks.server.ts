import { defineCheck } from "@nadi/platform/server";
import { CHARGE_SOURCE } from "./order/order.server";

export const labChecks = [
  defineCheck("Hasil laboratorium yang dirilis sama dengan versi yang berlaku", async (ctx) =>
    ctx
      .db("lab_item_ringkas as i")
      .leftJoin("lab_rilis as r", "r.id", "i.rilis_id")
      .where("i.status", "released")
      .whereRaw("(i.nilai, i.tanda, i.verifikator_id) is distinct from (r.nilai, r.tanda, r.verifikator_id)")
      .pluck<string[]>("nomor"),
  ),
  defineCheck("Hasil laboratorium yang berlaku tercetak di surat terbarunya", async (ctx) =>
    ctx
      .db("lab_item_ringkas as i")
      .joinRaw(
        "left join lateral (select rilis_ids from lab_surat where order_id = i.order_id order by versi desc limit 1) u on true",
      )
      .whereRaw("i.rilis_id is not null and not coalesce(i.rilis_id = any(u.rilis_ids), false)")
      .pluck<string[]>("nomor"),
  ),
  defineCheck("Pemeriksaan laboratorium dikerjakan tepat bila tabungnya sudah diterima", async (ctx) =>
    ctx
      .db("lab_item as i")
      .join("lab_sampel as s", "s.id", "i.sampel_id")
      .whereNot("i.status", "cancelled")
      .whereRaw(
        "s.status <> all(case when i.status = 'ordered' then array['pending', 'collected'] else array['received'] end)",
      )
      .pluck<string[]>("barcode"),
  ),
  defineCheck("Pemeriksaan laboratorium yang batal tidak ditagih", async (ctx) =>
    ctx
      .db("lab_baris as l")
      .join("biaya as b", "b.sumber_id", "l.id")
      .where("b.sumber_jenis", CHARGE_SOURCE)
      .whereNotNull("l.alasan_batal")
      .whereNot("b.status", "removed")
      .pluck<string[]>("l.nama"),
  ),
];
