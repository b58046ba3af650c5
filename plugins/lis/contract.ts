import { defineEvent, defineSlot, defineTopic } from "@nadi/platform/plugin";

export { type Tanda } from "./hasil/tanda";
export type { Orderable } from "./katalog/types";
export { KatalogPicker } from "./order/katalog-picker";
export type { Order as LabOrder, Rilis, Rincian } from "./order/types";
export type { Sampel } from "./sampel/schema";

export const LAB_TAHAP = "laboratorium";

export const labChanged = defineTopic("labChanged");
/** Apart from `labChanged`, so that doctors' screens reload only for this. */
export const labKritisChanged = defineTopic("labKritisChanged");

/** Results were released or withdrawn. */
export const labRilisChanged = defineTopic("labRilisChanged");

export const labOrdered = defineEvent<{ kunjunganId: string; orderId: string }>("lis.ordered");

/** Some of a visit's tests moved on, or were cancelled. */
export const labProgressed = defineEvent<{ kunjunganId: string }>("lis.progressed");

/** `rilisIds` are the new versions. One with `alasan_ralat` corrects an earlier one of the same `item_id`. */
export const labReleased = defineEvent<{ kunjunganId: string; orderId: string; rilisIds: string[] }>(
  "lis.released",
);

/** Released results no longer stand. Their amended versions, if any, follow as `labReleased`. */
export const labRetracted = defineEvent<{
  kunjunganId: string;
  orderId: string;
  rilisIds: string[];
  alasan: string;
}>("lis.retracted");

/** Under the entry grid, when the visit has a culture on the bench. Its fill saves through `recordResult`. */
export const kulturPanel = defineSlot<{ kunjunganId: string; itemIds: string[] }>("lis.kulturPanel");
