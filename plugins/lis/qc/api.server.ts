import { defineApi } from "@nadi/platform/server";
import { listFailures } from "./hold.server";
import { listKontrol } from "./kontrol.server";
import { enterRuns, listLatestRuns } from "./run.server";
import { RunsForm } from "./schema";

export const qcApi = [
  defineApi({
    method: "GET",
    path: "lab/qc",
    summary: "Lot kontrol, nilai terakhirnya, dan kontrol yang ditolak",
    access: "lis.read",
    handle: async (ctx) => ({
      data: {
        lot: await listKontrol(ctx),
        terakhir: await listLatestRuns(ctx),
        ditolak: await listFailures(ctx),
      },
    }),
  }),
  defineApi({
    method: "POST",
    path: "lab/qc",
    summary: "Catat nilai kontrol",
    access: "lis.qc",
    status: 201,
    input: RunsForm,
    handle: async (ctx, input) => ({ data: await enterRuns(ctx, input) }),
  }),
];
