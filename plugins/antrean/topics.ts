import { defineTopic } from "@nadi/platform/plugin";

export const tiketChanged = defineTopic("antrean.tiketChanged");
export const slidesChanged = defineTopic("antrean.slidesChanged");
export const numberCalled = defineTopic("antrean.numberCalled", { isUrgent: true });
