import { defineTopic } from "@nadi/platform/plugin";

export const jurnalChanged = defineTopic("jurnalChanged");
