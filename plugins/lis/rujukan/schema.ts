import { file, id, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { ItemsForm } from "../hasil/schema";

export const SendOutForm = v.object({ ...ItemsForm.entries, faskes_id: id("Pilih laboratorium tujuan") });

export const RUJUKAN_TABS = { menunggu: "Menunggu hasil", selesai: "Hasil sudah masuk" } as const;

export const LAMPIRAN_MEGABYTES = 10;
export const LAMPIRAN_BODY_BYTES = (LAMPIRAN_MEGABYTES + 1) * 1024 * 1024;

export const LampiranForm = v.object({
  order_id: id(),
  faskes_id: id(),
  berkas: file({ accept: ["pdf", "jpg", "png", "webp"], maxMegabytes: LAMPIRAN_MEGABYTES }),
});

export const WithdrawLampiranForm = v.object({ id: id(), alasan: text({ max: 500 }) });

/** An outside lab's own report. */
export interface Lampiran {
  id: string;
  order_id: string;
  faskes_id: string;
  faskes_nama: string;
  url: string;
  /** Every test that was sent there is released, so those who see only released results may open it. */
  dirilis: boolean;
}
