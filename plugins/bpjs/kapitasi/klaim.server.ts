import { randomUUID } from "node:crypto";
import { lockKunjungan } from "@nadi/kunjungan/contract.server";
import { defineSourceDocument, recordFinancialEvent } from "@nadi/master/contract.server";
import { formatMonth, type PlainDate } from "@nadi/platform/format";
import {
  conflict,
  defineCheck,
  explainConstraint,
  insertMany,
  invalid,
  orNotFound,
  type Context,
} from "@nadi/platform/server";
import { NONKAPITASI_PATH } from "../paths";
import { bpjsPenjaminId } from "../peserta/penjamin.server";
import { checkReceipt } from "./kapitasi.server";
import type { AnswerForm, UndoForm } from "./schema";
import { IS_ALTERED, keepClaimed, listServices, type Service } from "./services.server";

export interface Klaim {
  id: string;
  bulan: string;
  tanggal: PlainDate;
  tagihan: number;
  jumlah: number;
  status: "submitted" | "paid" | "cancelled";
  dibayar: number | null;
  metode_bayar_id: string | null;
  pembayaran_id: string | null;
  alasan: string | null;
}

const SOURCE = "bpjs_nonkapitasi";

export function listKlaim(ctx: Context, bulan: string): Promise<Klaim[]> {
  return ctx
    .db(SOURCE)
    .where({ cabang_id: ctx.cabang.id })
    .whereRaw("(bulan = ? or status = 'submitted')", [bulan])
    .orderBy("id", "desc")
    .select<Klaim[]>("id", "bulan", "tanggal", "tagihan", "jumlah", "status", "dibayar", "alasan");
}

/** The billed price stops being a deduction from revenue; BPJS owes its own tariff, and the rest is a difference. */
async function bookKlaim(ctx: Context, { id, bulan, tagihan, jumlah }: Klaim, sign: 1 | -1): Promise<void> {
  const ref = await bpjsPenjaminId(ctx);
  await recordFinancialEvent(ctx, {
    jenis: sign > 0 ? "klaim" : "klaim_batal",
    sumber: { jenis: SOURCE, id },
    keterangan: `${sign > 0 ? "Klaim" : "Pembatalan klaim"} non-kapitasi ${formatMonth(bulan)}`,
    baris: [
      { pos: "piutang_bpjs", ref, debit: sign * jumlah },
      { pos: "selisih_klaim", debit: sign * (tagihan - jumlah) },
      { pos: "tanggungan_bpjs", ref, kredit: sign * tagihan },
    ],
  });
}

async function bookAnswer(ctx: Context, klaim: Klaim, sign: 1 | -1, tanggal?: PlainDate): Promise<void> {
  const dibayar = klaim.dibayar ?? 0;
  await recordFinancialEvent(ctx, {
    jenis: sign > 0 ? "pembayaran_klaim" : "pembayaran_klaim_batal",
    sumber: { jenis: SOURCE, id: klaim.pembayaran_id ?? klaim.id },
    tanggal,
    keterangan: `${sign > 0 ? "Pembayaran" : "Pembatalan pembayaran"} klaim non-kapitasi ${formatMonth(klaim.bulan)}`,
    baris: [
      { pos: "bank", ref: klaim.metode_bayar_id, debit: sign * dibayar },
      { pos: "selisih_klaim", debit: sign * (klaim.jumlah - dibayar) },
      { pos: "piutang_bpjs", ref: await bpjsPenjaminId(ctx), kredit: sign * klaim.jumlah },
    ],
  });
}

/** Read again under their visits' locks, so that none is changed while it is claimed. */
async function lockOpenServices(ctx: Context, bulan: string): Promise<Service[]> {
  const listOpen = async (): Promise<Service[]> =>
    (await listServices(ctx, bulan)).filter(({ klaim_id }) => !klaim_id);
  const visits = new Set((await listOpen()).map(({ kunjungan_id }) => kunjungan_id));
  for (const id of [...visits].sort()) await lockKunjungan(ctx, id);
  return (await listOpen()).filter(({ kunjungan_id }) => visits.has(kunjungan_id));
}

/** Claims the month's services that are on no claim yet. */
export async function submitKlaim(ctx: Context, bulan: string): Promise<string> {
  const open = await lockOpenServices(ctx, bulan);
  if (open.length === 0) throw conflict("Tidak ada layanan non-kapitasi yang belum diklaim pada bulan ini.");
  const total = (name: "tagihan" | "jumlah"): number => open.reduce((sum, row) => sum + row[name], 0);
  const head = {
    cabang_id: ctx.cabang.id,
    bulan,
    tanggal: ctx.today(),
    tagihan: total("tagihan"),
    jumlah: total("jumlah"),
  };
  const klaim = await orNotFound(ctx.db(SOURCE).insert(head).returning<Klaim[]>("*"));
  await insertMany(
    ctx.db,
    "bpjs_nonkapitasi_baris",
    open.map(({ id, qty, tagihan, jumlah }) => ({ klaim_id: klaim.id, biaya_id: id, qty, tagihan, jumlah })),
  );
  await bookKlaim(ctx, klaim, 1);
  return klaim.id;
}

function lockKlaim(ctx: Context, id: string): Promise<Klaim> {
  return orNotFound(
    ctx.db(SOURCE).where({ id, cabang_id: ctx.cabang.id }).forNoKeyUpdate().select<Klaim[]>(),
  );
}

/** What BPJS does not pay is closed as a difference. */
export async function answerKlaim(ctx: Context, { id, tanggal, ...answer }: AnswerForm): Promise<void> {
  const klaim = await lockKlaim(ctx, id);
  if (klaim.status !== "submitted") throw conflict("Klaim ini sudah dibayar atau dibatalkan.");
  await checkReceipt(ctx, { tanggal, ...answer });
  if (tanggal < klaim.tanggal) throw invalid("tanggal", "Tanggal ini sebelum klaim diajukan.");
  if (answer.dibayar > klaim.jumlah) throw invalid("dibayar", "Jumlah ini melebihi klaimnya.");
  if (answer.dibayar < klaim.jumlah && !answer.alasan) throw invalid("alasan", "Isi alasan selisihnya.");
  const patch = { ...answer, status: "paid", pembayaran_id: randomUUID() } as const;
  await ctx.db(SOURCE).where({ id }).update(patch);
  await bookAnswer(ctx, { ...klaim, ...patch }, 1, tanggal);
}

/** Takes back the last step: the payment, or else the claim, whose services can then be claimed again. */
export async function undoKlaim(ctx: Context, { id, alasan }: UndoForm): Promise<void> {
  const klaim = await lockKlaim(ctx, id);
  if (klaim.status === "cancelled") throw conflict("Klaim ini sudah dibatalkan.");
  const isPaid = klaim.status === "paid";
  await ctx
    .db(SOURCE)
    .where({ id })
    .update({ status: isPaid ? "submitted" : "cancelled", dibayar: null, alasan });
  if (isPaid) return bookAnswer(ctx, klaim, -1);
  await ctx.db("bpjs_nonkapitasi_baris").where({ klaim_id: id }).delete();
  await bookKlaim(ctx, klaim, -1);
}

export const klaimContributions = [
  ...keepClaimed,
  explainConstraint("bpjs_nonkapitasi_baris_biaya", "Layanan ini baru saja diklaim. Muat ulang halaman."),
  defineSourceDocument(SOURCE, () =>
    Promise.resolve([{ label: "Klaim non-kapitasi", path: NONKAPITASI_PATH, permission: "bpjs.keuangan" }]),
  ),
  defineCheck("Klaim non-kapitasi sama dengan jumlah layanannya", async (ctx) =>
    ctx
      .db(`${SOURCE} as klaim`)
      .whereRaw(
        `(select coalesce(sum(line.jumlah), 0) from bpjs_nonkapitasi_baris line
            join biaya b on b.id = line.biaya_id join tagihan bill on bill.id = b.tagihan_id
           where line.klaim_id = klaim.id and not (${IS_ALTERED})) <> case when klaim.status = 'cancelled' then 0 else klaim.jumlah end`,
      )
      .pluck<string[]>("bulan"),
  ),
];
