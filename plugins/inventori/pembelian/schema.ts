import { choice, date, decimal, expiry, id, list, optional, rupiah, text } from "@nadi/platform/schema";
import * as v from "valibot";

const percent = (): ReturnType<typeof decimal> => decimal({ max: 100, places: 2 });
const packs = (): ReturnType<typeof decimal> => decimal({ max: 1e6 });

export const PembelianForm = v.object({
  supplier: text({ max: 120, required: "Supplier tidak boleh kosong" }),
  no_faktur: text({ max: 60 }),
  tanggal: date(),
  jatuh_tempo: optional(date()),
  lokasi_id: optional(id()),
  /** On the whole invoice: 100 or less is a percentage, more is an amount. */
  diskon: optional(decimal({ places: 2 })),
  ppn_persen: optional(percent()),
  lines: list(
    v.object({
      varian_id: id(),
      satuan: text({ max: 30 }),
      qty: packs(),
      bonus: optional(packs()),
      harga: decimal({ places: 2 }),
      diskon_persen: optional(percent()),
      diskon2_persen: optional(percent()),
      batch: optional(text({ max: 60 })),
      kedaluwarsa: optional(expiry()),
    }),
    { min: 1, max: 200, required: "Tambahkan paling sedikit satu produk" },
  ),
});

export type PembelianInput = v.InferOutput<typeof PembelianForm>;

/** Each is also the financial line that the money moves on. */
export const CARA_BAYAR = { bank: "Transfer bank", kas: "Tunai" } as const;

export const BayarForm = v.object({
  jumlah: rupiah({ min: 1 }),
  cara: choice(CARA_BAYAR),
  /** For a transfer: the payment method whose bank account it left. */
  metode_bayar_id: optional(id()),
  /** Today by default. */
  tanggal: optional(date()),
  catatan: optional(text()),
});

type Bayar = v.InferOutput<typeof BayarForm>;

export type BayarInput = Pick<Bayar, "jumlah" | "cara" | "catatan"> & Partial<Bayar>;
