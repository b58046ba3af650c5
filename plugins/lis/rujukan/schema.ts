import { id } from "@nadi/platform/schema";
import * as v from "valibot";
import { ItemsForm } from "../hasil/schema";

export const SendOutForm = v.object({ ...ItemsForm.entries, faskes_id: id("Pilih laboratorium tujuan") });

export const RUJUKAN_TABS = { menunggu: "Menunggu hasil", selesai: "Hasil sudah masuk" } as const;
