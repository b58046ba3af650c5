import { date } from "@nadi/platform/schema";
import * as v from "valibot";

export const BirthDateForm = v.object({ tgl_lahir: date() });
