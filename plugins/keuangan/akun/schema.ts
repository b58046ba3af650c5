import { choice, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { KELOMPOK, type Kelompok } from "./kelompok";

export const AkunForm = v.object({
  kode: v.pipe(
    text({ max: 20 }),
    v.regex(/^[A-Za-z\d][\w.-]*$/, "Pakai angka, huruf, titik atau tanda hubung"),
  ),
  nama: text({ max: 100 }),
  kelompok: choice(KELOMPOK),
});

export interface Akun {
  id: string;
  kode: string;
  nama: string;
  kelompok: Kelompok;
  bawaan: string | null;
  aktif: boolean;
}

export interface AkunOption {
  id: string;
  label: string;
}

export const akunLabel = ({ kode, nama }: Pick<Akun, "kode" | "nama">): string => `${kode} ${nama}`;

export const toAkunOption = (akun: Akun): AkunOption => ({ id: akun.id, label: akunLabel(akun) });
