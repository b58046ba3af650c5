import { labelAdjustment, sumOf } from "@nadi/tagihan/contract";
import { priceBaris, type Invoice } from "./schema";

/** The lines under an invoice, on screen and on paper alike. */
export function totalsOf(invoice: Invoice): { label: string; amount: number; strong?: boolean }[] {
  const { kunjungan, baris, total, dibayar, selisih, sisa } = invoice;
  const { sub_total, diskon, ppn } = priceBaris(baris, invoice);
  const subtotal = sub_total + sumOf(kunjungan, ({ jumlah }) => jumlah);
  const scope = kunjungan.length > 0 ? " (non-kunjungan)" : "";
  return [
    diskon.result + ppn.result > 0 && { label: "Subtotal", amount: subtotal },
    diskon.result > 0 && { label: labelAdjustment("Diskon", diskon) + scope, amount: -diskon.result },
    ppn.result > 0 && { label: labelAdjustment("PPN", ppn) + scope, amount: ppn.result },
    { label: "Total", amount: total, strong: true },
    dibayar > 0 && { label: "Dibayar", amount: -dibayar },
    selisih > 0 && { label: "Potongan", amount: -selisih },
    dibayar + selisih > 0 && { label: "Sisa", amount: sisa, strong: true },
  ].filter((line) => line !== false);
}
