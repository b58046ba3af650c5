import { defineApi } from "@nadi/platform/server";
import { getSampel, receiveSampel } from "./sampel.server";
import { SampelForm } from "./schema";
import { listSampel, SampelQuery } from "./worklist.server";

export const lingkunganApi = [
  defineApi({
    method: "GET",
    path: "lab/lingkungan",
    summary: "Daftar sampel lingkungan dan hasilnya",
    access: "lis.read",
    input: SampelQuery,
    handle: listSampel,
  }),
  defineApi({
    method: "POST",
    path: "lab/lingkungan",
    summary: "Terima sampel lingkungan",
    access: "lis.lingkungan.write",
    status: 201,
    input: SampelForm,
    handle: async (ctx, input) => ({ data: await getSampel(ctx, await receiveSampel(ctx, input)) }),
  }),
];
