import { id, text } from "@nadi/platform/schema";
import { form } from "@nadi/platform/server";
import * as v from "valibot";
import { enterRuns, recordRemedy, voidRun } from "./run.server";
import { RemedyForm, RunsForm } from "./schema";

const access = { permission: "lis.qc" };

/** Shared by the bench and the chart. */
export const qcActions = {
  enterRuns: form(
    RunsForm,
    async (ctx, input) => {
      const statuses = await enterRuns(ctx, input);
      const rejected = statuses.filter((status) => status === "reject").length;
      return {
        message: `${statuses.length} nilai kontrol dicatat${rejected > 0 ? `, ${rejected} ditolak` : ""}.`,
      };
    },
    access,
  ),
  remedy: form(
    RemedyForm,
    (ctx, input) =>
      recordRemedy(ctx, input.id, input.tindakan).then(() => ({ message: "Tindakan dicatat." })),
    access,
  ),
  voidRun: form(
    v.object({ id: id(), alasan: text({ max: 500 }) }),
    (ctx, input) =>
      voidRun(ctx, input.id, input.alasan).then(() => ({ message: "Nilai kontrol dibatalkan." })),
    access,
  ),
};
