import { registrationPanel } from "@nadi/kunjungan/contract";
import { choice, optional } from "@nadi/platform/schema";
import { defineFill } from "@nadi/platform/server";
import * as v from "valibot";
import { setSumber } from "./kontak.server";
import { SUMBER } from "./schema";

export default defineFill(registrationPanel, {
  load: () => ({}),
  form: {
    schema: v.object({ sumber: optional(choice(SUMBER)) }),
    async save(ctx, { sumber }, { pasienId }) {
      if (sumber) await setSumber(ctx, pasienId, sumber);
    },
  },
});
