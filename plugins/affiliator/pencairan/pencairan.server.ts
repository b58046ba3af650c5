import {
  defineSourceDocument,
  listTransferOptions,
  recordFinancialEvent,
} from "@nadi/master/contract.server";
import { formatRupiah } from "@nadi/platform/format";
import {
  conflict,
  defineSeries,
  defineSetting,
  explainConstraint,
  insertOne,
  invalid,
  orNotFound,
  sql,
  type Context,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import type * as v from "valibot";
import { lockAffiliator } from "../mitra/mitra.server";
import { PENCAIRAN_PATH } from "../paths";
import { affiliatorChanged } from "../topics";
import { STATUS_PENCAIRAN, type PayForm, type Pencairan } from "./schema";

const series = defineSeries({
  id: "pencairan_komisi",
  label: "Pencairan komisi",
  pattern: "KO-{CABANG}-{YY}{MM}-{N4}",
});

export const minimumPayout = defineSetting<number>({
  key: "affiliator.minimum_pencairan",
  label: "Saldo terkecil yang dapat dicairkan sendiri oleh affiliator (Rp)",
  default: 50_000,
  min: 0,
  max: 100_000_000,
});

export interface Balance {
  /** The affiliator's. */
  id: string;
  nama: string;
  cabang_id: string;
  /** What this branch owes, but never more than the clinic owes in all. */
  saldo: number;
  is_requested: boolean;
}

/** Each branch owes, and pays, the commission on its own visits. */
export function listBalances(ctx: Context, affiliatorId: string | null = null): Promise<Balance[]> {
  return sql<Balance>(
    ctx.db,
    `select a.id, a.nama, cabang_id, least(sum(jumlah), sum(sum(jumlah)) over (partition by a.id))::bigint as saldo,
            bool_or(is_requested) as is_requested
       from (select affiliator_id, cabang_id, jumlah, false as is_requested from komisi
             union all select affiliator_id, cabang_id, case when status = 'paid' then -jumlah else 0 end,
                              status in ('requested', 'approved') from pencairan_komisi) moves
       join affiliator a on a.id = affiliator_id
      where :affiliatorId::uuid is null or a.id = :affiliatorId
      group by a.id, a.nama, cabang_id order by a.nama`,
    { affiliatorId },
  );
}

async function balanceHere(ctx: Context, affiliatorId: string): Promise<number> {
  return (
    (await listBalances(ctx, affiliatorId)).find(({ cabang_id }) => cabang_id === ctx.cabang.id)?.saldo ?? 0
  );
}

/** Rows of `Pencairan`. */
export function pencairanQuery(ctx: Context, where: object): Knex.QueryBuilder {
  const rows = ctx
    .db("pencairan_komisi as p")
    .join("affiliator as a", "a.id", "p.affiliator_id")
    .where(where)
    .select(
      ctx.db.raw(
        "p.id, p.created_at, affiliator_id, a.nama, nomor, jumlah, rekening, p.status, pajak, metode_bayar_id, referensi, tanggal_bayar, p.alasan",
      ),
    );
  return ctx.db.from(rows.as("payouts"));
}

/** Asks for this branch's whole balance, and gives the payout's id. */
export async function requestPayout(ctx: Context, affiliator_id: string): Promise<string> {
  const { bank, no_rekening, atas_nama } = await lockAffiliator(ctx, affiliator_id);
  const jumlah = await balanceHere(ctx, affiliator_id);
  if (jumlah <= 0) throw conflict("Tidak ada saldo komisi yang dapat dicairkan.");
  const row = {
    affiliator_id,
    cabang_id: ctx.cabang.id,
    jumlah,
    rekening: `${bank} ${no_rekening} a.n. ${atas_nama}`,
    nomor: await series.next(ctx),
  };
  ctx.publish(affiliatorChanged);
  return insertOne(ctx.db, "pencairan_komisi", row);
}

async function lockPayout(ctx: Context, id: string, from: Pencairan["status"][]): Promise<Pencairan> {
  const find = (): Promise<Pencairan> =>
    orNotFound<Pencairan>(
      pencairanQuery(ctx, { "p.id": id, cabang_id: ctx.cabang.id }),
      "Pencairan tidak ditemukan.",
    );
  await lockAffiliator(ctx, (await find()).affiliator_id);
  const payout = await find();
  if (!from.includes(payout.status))
    throw conflict(
      `Pencairan ${payout.nomor} berstatus ${STATUS_PENCAIRAN[payout.status].label.toLowerCase()}.`,
    );
  return payout;
}

async function patchPayout(ctx: Context, id: string, patch: Partial<Pencairan>): Promise<void> {
  await ctx.db("pencairan_komisi").where({ id }).update(patch);
  ctx.publish(affiliatorChanged);
}

async function assertCovered(ctx: Context, { affiliator_id, jumlah }: Pencairan): Promise<void> {
  const saldo = await balanceHere(ctx, affiliator_id);
  if (saldo < jumlah)
    throw conflict(
      `Saldonya tinggal ${formatRupiah(saldo)} karena ada pengembalian uang. Tolak pencairan ini, lalu ajukan lagi.`,
    );
}

function book(ctx: Context, payout: Pencairan, sign: 1 | -1): Promise<void> {
  const { id, nomor, jumlah, pajak, affiliator_id, metode_bayar_id } = payout;
  return recordFinancialEvent(ctx, {
    jenis: sign > 0 ? "pencairan_komisi" : "pembatalan_pencairan_komisi",
    sumber: { jenis: "pencairan_komisi", id },
    keterangan: `${sign > 0 ? "Pencairan" : "Pembatalan pencairan"} komisi ${nomor}`,
    baris: [
      { pos: "utang_komisi", debit: sign * jumlah, ref: affiliator_id },
      { pos: "bank", kredit: sign * (jumlah - pajak), ref: metode_bayar_id },
      { pos: "utang_pph21", kredit: sign * pajak },
    ],
  });
}

export async function approvePayout(ctx: Context, id: string): Promise<void> {
  await assertCovered(ctx, await lockPayout(ctx, id, ["requested"]));
  await patchPayout(ctx, id, { status: "approved" });
}

export async function rejectPayout(ctx: Context, id: string, alasan: string): Promise<void> {
  await lockPayout(ctx, id, ["requested", "approved"]);
  await patchPayout(ctx, id, { status: "rejected", alasan });
}

export async function payPayout(
  ctx: Context,
  { id, pajak, ...transfer }: v.InferOutput<typeof PayForm>,
): Promise<void> {
  const payout = await lockPayout(ctx, id, ["approved"]);
  if (!(await listTransferOptions(ctx)).some(({ value }) => value === transfer.metode_bayar_id))
    throw invalid("metode_bayar_id", "Pilih cara bayar berjenis transfer.");
  if ((pajak ?? 0) > payout.jumlah) throw invalid("pajak", "Pajak tidak boleh melebihi komisinya.");
  await assertCovered(ctx, payout);
  const paid = { ...transfer, pajak: pajak ?? 0, status: "paid" as const, tanggal_bayar: ctx.today() };
  await patchPayout(ctx, id, paid);
  await book(ctx, { ...payout, ...paid }, 1);
}

/** For a transfer that failed or was entered wrongly. The balance comes back. */
export async function voidPayout(ctx: Context, id: string, alasan: string): Promise<void> {
  const payout = await lockPayout(ctx, id, ["paid"]);
  await patchPayout(ctx, id, { status: "voided", alasan });
  await book(ctx, payout, -1);
}

export const pencairanContributions = [
  series,
  minimumPayout,
  explainConstraint(
    "pencairan_komisi_terbuka",
    "Masih ada pencairan yang belum selesai untuk affiliator ini.",
  ),
  defineSourceDocument("pencairan_komisi", async (ctx, id) =>
    (await ctx.db("pencairan_komisi").where({ id }).pluck<string[]>("nomor")).map((nomor) => ({
      label: `Pencairan ${nomor}`,
      path: `${PENCAIRAN_PATH}?status=done&q=${encodeURIComponent(nomor)}`,
      permission: "affiliator.read",
    })),
  ),
];
