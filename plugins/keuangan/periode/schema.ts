import { date, text } from "@nadi/platform/schema";
import * as v from "valibot";

/** `sampai` is any day of the month. */
export const CloseForm = v.object({ sampai: date() });

export const ReopenForm = v.object({ sampai: date(), alasan: text({ required: "Alasan wajib diisi" }) });
