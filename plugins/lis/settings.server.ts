import { defineSetting, type Context } from "@nadi/platform/server";
import type { Istilah } from "./paths";

export const oneSigner = defineSetting<boolean>({
  key: "lis.satu_penanda",
  label: "Satu orang boleh memberi kedua persetujuan hasil laboratorium",
  hint: "Untuk laboratorium tanpa dokter jaga. Setiap pemakaiannya dicatat di jejak audit.",
  default: false,
  scope: "cabang",
});

const swappedWords = defineSetting<boolean>({
  key: "lis.tukar_istilah",
  label: "Analis memverifikasi, dokter memvalidasi",
  hint: "Menukar kedua istilah di layar dan surat hasil. Nama menunya diubah di pengaturan menu.",
  default: false,
});

export const labSettings = [oneSigner, swappedWords];

export function istilahOf(ctx: Context): Istilah {
  return swappedWords.get(ctx)
    ? { analis: "Verifikasi", dokter: "Validasi" }
    : { analis: "Validasi", dokter: "Verifikasi" };
}
