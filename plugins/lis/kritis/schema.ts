import { choice, id, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";
import type { Who } from "../order/rows";
import type { JENIS_KABAR } from "./jenis";

/** The national indicator: a critical value reaches the doctor within half an hour. */
export const KRITIS_MINUTES = 30;

export const HASIL_PANGGILAN = {
  tersambung: "Tersambung, dan hasilnya dibacakan ulang",
  gagal: "Tidak tersambung",
} as const;

/** Something that an order's requester must be told. */
export interface Kritis extends Who {
  id: string;
  created_at: Date;
  jenis: keyof typeof JENIS_KABAR;
  isi: string;
  kunjungan_id: string;
  pengirim_nama: string;
  lokasi: string;
  /** No analyst has validated the value yet. */
  sementara: boolean;
  diterima_at: Date | null;
  diterima_nama: string | null;
  gugur_at: Date | null;
  panggilan: {
    waktu: string;
    pelapor_nama: string;
    penerima_nama: string;
    tersambung: boolean;
    catatan: string | null;
  }[];
}

export const CallForm = v.object({
  id: id(),
  penerima_nama: text({ max: 120 }),
  hasil: choice(HASIL_PANGGILAN),
  catatan: optional(text({ max: 300 })),
});
