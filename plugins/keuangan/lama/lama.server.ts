import { addDays, formatDate, formatRupiah, type PlainDate } from "@nadi/platform/format";
import { conflict, insertOne, invalid, notFound, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import type { Akun } from "../akun/schema";
import { getJurnal } from "../jurnal/read.server";
import {
  assertOpen,
  defaultReversalDay,
  storeJurnal,
  storeReversal,
  writableAkun,
} from "../jurnal/write.server";
import { moveStrayBalances } from "../pemetaan/pemetaan.server";
import { loadBagan, type Bagan } from "../pemetaan/resolve.server";
import { getPembukuan } from "../periode/pembukuan.server";
import { openingDay } from "../saldo-awal/saldo-awal.server";
import { dokumenLamaQuery, getDokumenLama, listMutasiLama } from "./read.server";
import {
  POS_LAMA,
  type DokumenLama,
  type DokumenLamaInput,
  type MutasiLama,
  type PelunasanLamaForm,
  type PosLama,
} from "./schema";

const DEBIT_SIGN: Record<PosLama, number> = { piutang_lama: 1, utang_lama: -1 };

const WITHOUT_MONEY: Record<PosLama, string[]> = {
  piutang_lama: ["selisih_klaim", "kerugian_piutang", "pph_dibayar_dimuka", "beban_bank"],
  utang_lama: ["pendapatan_lain"],
};

/** Cash and banks first, then the accounts that bear what will never be paid. */
export function settlingAkun(bagan: Bagan, pos: PosLama): Akun[] {
  const others = WITHOUT_MONEY[pos].map((each) => bagan.akunOf(each));
  return [...new Set([...writableAkun(bagan).filter(({ kelompok }) => kelompok === "kas"), ...others])];
}

export function findDokumenLama(
  ctx: Context,
  { pos, pihak, nomor }: DokumenLamaInput,
): Promise<DokumenLama | undefined> {
  return dokumenLamaQuery(ctx)
    .where({ pos, alasan_batal: null })
    .whereRaw("lower(pihak) = lower(?) and lower(nomor) = lower(?)", [pihak, nomor])
    .first<DokumenLama | undefined>();
}

export function dateFault(
  { tanggal, jatuh_tempo }: DokumenLamaInput,
  opening: PlainDate,
): { field: string; message: string } | null {
  if (tanggal > opening)
    return {
      field: "tanggal",
      message: `Tanggal dokumen paling lambat tanggal saldo awal, ${formatDate(opening)}.`,
    };
  if (jatuh_tempo && jatuh_tempo < tanggal)
    return { field: "jatuh_tempo", message: "Jatuh tempo tidak boleh sebelum tanggal dokumen." };
  return null;
}

/** Joins this branch's opening balances, against capital: it is no revenue or expense of these books. */
export async function addDokumenLama(ctx: Context, input: DokumenLamaInput): Promise<string> {
  const { dimulai, ditutup_sampai } = await getPembukuan(ctx, { lock: true });
  if (!dimulai) throw conflict("Pilih tanggal mulai pembukuan dahulu, di Saldo Awal.");
  const { pos, pihak, nomor, jumlah } = input;
  const opening = await openingDay(ctx);
  const fault = dateFault(input, opening);
  if (fault) throw invalid(fault.field, fault.message);
  if (await findDokumenLama(ctx, input)) throw invalid("nomor", `Nomor ini sudah tercatat untuk ${pihak}.`);

  const tanggal = ditutup_sampai && opening <= ditutup_sampai ? addDays(ditutup_sampai, 1) : opening;
  const id = await insertOne(ctx.db, "dokumen_lama", { ...input, cabang_id: ctx.cabang.id });
  const bagan = await loadBagan(ctx);
  const debit = DEBIT_SIGN[pos] * jumlah;
  const jurnal = await storeJurnal(ctx, bagan, {
    jenis: "saldo_lama",
    tanggal,
    referensi: nomor,
    keterangan: `${POS_LAMA[pos]} lama ${nomor}, ${pihak}`,
    baris: [
      { akun_id: bagan.akunOf(pos).id, jumlah: debit, pos },
      { akun_id: bagan.akunOf("saldo_awal").id, jumlah: -debit, pos: "saldo_awal" },
    ],
  });
  await ctx.db("dokumen_lama_mutasi").insert({ dokumen_id: id, jurnal_id: jurnal.id, tanggal, jumlah });
  return id;
}

/** One lock for all of them, which also keeps a closing or a remapping from running meanwhile. */
async function lockDokumen(ctx: Context, id: string): Promise<DokumenLama & { mutasi: MutasiLama[] }> {
  await getPembukuan(ctx, { lock: true });
  const dokumen = await getDokumenLama(ctx, id);
  if (dokumen.alasan_batal) throw conflict("Dokumen ini sudah dibatalkan.");
  return { ...dokumen, mutasi: await listMutasiLama(ctx, id) };
}

/** Pays, or closes without money, all or part of one. Gives the journal's number. */
export async function settleDokumenLama(
  ctx: Context,
  { id, tanggal, akun_id, jumlah, referensi }: v.InferOutput<typeof PelunasanLamaForm>,
): Promise<string> {
  const { pos, pihak, nomor, sisa, mutasi } = await lockDokumen(ctx, id);
  if (jumlah > sisa) throw invalid("jumlah", `Melebihi sisanya, ${formatRupiah(sisa)}.`);
  if (tanggal > ctx.today()) throw invalid("tanggal", "Tanggal ini belum tiba.");
  const booked: PlainDate = mutasi[0]?.tanggal ?? tanggal;
  if (tanggal < booked) throw invalid("tanggal", `Paling awal ${formatDate(booked)}, saat dibukukan.`);
  await assertOpen(ctx, tanggal);
  const bagan = await loadBagan(ctx);
  const akun = settlingAkun(bagan, pos).find((each) => each.id === akun_id);
  if (!akun) throw invalid("akun_id", "Pilih akun dari daftar.");
  const debit = DEBIT_SIGN[pos] * jumlah;
  const jurnal = await storeJurnal(ctx, bagan, {
    jenis: "pelunasan_lama",
    tanggal,
    referensi,
    keterangan: `Pelunasan ${nomor}, ${pihak} (${akun.nama})`,
    baris: [
      { akun_id, jumlah: debit },
      { akun_id: bagan.akunOf(pos).id, jumlah: -debit, pos },
    ],
  });
  await ctx
    .db("dokumen_lama_mutasi")
    .insert({ dokumen_id: id, jurnal_id: jurnal.id, tanggal, jumlah: -jumlah });
  return jurnal.nomor;
}

async function reverseMutasi(
  ctx: Context,
  dokumen_id: string,
  mutasi: MutasiLama,
  alasan: string,
): Promise<void> {
  const jurnal = await getJurnal(ctx, { id: mutasi.id });
  const tanggal = await defaultReversalDay(ctx, jurnal);
  const reversal = await storeReversal(ctx, await loadBagan(ctx), jurnal, { tanggal, alasan });
  await ctx
    .db("dokumen_lama_mutasi")
    .insert({ dokumen_id, jurnal_id: reversal.id, tanggal, jumlah: -mutasi.jumlah });
  // The reversal names the old account if the control account was remapped since.
  await moveStrayBalances(ctx);
}

export async function cancelPelunasanLama(ctx: Context, jurnalId: string, alasan: string): Promise<void> {
  const [id] = await ctx
    .db("dokumen_lama_mutasi")
    .where({ jurnal_id: jurnalId })
    .pluck<string[]>("dokumen_id");
  if (!id) throw notFound("Pelunasan tidak ditemukan.");
  const payment = (await lockDokumen(ctx, id)).mutasi.find((each) => each.id === jurnalId);
  if (!payment?.isStandingPayment) throw conflict("Pelunasan ini sudah dibatalkan.");
  await reverseMutasi(ctx, id, payment, alasan);
}

/** For one that was entered by mistake. A debt that will not be paid is settled without money instead. */
export async function cancelDokumenLama(ctx: Context, id: string, alasan: string): Promise<void> {
  const { mutasi } = await lockDokumen(ctx, id);
  const paid = mutasi.find(({ isStandingPayment }) => isStandingPayment);
  if (paid) throw conflict(`Batalkan dahulu pelunasannya, ${paid.nomor}.`);
  if (mutasi[0]) await reverseMutasi(ctx, id, mutasi[0], alasan);
  await ctx.db("dokumen_lama").where({ id }).update({ alasan_batal: alasan });
}
