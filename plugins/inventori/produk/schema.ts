import { Big, type Decimal } from "@nadi/platform/format";
import {
  choice,
  decimal,
  expiry,
  flag,
  id,
  list,
  optional,
  quantity,
  rupiah,
  text,
} from "@nadi/platform/schema";
import * as v from "valibot";
import { GOLONGAN, SATUAN_KEKUATAN } from "../contract";

export const RUTE = { oral: "Diminum (etiket putih)", luar: "Tidak diminum (etiket biru)" } as const;
export const WARNA = [
  "Putih",
  "Hitam",
  "Abu-abu",
  "Merah",
  "Merah muda",
  "Oranye",
  "Kuning",
  "Hijau",
  "Biru",
  "Ungu",
  "Cokelat",
  "Krem",
  "Emas",
  "Perak",
  "Bening",
];

const unit = (): ReturnType<typeof text> =>
  v.pipe(
    text({ max: 30, required: "Wajib dipilih" }),
    v.transform((typed) => typed.toLowerCase()),
  );

export const ProdukForm = v.object({
  nama: text({ max: 160, required: "Nama produk tidak boleh kosong" }),
  golongan: choice(GOLONGAN),
  bentuk: optional(text({ max: 60 })),
  prekursor: flag(),
  rantai_dingin: flag(),
  waspada_tinggi: flag(),
  volume_ml: optional(quantity()),
  kategori_id: optional(id()),
  merek_id: optional(id()),
  rute: choice(RUTE),
  satuan: unit(),
  kena_ppn: flag(),
  varian: list(
    v.object({
      id: optional(id()),
      nama: optional(text({ max: 60 })),
      barcode: optional(text({ max: 60 })),
      warna: optional(choice(WARNA)),
      harga: rupiah(),
      harga_beli: optional(decimal()),
      margin_persen: optional(decimal({ max: 1000, places: 2 })),
      stok_minimum: optional(decimal()),
    }),
    { min: 1, max: 30, required: "Isi paling sedikit satu varian" },
  ),
  kemasan: list(v.object({ satuan: unit(), isi: quantity() }), { max: 10 }),
  zat: list(
    v.object({ zat_id: id(), kekuatan: optional(quantity()), satuan: optional(choice(SATUAN_KEKUATAN)) }),
    { max: 20 },
  ),
});

export type ProdukInput = v.InferOutput<typeof ProdukForm>;

/** A batch that is already on the shelf. */
export const OpeningBatch = v.object({
  qty: quantity(),
  harga_beli: decimal(),
  batch: optional(text({ max: 60 })),
  kedaluwarsa: optional(expiry()),
});

export const OpeningForm = v.object({ varian_id: id(), ...OpeningBatch.entries });

/** Rounded up, so that the margin is never less than asked. */
export function priceByMargin(hargaBeli: Decimal, marginPersen: Decimal): number {
  return new Big(hargaBeli).times(new Big(marginPersen).plus(100)).div(100).round(0, Big.roundUp).toNumber();
}
