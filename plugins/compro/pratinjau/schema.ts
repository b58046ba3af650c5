import { choice, optional } from "@nadi/platform/schema";
import * as v from "valibot";
import { BerandaInput } from "../beranda/schema";
import { JENIS_HALAMAN, NaskahInput } from "../halaman/schema";
import { SettingForm } from "../situs/schema";

/** What is being edited, to be laid over what is stored. With `halaman` it shows that, or else the home page. */
export const PreviewInput = v.object({
  beranda: optional(BerandaInput),
  tampilan: optional(v.pick(SettingForm, ["tema", "warna"])),
  halaman: optional(v.object({ ...NaskahInput.entries, jenis: choice(JENIS_HALAMAN) })),
});
