import { registrationPanel } from "@nadi/kunjungan/contract";
import { optional, text } from "@nadi/platform/schema";
import { defineFill } from "@nadi/platform/server";
import * as v from "valibot";
import { referKunjungan } from "./rujukan.server";

export default defineFill(registrationPanel, {
  load: async (ctx) => ((await ctx.db("affiliator").where({ status: "active" }).first("id")) ? {} : null),
  form: {
    schema: v.object({ kode: optional(text({ max: 20 })) }),
    async save(ctx, { kode }, { kunjunganId }) {
      if (kode) await referKunjungan(ctx, kode, kunjunganId);
    },
  },
});
