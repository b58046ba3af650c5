import {
  defineSourceDocument,
  listTransferOptions,
  recordFinancialEvent,
  type FinancialLine,
} from "@nadi/master/contract.server";
import { formatMonth, type PlainDate } from "@nadi/platform/format";
import { explainConstraint, insertOne, invalid, orNotFound, type Context } from "@nadi/platform/server";
import { KAPITASI_PATH } from "../paths";
import type { KapitasiForm, UndoForm } from "./schema";

export type Kapitasi = KapitasiForm & { id: string; alasan_batal: string | null };

/** BPJS pays by transfer only, so this plugin never moves cash. */
export async function checkReceipt(
  ctx: Context,
  { tanggal, metode_bayar_id }: { tanggal: PlainDate; metode_bayar_id: string },
): Promise<void> {
  if (!(await listTransferOptions(ctx)).some(({ value }) => value === metode_bayar_id))
    throw invalid("metode_bayar_id", "Pilih rekening penerima.");
  if (tanggal > ctx.today()) throw invalid("tanggal", "Tanggal ini belum tiba.");
}

const linesOf = (ref: string, jumlah: number): FinancialLine[] => [
  { pos: "bank", ref, debit: jumlah },
  { pos: "pendapatan_kapitasi", kredit: jumlah },
];

export async function receiveKapitasi(ctx: Context, input: KapitasiForm): Promise<string> {
  await checkReceipt(ctx, input);
  const id = await insertOne(ctx.db, "bpjs_kapitasi", { ...input, cabang_id: ctx.cabang.id });
  await recordFinancialEvent(ctx, {
    jenis: "kapitasi",
    sumber: { jenis: "bpjs_kapitasi", id },
    tanggal: input.tanggal,
    keterangan: `Kapitasi ${formatMonth(input.bulan)}`,
    baris: linesOf(input.metode_bayar_id, input.jumlah),
  });
  return id;
}

export async function cancelKapitasi(ctx: Context, { id, alasan }: UndoForm): Promise<void> {
  const { bulan, jumlah, metode_bayar_id } = await orNotFound(
    ctx
      .db("bpjs_kapitasi")
      .where({ id, cabang_id: ctx.cabang.id, alasan_batal: null })
      .update({ alasan_batal: alasan })
      .returning<Kapitasi[]>("*"),
  );
  await recordFinancialEvent(ctx, {
    jenis: "kapitasi_batal",
    sumber: { jenis: "bpjs_kapitasi", id },
    keterangan: `Pembatalan kapitasi ${formatMonth(bulan)}`,
    baris: linesOf(metode_bayar_id, -jumlah),
  });
}

export const kapitasiContributions = [
  explainConstraint(
    "bpjs_kapitasi_bulan",
    "Kapitasi bulan ini sudah dicatat. Batalkan dulu bila keliru.",
    "bulan",
  ),
  defineSourceDocument("bpjs_kapitasi", () =>
    Promise.resolve([{ label: "Kapitasi", path: KAPITASI_PATH, permission: "bpjs.keuangan" }]),
  ),
];
