import type { PlainDate } from "@nadi/platform/format";
import { choice, date, id, optional, rupiah, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const POS_LAMA = { piutang_lama: "Piutang", utang_lama: "Utang" } as const;

export type PosLama = keyof typeof POS_LAMA;

export const DokumenLamaForm = v.object({
  pos: choice(POS_LAMA),
  pihak: text({ max: 120 }),
  nomor: text({ max: 60 }),
  tanggal: date(),
  jatuh_tempo: optional(date()),
  /** What was left of it when the books opened. */
  jumlah: rupiah({ min: 1 }),
});

export type DokumenLamaInput = v.InferOutput<typeof DokumenLamaForm>;

export const PelunasanLamaForm = v.object({
  id: id(),
  tanggal: date(),
  /** Cash or a bank, or the account that bears what is closed without money. */
  akun_id: id(),
  jumlah: rupiah({ min: 1 }),
  referensi: optional(text({ max: 60 })),
});

export const BatalLamaForm = v.object({ id: id(), alasan: text({ required: "Alasan wajib diisi" }) });

export interface DokumenLama extends DokumenLamaInput {
  id: string;
  sisa: number;
  alasan_batal: string | null;
}

/** Its `id` is its journal's. */
export interface MutasiLama {
  id: string;
  nomor: string;
  tanggal: PlainDate;
  keterangan: string;
  jumlah: number;
  /** A payment that has not been reversed. */
  isStandingPayment: boolean;
}
