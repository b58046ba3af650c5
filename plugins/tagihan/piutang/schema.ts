import type { PlainDate } from "@nadi/platform/format";
import { choice, date, id, list, optional, rupiah, text } from "@nadi/platform/schema";
import * as v from "valibot";

/** Why part of a debt is closed without money. Each is also the financial line that bears it. */
export const JENIS_SELISIH = {
  selisih_klaim: "Ditolak atau dipotong penjamin",
  beban_bank: "Biaya transfer",
  pph_dibayar_dimuka: "PPh dipotong pembayar",
  kerugian_piutang: "Dihapus, tidak tertagih",
} as const;

export type JenisSelisih = keyof typeof JENIS_SELISIH;

/** What a payment is for: a collecting document, one share outside any, or all such shares of a guarantor. */
const Target = v.object({ untuk: choice(["penagihan", "piutang", "penjamin"]), id: id() });

export type PiutangTarget = v.InferOutput<typeof Target>;

export const PaymentForm = v.object({
  ...Target.entries,
  tanggal: optional(date()),
  jumlah: rupiah(),
  metode_bayar_id: optional(id()),
  potongan: list(v.object({ jenis: choice(JENIS_SELISIH), jumlah: rupiah({ min: 1 }) }), { max: 10 }),
  catatan: optional(text({ max: 300 })),
});

export type PaymentInput = v.InferOutput<typeof PaymentForm>;

export const UndoForm = v.object({ id: id(), alasan: text({ max: 300 }) });

export const WriteOffForm = v.object({ ...UndoForm.entries, jumlah: rupiah({ min: 1 }) });

export interface Pembayaran {
  id: string;
  /** Null when a patient's debt was written off. */
  nomor: string | null;
  tanggal: PlainDate;
  debitur: string;
  penagihan_id: string | null;
  /** The number of the collecting document. */
  dokumen: string | null;
  metode: string | null;
  jumlah: number;
  selisih: number;
  potongan: { jenis: JenisSelisih; jumlah: number }[];
  catatan: string | null;
  alasan_batal: string | null;
}

export const kuitansiPath = (pembayaranId: string): string => `/kasir/piutang/kuitansi/${pembayaranId}`;
