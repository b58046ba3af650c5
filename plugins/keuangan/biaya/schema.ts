import { id, optional, rupiah, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { jurnalHead, lampiran } from "../jurnal/schema";

export const KategoriForm = v.object({ nama: text({ max: 80 }), akun_id: id() });

export type Kategori = v.InferOutput<typeof KategoriForm> & {
  id: string;
  version: number;
  aktif: boolean;
  akun: string;
};

export const BiayaInput = v.object({
  ...jurnalHead,
  kategori_biaya_id: id(),
  jumlah: rupiah({ min: 1 }),
  akun_kas_id: id(),
  pihak: optional(text({ max: 120 })),
});

export const BiayaForm = v.object({ ...BiayaInput.entries, lampiran: optional(lampiran()) });
