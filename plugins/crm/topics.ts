import { defineTopic } from "@nadi/platform/plugin";

export const kampanyeChanged = defineTopic("kampanyeChanged");
export const keluhanChanged = defineTopic("keluhanChanged");
