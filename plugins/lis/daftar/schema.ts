import { NewPasienForm } from "@nadi/pasien/contract";
import { id, list, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { orderFields } from "../order/schema";

const deskFields = { ...orderFields, pengirim: optional(text({ max: 120 })) };
const walkInFields = { ...deskFields, penjamin_id: optional(id()) };

export const VisitOrderForm = v.object({ ...deskFields, kunjungan_id: id("Pilih kunjungannya") });
export const WalkInForm = v.object({ ...walkInFields, pasien_id: id("Pilih pasiennya") });
export const NewWalkInForm = v.object({ ...NewPasienForm.entries, ...walkInFields });

export const GroupForm = v.object({
  badan_usaha_id: id(),
  pasien_ids: list(id(), { min: 1, max: 1000, required: "Pilih paling sedikit satu peserta" }),
  katalog_ids: orderFields.katalog_ids,
});
