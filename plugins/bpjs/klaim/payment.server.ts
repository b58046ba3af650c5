import { formatRupiah, type PlainDate } from "@nadi/platform/format";
import { conflict, invalid, type Context } from "@nadi/platform/server";
import { lockPiutang, receivePayment, reversePayment } from "@nadi/tagihan/contract.server";
import type { Knex } from "knex";
import { checkReceipt } from "../kapitasi/kapitasi.server";
import { claimsQuery, openOrEnded, rangeOf } from "./month.server";
import { changeKlaim, lockKlaim, type Klaim } from "./row.server";
import { PAYABLE, STATUS_KLAIM, type FpkPayForm, type PayForm, type StatusKlaim } from "./schema";

const CLOSED: StatusKlaim[] = ["paid", "rejected"];
const OWNER = { ownsClaim: true } as const;

/** What BPJS does not pay of the tariff is closed as a difference. */
async function settle(ctx: Context, klaim: Klaim, { dibayar, alasan, ...receipt }: PayForm): Promise<void> {
  const cut = (klaim.tarif ?? 0) - dibayar;
  if (cut < 0) throw invalid("dibayar", "Jumlah ini melebihi tarif klaimnya.");
  if (cut > 0 && !alasan) throw invalid("alasan", "Isi alasan selisihnya.");
  const pembayaran_id = await receivePayment(
    ctx,
    {
      ...receipt,
      untuk: "penagihan",
      id: klaim.penagihan_id ?? "",
      jumlah: dibayar,
      potongan: cut > 0 ? [{ jenis: "selisih_klaim", jumlah: cut }] : [],
      catatan: alasan,
    },
    OWNER,
  );
  const status = dibayar > 0 ? "paid" : "rejected";
  const words = [`${STATUS_KLAIM[status]} ${formatRupiah(dibayar)}`, alasan].filter(Boolean).join(": ");
  await changeKlaim(
    ctx,
    klaim.kunjungan_id,
    { status, dibayar, pembayaran_id, catatan: cut > 0 ? alasan : null },
    words,
  );
}

/** A payment of nothing closes the claim as refused. */
export async function payKlaim(ctx: Context, kunjunganId: string, form: PayForm): Promise<void> {
  const klaim = await lockKlaim(ctx, kunjunganId, PAYABLE);
  if (form.dibayar > 0) await checkReceipt(ctx, { ...form, metode_bayar_id: form.metode_bayar_id ?? "" });
  await settle(ctx, klaim, form);
}

async function unsettle(ctx: Context, klaim: Klaim, alasan: string): Promise<void> {
  if (klaim.pembayaran_id) await reversePayment(ctx, { id: klaim.pembayaran_id, alasan }, OWNER);
  const status = klaim.no_fpk ? "approved" : "sent";
  const unpaid = { status, dibayar: null, pembayaran_id: null, catatan: null } as const;
  await changeKlaim(ctx, klaim.kunjungan_id, unpaid, `Pembayaran dibatalkan: ${alasan}`);
}

export async function undoPayment(ctx: Context, kunjunganId: string, alasan: string): Promise<void> {
  await unsettle(ctx, await lockKlaim(ctx, kunjunganId, CLOSED), alasan);
}

/** Visits, then bills, and all of them before the first payment takes a number, which others wait for. */
async function lockFpk(ctx: Context, no_fpk: string, from: StatusKlaim[]): Promise<Klaim[]> {
  const visits = await ctx
    .db("kunjungan")
    .where({ cabang_id: ctx.cabang.id })
    .whereIn("id", ctx.db("bpjs_klaim").where({ no_fpk }).select("kunjungan_id"))
    .orderBy("id")
    .forNoKeyUpdate()
    .pluck<string[]>("id");
  const claims = await ctx
    .db("bpjs_klaim")
    .where({ no_fpk })
    .whereRaw("kunjungan_id = any(?)", [visits])
    .whereIn("status", from)
    .orderBy("kunjungan_id")
    .select<Klaim[]>();
  if (claims.length === 0) throw conflict("Klaim pada FPK ini baru saja berubah. Muat ulang halaman.");
  const documents = claims.flatMap(({ penagihan_id }) => penagihan_id ?? []);
  await lockPiutang(ctx, (shares) => shares.whereRaw("penagihan_id = any(?)", [documents]));
  return claims;
}

/** One transfer pays each approved claim of a batch what BPJS approved. Gives how many. */
export async function payFpk(ctx: Context, { no_fpk, jumlah, ...receipt }: FpkPayForm): Promise<number> {
  const claims = await lockFpk(ctx, no_fpk, ["approved"]);
  const approved = claims.reduce((sum, { disetujui }) => sum + (disetujui ?? 0), 0);
  if (jumlah !== approved)
    throw invalid(
      "jumlah",
      `Yang disetujui ${formatRupiah(approved)}. Catat dahulu klaim yang dibayar lain di halamannya sendiri.`,
    );
  if (jumlah > 0) await checkReceipt(ctx, { ...receipt, metode_bayar_id: receipt.metode_bayar_id ?? "" });
  for (const klaim of claims)
    await settle(ctx, klaim, {
      ...receipt,
      dibayar: klaim.disetujui ?? 0,
      alasan: `Verifikasi FPK ${no_fpk}`,
    });
  return claims.length;
}

export async function undoFpk(ctx: Context, no_fpk: string, alasan: string): Promise<void> {
  for (const klaim of await lockFpk(ctx, no_fpk, CLOSED)) await unsettle(ctx, klaim, alasan);
}

/** The claims that BPJS verified and pays together. `sisa` is what it approved of the `menunggu` that are unpaid. */
export interface Fpk extends Record<
  "klaim" | "menunggu" | "tarif" | "disetujui" | "dibayar" | "sisa",
  number
> {
  id: string;
  jenis: string;
  dari: PlainDate;
  sampai: PlainDate;
}

/** Those that are unpaid, and those with a patient who left in the month. */
export async function listFpk(ctx: Context, bulan: string): Promise<Fpk[]> {
  const sums: Knex.Raw = ctx.db.raw(`no_fpk as id, string_agg(distinct jenis, ', ') as jenis,
    min(pulang) as dari, max(pulang) as sampai, count(*) as klaim, count(*) filter (where dibayar is null) as menunggu,
    sum(tarif)::bigint as tarif, sum(disetujui)::bigint as disetujui, coalesce(sum(dibayar), 0)::bigint as dibayar,
    coalesce(sum(disetujui) filter (where dibayar is null), 0)::bigint as sisa`);
  const batches = ctx
    .db("bpjs_klaim")
    .whereRaw("kunjungan_id = any(array ?)", [openOrEnded(ctx, bulan)])
    .distinct("no_fpk");
  const visits = ctx.db("bpjs_klaim").whereRaw("no_fpk = any(array ?)", [batches]).select("kunjungan_id");
  return (await claimsQuery(ctx, visits)
    .clearSelect()
    .select(sums)
    .whereNotNull("no_fpk")
    .groupBy("no_fpk")
    .havingRaw("bool_or(dibayar is null or pulang >= ? and pulang < ?)", rangeOf(bulan))
    .orderBy(["dari", "id"])) as Fpk[];
}
