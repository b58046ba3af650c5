import { randomUUID } from "node:crypto";
import { finishTahap } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { listMetodeBayar } from "@nadi/master/contract.server";
import { orNotFound } from "@nadi/platform/server";
import type { TestKlinik } from "@nadi/platform/testing";
import type { Biaya, BillRef, CartTerms, Charge } from "./contract";
import { lockBillOf, receivePayment, setCharge, settleBill } from "./contract.server";
import type { PaymentInput, PiutangTarget } from "./piutang/schema";
import { BIAYA_COLUMNS } from "./tagihan/tagihan.server";

export { aturanJasaList } from "./jasa/aturan.server";
export { payFees } from "./jasa/payout.server";

export async function aCharge(
  klinik: TestKlinik,
  kunjunganId: string,
  overrides: Partial<Charge> = {},
): Promise<Charge & { kunjunganId: string }> {
  const charge: Charge & { kunjunganId: string } = {
    kunjunganId,
    sumber: { jenis: "uji", id: randomUUID() },
    kategori: "tindakan",
    itemId: randomUUID(),
    nama: "Konsultasi",
    qty: 1,
    harga: 50_000,
    kenaPpn: false,
    ...overrides,
  };
  await klinik.as("admin", (ctx) => setCharge(ctx, charge));
  return charge;
}

/** The visit's charges, paid or not, without the removed ones. */
export function chargesOf(klinik: TestKlinik, kunjunganId: string): Promise<Biaya[]> {
  return klinik.as("admin", (ctx) =>
    ctx
      .db("biaya")
      .whereIn("tagihan_id", ctx.db("tagihan").where({ kunjungan_id: kunjunganId }).select("id"))
      .whereNot({ status: "removed" })
      .orderBy("urutan")
      .select<Biaya[]>(BIAYA_COLUMNS),
  );
}

/** Settles what is due on a visit or a bill in cash, without a register. Gives the settlement's id. */
export function payBill(klinik: TestKlinik, of: string | BillRef, terms: CartTerms = {}): Promise<string> {
  return klinik.as("kasir", async (ctx) => {
    const [metode] = await listMetodeBayar(ctx);
    if (!metode) throw new Error("The clinic has no payment method.");
    const bill = await lockBillOf(ctx, typeof of === "string" ? { kunjunganId: of } : of);
    return (
      await settleBill(ctx, {
        ...terms,
        tagihanId: bill.id,
        isCash: true,
        accept: ({ bayar }) => Promise.resolve({ keterangan: "Uji", tenders: [{ metode, jumlah: bayar }] }),
      })
    ).id;
  });
}

/** A finished visit that its guarantor owes in full. `id` is that share. */
export async function aCoveredVisit(
  klinik: TestKlinik,
  visit: Parameters<typeof aKunjungan>[1],
  harga = 100_000,
): Promise<{ id: string; charge: Charge & { kunjunganId: string } }> {
  const kunjungan = await aKunjungan(klinik, visit);
  const charge = await aCharge(klinik, kunjungan.id, { harga });
  await klinik.as("dokter", (ctx) => finishTahap(ctx, kunjungan.id, "poli"));
  const { id } = await klinik.as("admin", (ctx) =>
    orNotFound<{ id: string }>(ctx.db("piutang").where({ kunjungan_id: kunjungan.id })),
  );
  return { id, charge };
}

/** A guarantor's transfer, today unless it says otherwise. Gives its id. */
export function aPayment(
  klinik: TestKlinik,
  payment: PiutangTarget & Partial<PaymentInput>,
): Promise<string> {
  const blank = { tanggal: null, jumlah: 0, metode_bayar_id: null, potongan: [], catatan: null };
  return klinik.as("keuangan", (ctx) => receivePayment(ctx, { ...blank, ...payment }));
}
