import { formatRupiah } from "@nadi/platform/format";
import { conflict, invalidFields, sql, type Context } from "@nadi/platform/server";
import {
  priceCart,
  sumOf,
  tagihanSettled,
  type Biaya,
  type Cart,
  type Tender,
  type CartTerms,
  type OpenBill,
  type PricedCart,
  type Typed,
} from "../contract";
import { syncFees } from "../jasa/earn.server";
import { gatherDeposit } from "../saldo/saldo.server";
import { pricingRules } from "../settings.server";
import { announceChange, getOpenBill, lockBill, type LockedBill } from "../tagihan/tagihan.server";
import { book, POS_OF_METODE } from "./book.server";
import { adjustmentColumns } from "./columns";

/** How the patient's share is met. What these leave of it becomes a debt. */
export interface Receipt {
  /** The document's name, for the books. */
  keterangan: string;
  tenders: Tender[];
  deposit?: number;
  /** The buyer of a bill without a visit pays later, and is collected from like a guarantor. */
  isOnAccount?: boolean;
}

export interface Settlement extends CartTerms, Pick<Cart<Biaya>, "isCash" | "prepaid"> {
  tagihanId: string;
  /** By charge id. `field` is where a refusal is shown. */
  lineDiscounts?: Record<string, { diskon: Typed; field: string }>;
  /** Of the bill that the payer saw. If it has changed since, the settlement is refused. */
  revision?: string;
  /** Runs once the bill is priced and before anything is written. */
  accept(priced: PricedCart<Biaya>): Promise<Receipt>;
}

function sharesOf(
  open: OpenBill,
  priced: PricedCart<Biaya>,
  { tenders, deposit = 0, isOnAccount = false }: Receipt,
): { jumlah: number }[] {
  const utang = priced.bayar - deposit - sumOf(tenders, ({ jumlah }) => jumlah);
  if (utang < 0) throw conflict(`Pembayaran melebihi tagihan sebesar ${formatRupiah(-utang)}.`);
  if (utang > 0 && !open.kunjunganId && !isOnAccount)
    throw conflict("Utang hanya dapat dicatat pada kunjungan pasien.");
  const cover = (penjamin: OpenBill["penjamin"], jumlah: number, kedua: boolean) => ({
    penjamin_id: penjamin?.id,
    pos: penjamin?.isBpjs ? "tanggungan_bpjs" : "piutang_penjamin",
    kedua,
    jumlah,
  });
  return [
    cover(open.penjamin, priced.ditanggung - priced.ditanggung_kedua, false),
    cover(open.penjaminKedua, priced.ditanggung_kedua, true),
    { pos: "uang_muka", jumlah: deposit },
    ...tenders.map(({ metode, jumlah, referensi }) => ({
      metode_bayar_id: metode.id,
      pos: POS_OF_METODE[metode.jenis],
      referensi,
      jumlah,
    })),
    { pos: isOnAccount ? "piutang_invoice" : "piutang_pasien", jumlah: utang },
  ].filter(({ jumlah }) => jumlah > 0);
}

async function writeSettlement(
  bill: LockedBill,
  open: OpenBill,
  priced: PricedCart<Biaya>,
  { otomatis, ...receipt }: Receipt & { otomatis: boolean },
): Promise<string> {
  const { ctx } = bill;
  const [{ id }] = (await ctx
    .db("pelunasan")
    .insert({
      tagihan_id: bill.id,
      cabang_id: ctx.cabang.id,
      tanggal: ctx.today(),
      otomatis,
      sub_total: priced.sub_total,
      ...adjustmentColumns("diskon", priced.diskon),
      ...adjustmentColumns("ppn", priced.ppn),
      ...adjustmentColumns("biaya_admin", priced.biaya_admin),
      pembulatan: priced.pembulatan,
      total: priced.total,
    })
    .returning("id")) as [{ id: string }];
  await ctx.db("pelunasan_baris").insert(
    priced.lines.map((line, urutan) => ({
      pelunasan_id: id,
      biaya_id: line.id,
      urutan,
      kategori: line.kategori,
      nama: line.nama,
      satuan: line.satuan,
      qty: line.qty,
      harga_satuan: line.harga_satuan,
      ...adjustmentColumns("diskon", line.diskon),
      jumlah: line.jumlah,
      ppn_termasuk: line.ppn_termasuk,
    })),
  );
  if (receipt.deposit) await gatherDeposit(bill, receipt.deposit, "deposit");
  const shares = sharesOf(open, priced, receipt).map((share) => ({ pelunasan_id: id, ...share }));
  if (shares.length > 0) await ctx.db("pelunasan_bagian").insert(shares);
  await ctx
    .db("biaya")
    .where({ tagihan_id: bill.id, status: "open" })
    .update({ status: "settled", pelunasan_id: id });
  await book(ctx, id, "penjualan", receipt.keterangan);
  await syncFees(ctx, bill.id);
  ctx.emit(tagihanSettled, { tagihanId: bill.id, kunjunganId: bill.kunjunganId, otomatis });
  await announceChange(bill);
  return id;
}

/** Settles all of a bill's open charges: the guarantors' shares, and the patient's. */
export async function settleBill(
  ctx: Context,
  settlement: Settlement,
): Promise<{ id: string; priced: PricedCart<Biaya> }> {
  const { tagihanId, lineDiscounts = {}, revision, diskon, ppn, biayaAdmin, isCash, prepaid } = settlement;
  const bill = await lockBill(ctx, tagihanId);
  const open = await getOpenBill(ctx, { id: tagihanId });
  if (!open?.lines.length) throw conflict("Tagihan ini sudah lunas.", { code: "already_paid" });

  const lines = open.lines.map((line) => ({ ...line, diskon: lineDiscounts[line.id]?.diskon }));
  const priced = priceCart(
    { lines, cover: open.cover, diskon, ppn, biayaAdmin, isCash, prepaid },
    pricingRules(bill.ctx),
  );
  if (revision !== undefined && revision !== open.revision) {
    throw conflict(
      `Tagihan berubah, jadi pembayaran belum disimpan. Yang harus dibayar sekarang ${formatRupiah(priced.bayar)}.`,
      { code: "bill_changed", detail: { revision: open.revision } },
    );
  }
  if (priced.faults.length > 0) {
    const fieldOf = (at: string | number): string =>
      typeof at === "string" ? at : (lineDiscounts[lines[at]?.id ?? ""]?.field ?? "diskon");
    throw invalidFields(Object.fromEntries(priced.faults.map(({ at, message }) => [fieldOf(at), [message]])));
  }
  const receipt = await settlement.accept(priced);
  return { id: await writeSettlement(bill, open, priced, { ...receipt, otomatis: false }), priced };
}

/** Books a finished visit for which the patient owes nothing, so that it need not pass the cashier. */
export async function settleCovered(ctx: Context, kunjunganId: string): Promise<void> {
  const [waiting] = await sql<{ id: string }>(
    ctx.db,
    `select t.id from kunjungan first join tagihan t on t.kunjungan_id = first.id
      where first.id = (select coalesce(induk_id, id) from kunjungan where id = ?) and first.status = 'done'
        and 'active' <> all (array(select status from kunjungan where induk_id = first.id))`,
    [kunjunganId],
  );
  if (!waiting) return;
  const bill = await lockBill(ctx, waiting.id);
  const open = await getOpenBill(ctx, { id: bill.id });
  if (!open?.lines.length) return;
  const priced = priceCart(open, pricingRules(bill.ctx));
  if (priced.bayar > 0) return;
  const keterangan = open.penjamin ? `Kunjungan ditanggung ${open.penjamin.nama}` : "Kunjungan tanpa biaya";
  await writeSettlement(bill, open, priced, { keterangan, tenders: [], otomatis: true });
}
