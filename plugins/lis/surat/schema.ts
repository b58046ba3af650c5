import { id, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const HandOverForm = v.object({ id: id(), kepada: text({ max: 120 }) });
