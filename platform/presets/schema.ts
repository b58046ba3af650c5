import * as v from "valibot";
import { text } from "../schema";

export const PresetForm = v.object({ preset: text({ required: "Pilih salah satu paket" }) });
