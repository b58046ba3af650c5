import type { Decimal, PlainDate } from "@nadi/platform/format";
import { choice, date, decimal, id, list, optional, quantity, rupiah, text } from "@nadi/platform/schema";
import { priceCart, type CartLine, type CartTerms, type PricedCart } from "@nadi/tagihan/contract";
import * as v from "valibot";

export const MAX_VISITS = 1000;

/** A free line's kind of revenue. Goods are not among them: they leave stock at the pharmacy or the cashier. */
export const KATEGORI_BARIS = {
  tindakan: "Layanan medis",
  penunjang: "Penunjang",
  lain: "Lain-lain",
} as const;

const Baris = v.object({
  uraian: text(),
  kategori: v.optional(choice(KATEGORI_BARIS), "tindakan"),
  qty: quantity({ places: 2 }),
  harga: rupiah({ max: 1e10 }),
});

export type Baris = v.InferOutput<typeof Baris>;

export const InvoiceForm = v.object({
  penjamin_id: optional(id()),
  badan_usaha_id: optional(id()),
  kepada: text({ max: 150, required: "Nama yang ditagih tidak boleh kosong" }),
  alamat: optional(text({ max: 300 })),
  npwp: optional(text({ max: 25 })),
  kontak: optional(text({ max: 100 })),
  referensi: optional(text({ max: 100 })),
  tanggal: date(),
  jatuh_tempo: date(),
  catatan: optional(text({ max: 1000 })),
  /** The ids that `GET invoice/belum-ditagih` gives. */
  kunjungan: list(id(), { max: MAX_VISITS }),
  baris: list(Baris, { max: 100 }),
  diskon: optional(decimal({ places: 2 })),
  ppn: optional(decimal({ places: 2 })),
});

export type InvoiceInput = v.InferOutput<typeof InvoiceForm>;

export const VoidForm = v.object({ alasan: text({ max: 300 }) });

export type InvoiceStatus = "draft" | "issued" | "void";

export interface InvoiceRow extends Omit<InvoiceInput, "kunjungan" | "baris"> {
  id: string;
  version: number;
  status: InvoiceStatus;
  nomor: string | null;
  total: number;
  dibayar: number;
  /** Closed without money. */
  selisih: number;
  sisa: number;
  penagihan_id: string | null;
  diterbitkan_oleh: string | null;
  alasan_batal: string | null;
}

/** A guarantor's share of a visit. A charge that comes after the visit was settled is a share of its own. */
export interface BilledVisit {
  id: string;
  kunjungan_id: string;
  tanggal: PlainDate;
  nama: string;
  no_rm: string;
  /** The patient's card with that guarantor, or else their staff number. */
  no_kartu: string | null;
  poli: string;
  jumlah: number;
}

export interface Invoice extends InvoiceRow {
  kunjungan: BilledVisit[];
  baris: Baris[];
}

/** The free lines, by the cashier's rules. Their prices hold no VAT: `ppn` adds it. */
export function priceBaris(
  baris: readonly { qty: Decimal | null; harga: number | null }[],
  { diskon, ppn }: CartTerms,
): PricedCart<CartLine> {
  const lines = baris.map(({ qty, harga }) => ({
    qty: qty ?? "0",
    harga_satuan: harga ?? 0,
    kena_ppn: false,
  }));
  return priceCart({ lines, diskon, ppn }, { tarifPpn: 0, pembulatan: 0 });
}

/** One row for each visit, as the payer expects, however often it was settled. */
export function byVisit(shares: readonly BilledVisit[]): BilledVisit[] {
  const visits = new Map<string, BilledVisit>();
  for (const share of shares) {
    const earlier = visits.get(share.kunjungan_id);
    visits.set(share.kunjungan_id, earlier ? { ...earlier, jumlah: earlier.jumlah + share.jumlah } : share);
  }
  return [...visits.values()];
}
