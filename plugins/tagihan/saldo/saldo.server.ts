import { recordFinancialEvent } from "@nadi/master/contract.server";
import { formatRupiah } from "@nadi/platform/format";
import { conflict, insertOne, invalid, orNotFound, sql, type Context } from "@nadi/platform/server";
import { sumOf, tagihanUpdated, type Tender } from "../contract";
import { POS_OF_METODE } from "../pelunasan/book.server";
import { getBillStatus, lockBill, type LockedBill } from "../tagihan/tagihan.server";

/** Money that moves on a bill outside a settlement: a debt paid, a deposit taken or given back, a credit paid out. */
export type Movement = "utang" | "deposit" | "deposit_kembali" | "refund";

interface Mutasi {
  tagihan_id: string;
  jenis: Movement | "kompensasi" | "pindah" | "hapus_utang";
  metode_bayar_id?: string | null;
  referensi?: string | null;
  pos?: string | null;
  uang?: number;
  utang?: number;
  deposit?: number;
  kredit?: number;
  membatalkan_id?: string;
}

async function append(ctx: Context, mutasi: Mutasi, keterangan: string): Promise<string> {
  const id = await insertOne(ctx.db, "mutasi_tagihan", { ...mutasi, tanggal: ctx.today() });
  ctx.publish(tagihanUpdated);
  if (mutasi.jenis === "pindah") return id;
  const baris = [
    { pos: mutasi.pos ?? "kas", debit: mutasi.uang, ref: mutasi.metode_bayar_id },
    { pos: "piutang_pasien", debit: mutasi.utang },
    { pos: "uang_muka", kredit: mutasi.deposit },
    { pos: "kredit_pasien", kredit: mutasi.kredit },
  ];
  await recordFinancialEvent(ctx, {
    jenis: mutasi.jenis,
    sumber: { jenis: "mutasi_tagihan", id },
    keterangan,
    baris,
  });
  return id;
}

/** The patient's bills in this one's branch that hold a deposit, this one first. */
function depositsNear(ctx: Context, tagihanId: string): Promise<{ id: string; deposit: number }[]> {
  return sql(
    ctx.db,
    `select held.* from tagihan own join kunjungan visit on visit.id = own.kunjungan_id
       join kunjungan k on k.pasien_id = visit.pasien_id and k.cabang_id = own.cabang_id
       join tagihan t on t.kunjungan_id = k.id and exists (select from mutasi_tagihan where tagihan_id = t.id)
      cross join lateral (select id, deposit from tagihan_ringkas where id = t.id) held
      where own.id = :tagihanId and held.deposit > 0 order by held.id <> :tagihanId, held.id`,
    { tagihanId },
  );
}

/** What the bill can use: a deposit left from the patient's earlier visits to the branch counts too. */
export async function depositOf(ctx: Context, tagihanId: string): Promise<number> {
  return sumOf(await depositsNear(ctx, tagihanId), ({ deposit }) => deposit);
}

/** Makes sure that the bill itself holds this much, by bringing deposits over from earlier visits. */
export async function gatherDeposit(
  { ctx, id: tagihanId }: LockedBill,
  wanted: number,
  field: string,
): Promise<void> {
  let missing = wanted;
  for (const { id } of await depositsNear(ctx, tagihanId)) {
    if (missing === 0) break;
    await lockBill(ctx, id);
    const deposit = Math.min(missing, (await getBillStatus(ctx, id, "id")).deposit);
    missing -= deposit;
    if (id === tagihanId || deposit === 0) continue;
    await append(ctx, { tagihan_id: id, jenis: "pindah", deposit: -deposit }, "");
    await append(ctx, { tagihan_id: tagihanId, jenis: "pindah", deposit }, "");
  }
  if (missing > 0) throw invalid(field, `Deposit pasien hanya ${formatRupiah(wanted - missing)}.`);
}

/** An undo may not take back what something later has built on. */
export async function assertBalancesHold({ ctx, id }: LockedBill): Promise<void> {
  const { utang, deposit, kredit } = await getBillStatus(ctx, id, "id");
  if (utang < 0)
    throw conflict(
      "Utang dari pembayaran ini sudah diangsur atau dipotong retur, jadi ia tidak dapat dibatalkan dahulu.",
    );
  if (deposit < 0) throw conflict("Deposit ini sudah dipakai atau dikembalikan. Batalkan itu dahulu.");
  if (kredit < 0)
    throw conflict(
      "Sebagian pembayaran ini sudah dikembalikan lewat retur. Retur sisanya, atau batalkan pengembalian itu dahulu.",
    );
}

/** A patient who owes is paid no credit: it lowers the debt first. */
export async function setOffCredit({ ctx, id }: LockedBill): Promise<void> {
  const { utang, kredit } = await getBillStatus(ctx, id, "id");
  const both = Math.min(utang, kredit);
  if (both > 0)
    await append(
      ctx,
      { tagihan_id: id, jenis: "kompensasi", utang: -both, kredit: -both },
      "Retur mengurangi utang",
    );
}

interface MoneyMove {
  tagihanId: string;
  jenis: Movement;
  tender: Tender;
  /** Runs once the amount is known to fit. Gives the document's name for the books. */
  accept(): Promise<string>;
}

/** Gives the id of its row in `mutasi_tagihan`. */
export async function moveMoney(ctx: Context, move: MoneyMove): Promise<string> {
  const { tagihanId, jenis, tender } = move;
  const { metode, jumlah, referensi } = tender;
  const bill = await lockBill(ctx, tagihanId);
  const { utang, kredit } = await getBillStatus(ctx, tagihanId, "id");
  if (jumlah <= 0) throw invalid("jumlah", "Harus lebih dari 0.");
  if (jenis === "utang" && jumlah > utang) throw invalid("jumlah", `Sisa utangnya ${formatRupiah(utang)}.`);
  if (jenis === "refund" && jumlah > kredit)
    throw invalid("jumlah", `Yang dapat dikembalikan ${formatRupiah(kredit)}.`);
  if (jenis === "deposit" && !bill.kunjunganId)
    throw conflict("Deposit hanya dapat diterima pada kunjungan pasien.");
  if (jenis === "deposit_kembali") await gatherDeposit(bill, jumlah, "jumlah");
  const amounts = {
    utang: { uang: jumlah, utang: -jumlah },
    deposit: { uang: jumlah, deposit: jumlah },
    deposit_kembali: { uang: -jumlah, deposit: -jumlah },
    refund: { uang: -jumlah, kredit: -jumlah },
  }[jenis];
  const paid = { metode_bayar_id: metode.id, pos: POS_OF_METODE[metode.jenis], referensi };
  return append(bill.ctx, { tagihan_id: tagihanId, jenis, ...paid, ...amounts }, await move.accept());
}

/** Gives up on all or part of what a patient owes. `reverseMutasi` undoes it. */
export async function writeOffDebt(
  ctx: Context,
  { tagihanId, jumlah, alasan }: { tagihanId: string; jumlah: number; alasan: string },
): Promise<string> {
  const bill = await lockBill(ctx, tagihanId);
  const { utang } = await getBillStatus(ctx, tagihanId, "id");
  if (jumlah > utang) throw invalid("jumlah", `Sisa utangnya ${formatRupiah(utang)}.`);
  const loss = { pos: "kerugian_piutang", uang: jumlah, utang: -jumlah, referensi: alasan };
  return append(bill.ctx, { tagihan_id: tagihanId, jenis: "hapus_utang", ...loss }, "Piutang pasien dihapus");
}

export async function reverseMutasi(ctx: Context, id: string, alasan?: string): Promise<string> {
  const { tagihan_id, jenis, metode_bayar_id, pos, uang, utang, deposit, kredit } = await orNotFound<
    Required<Mutasi>
  >(ctx.db("mutasi_tagihan").where({ id }));
  const bill = await lockBill(ctx, tagihan_id);
  if (await ctx.db("mutasi_tagihan").where({ membatalkan_id: id }).first("id"))
    throw conflict("Pembayaran ini sudah dibatalkan.");
  const negated = { uang: -uang, utang: -utang, deposit: -deposit, kredit: -kredit };
  const reversalId = await append(
    bill.ctx,
    { tagihan_id, jenis, metode_bayar_id, pos, referensi: alasan, membatalkan_id: id, ...negated },
    "Pembatalan",
  );
  await assertBalancesHold(bill);
  await setOffCredit(bill);
  return reversalId;
}
