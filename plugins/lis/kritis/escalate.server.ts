import { defineJob } from "@nadi/platform/server";
import { labKritisChanged } from "../contract";

/** Wakes the doctors' open screens when a critical value's half hour is up, so that it reaches them all. */
export const escalateJob = defineJob<object>({
  name: "lis.escalate",
  label: "Teruskan nilai kritis yang belum diterima",
  run: ({ transact }) => transact((ctx) => ctx.publish(labKritisChanged)),
});
