import { flag, id, list, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const orderFields = {
  /** Ids of panels and of single tests. */
  katalog_ids: list(id(), { min: 1, max: 100, required: "Pilih paling sedikit satu pemeriksaan" }),
  keterangan: optional(text({ max: 1000 })),
  cito: flag(),
};

export const OrderForm = v.object({
  kunjungan_id: id(),
  ...orderFields,
  /** The patient waits for the results, and then comes back to the doctor. */
  kembali: flag(),
  /** Where the patient is, such as a ward and bed. The visit's poli by default. */
  lokasi: optional(text({ max: 120 })),
});
