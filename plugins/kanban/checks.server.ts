import { defineCheck } from "@nadi/platform/server";

/** Breaches are named by id, because whoever runs the checks need not be a member. */
export const kanbanChecks = [
  defineCheck("Setiap kartu punya tempatnya sendiri, di kolom papannya", async (ctx) =>
    ctx
      .db("papan_kartu as k")
      .join("papan_kolom as c", "c.id", "k.kolom_id")
      .whereRaw(
        `c.papan_id <> k.papan_id or exists (
        select from papan_kartu o where o.kolom_id = k.kolom_id and o.urutan = k.urutan and o.id <> k.id)`,
      )
      .pluck<string[]>("k.id"),
  ),
  defineCheck("Setiap papan punya pemilik", async (ctx) =>
    ctx
      .db("papan")
      .whereRaw("not exists (select from papan_anggota where papan_id = papan.id and peran = 'pemilik')")
      .pluck<string[]>("id"),
  ),
];
