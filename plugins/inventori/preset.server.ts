import { defineChecklistStep, definePresetPart, hasRows } from "@nadi/platform/server";
import * as v from "valibot";
import { addStarterObat } from "./produk/add-starter-obat.server";

export const inventoriPreset = [
  definePresetPart(v.object({ obat: v.boolean() }), async (ctx, { obat }) => ({
    obat: obat ? await addStarterObat(ctx) : 0,
  })),
  defineChecklistStep({
    label: "Catat stok obat",
    hint: "Tekan Batch pada tiap obat, atau Impor sekaligus. Obat tanpa stok tidak dapat dibayar atau diserahkan.",
    path: "/admin/produk/list",
    order: 48,
    isDone: (ctx) => hasRows(ctx, "stok_mutasi"),
  }),
];
