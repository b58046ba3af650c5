import { defineFill, form } from "@nadi/platform/server";
import { kulturPanel } from "../contract";
import { itemQuery } from "../order/query.server";
import { KulturForm, type Kultur } from "./kultur";
import { editionOf, incubationDay, saveKultur } from "./kultur.server";
import { listAntibiotik, listOrganisme } from "./master.server";

export default defineFill(kulturPanel, {
  async load(ctx, { itemIds }) {
    const items = await itemQuery(ctx).whereIn("i.id", itemIds);
    if (items.length === 0) return null;
    const saved = await ctx
      .db("lab_kultur")
      .whereIn(
        "hasil_id",
        items.flatMap(({ hasil_id }) => hasil_id ?? []),
      )
      .select<Kultur[]>("hasil_id", "pertumbuhan", "gram", "isolat");
    return {
      cultures: items.map((item) => {
        const { id, nama, barcode, hasil_id, catatan } = item;
        const kultur = saved.find((each) => each.hasil_id === hasil_id) ?? null;
        return { id, nama, barcode, hasil_id, catatan, kultur, hari: incubationDay(ctx, item) };
      }),
      masters: {
        drugs: await listAntibiotik(ctx),
        organisms: await listOrganisme(ctx),
        edition: editionOf(ctx),
      },
    };
  },
  actions: {
    save: form(KulturForm, async (ctx, input) => {
      await saveKultur(ctx, input);
      return { message: input.sementara ? "Hasil sementara disimpan." : "Hasil akhir kultur disimpan." };
    }),
  },
});
