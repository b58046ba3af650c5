import { OPEN_STATUSES, worklistActions } from "@nadi/kunjungan/contract";
import { pickWorklist } from "@nadi/kunjungan/contract.server";
import { id, text } from "@nadi/platform/schema";
import { defineFill, form } from "@nadi/platform/server";
import * as v from "valibot";
import { callKunjungan } from "./panggilan.server";

export default defineFill(worklistActions, {
  async load(ctx, { tahap }) {
    const open = await pickWorklist(ctx, { tahap, statuses: OPEN_STATUSES }, [
      "id",
      "alasan_susulan",
      "tanpa_antrean",
    ]);
    const callable = open
      .filter((visit) => !visit.alasan_susulan && !visit.tanpa_antrean)
      .map(({ id }) => id);
    const called = await ctx
      .db("panggilan")
      .where({ cabang_id: ctx.cabang.id, tanggal: ctx.today(), tahap })
      .distinct()
      .whereRaw("kunjungan_id = any(?)", [callable])
      .pluck<string[]>("kunjungan_id");
    return { callable, called };
  },
  actions: {
    call: form(v.object({ kunjunganId: id(), tahap: text() }), async (ctx, { kunjunganId, tahap }) => {
      const { no_antrean, tujuan } = await callKunjungan(ctx, kunjunganId, tahap);
      return { message: `${no_antrean} dipanggil ke ${tujuan}.` };
    }),
  },
});
