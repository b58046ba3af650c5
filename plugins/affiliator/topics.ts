import { defineTopic } from "@nadi/platform/plugin";

export const affiliatorChanged = defineTopic("affiliatorChanged");
