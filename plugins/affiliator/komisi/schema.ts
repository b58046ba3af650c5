import { Big, formatNumber, formatRupiah, roundRupiah, type Decimal } from "@nadi/platform/format";
import { choice, decimal, flag, id, optional } from "@nadi/platform/schema";
import * as v from "valibot";

export const UNTUK = { semua: "Semua pasien", baru: "Pasien baru", lama: "Pasien lama" } as const;

const isPercent = (nilai: Decimal): boolean => new Big(nilai).lte(100);

export const AturanForm = v.object({
  affiliator_id: optional(id()),
  poli_id: optional(id()),
  untuk: choice(UNTUK),
  nilai: v.pipe(
    decimal({ places: 2 }),
    v.check((nilai) => isPercent(nilai) || !nilai.includes("."), "Rupiah harus bulat"),
  ),
  termasuk_obat: flag(),
});

export type Aturan = v.InferOutput<typeof AturanForm> & {
  id: string;
  version: number;
  aktif: boolean;
  affiliator: string | null;
  poli: string | null;
};

export const describeNilai = (nilai: Decimal): string =>
  isPercent(nilai) ? `${formatNumber(nilai)}%` : formatRupiah(nilai);

/** A fixed commission never exceeds what it is earned on. */
export function commissionOn(dasar: number, nilai: Decimal): number {
  return isPercent(nilai)
    ? roundRupiah(new Big(dasar).times(nilai).div(100))
    : Math.min(dasar, Number(nilai));
}
