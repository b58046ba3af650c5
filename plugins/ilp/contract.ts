import { defineTopic } from "@nadi/platform/plugin";

export const ilpChanged = defineTopic("ilpChanged");
