import type { PlainDate } from "@nadi/platform/format";
import { choice, flag, id, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

/** Each may do all that the ones before it may. */
export const PERAN = { pengamat: "Pengamat", anggota: "Anggota", pemilik: "Pemilik" } as const;
export type Peran = keyof typeof PERAN;

export const WARNA = {
  accent: "Toska",
  info: "Biru",
  success: "Hijau",
  warning: "Kuning",
  danger: "Merah",
  neutral: "Abu-abu",
} as const;

export const PapanForm = v.object({ nama: text({ max: 80 }), keterangan: optional(text()) });
export const AnggotaForm = v.object({ user_id: id(), peran: choice(PERAN) });
export const KolomForm = v.object({ id: optional(id()), nama: text({ max: 40 }), selesai: flag() });
export const LabelForm = v.object({ nama: text({ max: 30 }), warna: choice(WARNA) });

export interface Papan extends v.InferOutput<typeof PapanForm> {
  id: string;
  version: number;
  arsip: boolean;
  /** The user's own. */
  peran: Peran;
}

export type Anggota = v.InferOutput<typeof AnggotaForm> & { nama: string };
export type Label = v.InferOutput<typeof LabelForm> & { id: string };

/** What a card shows on the board. */
export interface KartuFace {
  id: string;
  kolom_id: string | null;
  judul: string;
  petugas_id: string | null;
  petugas: string | null;
  tenggat: PlainDate | null;
  label_ids: string[];
  butir: number;
  butir_selesai: number;
  komentar: number;
  lampiran: number;
}

export interface Kolom {
  id: string;
  nama: string;
  selesai: boolean;
  kartu: KartuFace[];
}

export interface Board extends Papan {
  anggota: Anggota[];
  label: Label[];
  kolom: Kolom[];
}
