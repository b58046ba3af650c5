import { choice, id, list, optional, text } from "@nadi/platform/schema";
import { defineApi, ListQuery, wholePage } from "@nadi/platform/server";
import { KELAS_RAWAT } from "@nadi/tagihan/contract";
import * as v from "valibot";
import { listItems } from "./catalogue.server";
import { JENIS_ITEM } from "./item";

export const catalogueApi = [
  defineApi({
    method: "GET",
    path: "kasir/katalog",
    summary: "Katalog kasir, dengan harga yang berlaku",
    access: "kasir.sell",
    input: v.object({
      jenis: v.optional(choice(JENIS_ITEM), "obat"),
      filter: ListQuery.entries.filter,
      penjamin_id: optional(id()),
      kelas: optional(choice(KELAS_RAWAT)),
    }),
    async handle(ctx, { penjamin_id, kelas, ...wanted }) {
      return wholePage(await listItems(ctx, wanted, { penjaminId: penjamin_id, kelas }));
    },
  }),
  defineApi({
    method: "GET",
    path: "kasir/harga",
    summary: "Harga item di keranjang, menurut id yang dipisah koma",
    access: "kasir.sell",
    input: v.object({
      ids: v.pipe(
        text({ max: 20_000 }),
        v.transform((ids): unknown => ids.split(",")),
        list(id()),
      ),
    }),
    handle: async (ctx, { ids }) => ({ data: await listItems(ctx, { ids }) }),
  }),
];
