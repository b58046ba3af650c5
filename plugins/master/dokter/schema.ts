import { date, id, list, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const DokterForm = v.object({
  nama: text({ max: 100, required: "Nama dokter tidak boleh kosong" }),
  spesialisasi: optional(text({ max: 60 })),
  no_sip: optional(text({ max: 60 })),
  sip_berlaku: optional(date()),
  user_id: optional(id()),
  poli_ids: list(id()),
});
