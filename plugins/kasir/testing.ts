import type { Sellable } from "@nadi/inventori/contract";
import { listMetodeBayar } from "@nadi/master/contract.server";
import { TestKlinik } from "@nadi/platform/testing";
import { getOpenBill } from "@nadi/tagihan/contract.server";
import { openLaci } from "./laci/laci.server";
import { payVisit } from "./pasien/bill.server";
import type { Paid } from "./transaksi/payment.server";
import type { Payment, PayVisit } from "./transaksi/schema";
import { sellWalkIn } from "./transaksi/walk-in.server";

export { closeLaci, openLaci } from "./laci/laci.server";
export { takeMoney } from "./saldo/saldo.server";
export { returnSale } from "./transaksi/return.server";

/** A clinic in which `kasir` and `admin` have an open register, with the ids of its payment methods by kind. */
export async function aShop(
  modal = 1_000_000,
): Promise<{ klinik: TestKlinik; metode: Record<string, string> }> {
  const klinik = await TestKlinik.create({
    plugins: ["master", "pasien", "kunjungan", "tagihan", "kasir", "inventori", "keuangan"],
  });
  for (const role of ["kasir", "admin"] as const) await klinik.as(role, (ctx) => openLaci(ctx, { modal }));
  const methods = await klinik.as("kasir", listMetodeBayar);
  return { klinik, metode: Object.fromEntries(methods.map(({ jenis, id }) => [jenis, id])) };
}

export function sellGoods(
  klinik: TestKlinik,
  { produk_id }: Sellable,
  qty: number,
  payment: Payment = {},
): Promise<Paid> {
  const obat = [{ produk_id, produk_detail_id: null, resep_qty: String(qty), diskon: null }];
  return klinik.as("kasir", (ctx) => sellWalkIn(ctx, { ...payment, obat }));
}

export function payDue(
  klinik: TestKlinik,
  kunjunganId: string,
  payment: Partial<PayVisit> = {},
): Promise<Paid> {
  return klinik.as("kasir", async (ctx) => {
    const revision = (await getOpenBill(ctx, { kunjunganId }))?.revision ?? "";
    return payVisit(ctx, kunjunganId, { lines: [], ...payment, revision });
  });
}
