import { formatDate, formatRupiah, type PlainDate } from "@nadi/platform/format";
import {
  conflict,
  defineSeries,
  explainConstraint,
  invalid,
  invalidFields,
  type Context,
} from "@nadi/platform/server";
import { akunLabel, type Akun } from "../akun/schema";
import { SUSPENSE } from "../pemetaan/pos";
import { loadBagan, type Bagan } from "../pemetaan/resolve.server";
import { monthEnd } from "../periode/dates";
import { getPembukuan } from "../periode/pembukuan.server";
import { insertJurnal, type NewBaris, type NewJurnal } from "./insert.server";
import { MANUAL, type JenisJurnal } from "./jenis";
import { getJurnal, listBaris } from "./read.server";
import type { Jurnal, JurnalInput } from "./schema";

export type Saved = Pick<Jurnal, "id" | "nomor" | "jenis">;
type Draft = Omit<NewJurnal, "nomor" | "cabang_id"> & { cabang_id?: string };

const series = (id: string, label: string, prefix: string): ReturnType<typeof defineSeries> =>
  defineSeries({ id: `keuangan.${id}`, label, pattern: `${prefix}-{YY}{MM}-{N4}` });

const SERIES: Partial<Record<JenisJurnal, ReturnType<typeof defineSeries>>> = {
  umum: series("umum", "Jurnal umum", "JU"),
  penyesuaian: series("penyesuaian", "Jurnal penyesuaian", "JP"),
  kas_masuk: series("kas_masuk", "Bukti kas masuk", "BKM"),
  kas_keluar: series("kas_keluar", "Bukti kas keluar", "BKK"),
  transfer: series("transfer", "Pindah dana", "PD"),
  biaya: series("biaya", "Biaya", "BY"),
  pelunasan_lama: series("pelunasan_lama", "Pelunasan piutang dan utang lama", "PL"),
};
const systemSeries = series("sistem", "Jurnal saldo awal dan tutup tahun", "JS");

export const journalContributions = [
  ...Object.values(SERIES),
  systemSeries,
  explainConstraint("jurnal_periode", "Periode ini sudah ditutup.", "tanggal"),
];

/** Numbers and stores any journal but an automatic one. The number has the month of the journal, not of today. */
export async function storeJurnal(ctx: Context, bagan: Bagan, draft: Draft): Promise<Saved> {
  const nomor = await (SERIES[draft.jenis] ?? systemSeries).next({ ...ctx, today: () => draft.tanggal });
  const [stored] = await insertJurnal(ctx, bagan, [{ cabang_id: ctx.cabang.id, ...draft, nomor }]);
  if (stored) return { id: stored.id, nomor, jenis: draft.jenis };
  if (draft.membalik_id) throw conflict("Jurnal ini sudah dibalik.");
  throw conflict(`Nomor ${nomor} sudah dipakai. Periksa pola penomoran di Pengaturan.`);
}

export function refuseClosedDay(
  { ditutup_sampai }: { ditutup_sampai: PlainDate | null },
  tanggal: PlainDate,
): void {
  if (ditutup_sampai && tanggal <= ditutup_sampai)
    throw invalid("tanggal", `Buku sudah ditutup sampai ${formatDate(ditutup_sampai)}.`);
}

export async function assertOpen(ctx: Context, tanggal: PlainDate): Promise<void> {
  const { dimulai, mulai, ditutup_sampai } = await getPembukuan(ctx);
  if (!dimulai) throw conflict("Pembukuan belum dimulai. Pilih tanggal mulainya di Saldo Awal.");
  refuseClosedDay({ ditutup_sampai }, tanggal);
  if (mulai && tanggal < mulai) throw invalid("tanggal", `Pembukuan baru dimulai ${formatDate(mulai)}.`);
  if (tanggal > monthEnd(ctx.today())) throw invalid("tanggal", "Paling lambat akhir bulan ini.");
}

/** Those that a user may write to. */
export function writableAkun({ akun, akunOf, controlPosOf }: Bagan): Akun[] {
  return akun.filter(({ id, aktif }) => aktif && !controlPosOf(id) && id !== akunOf(SUSPENSE).id);
}

export function requireWritable(bagan: Bagan, id: string | null, field: string): Akun {
  const writable = writableAkun(bagan).find((akun) => akun.id === id);
  if (writable) return writable;
  const known = bagan.akun.find((akun) => akun.id === id);
  if (!known?.aktif) throw invalid(field, "Pilih akun yang aktif");
  throw invalid(field, `${akunLabel(known)} hanya terisi otomatis. Perbaiki dari dokumen asalnya.`);
}

function readLines(bagan: Bagan, lines: JurnalInput["baris"]): NewBaris[] {
  const baris = lines.flatMap(({ akun_id, debit, kredit, catatan }, index) => {
    if (!akun_id && !debit && !kredit) return [];
    const { id } = requireWritable(bagan, akun_id, `baris[${index}].akun_id`);
    if (!debit === !kredit) throw invalid(`baris[${index}].debit`, "Isi salah satu: debit atau kredit");
    return [{ akun_id: id, jumlah: (debit ?? 0) - (kredit ?? 0), catatan }];
  });
  if (baris.length < 2) throw invalidFields({ baris: ["Jurnal berisi paling sedikit dua baris."] });
  const gap = baris.reduce((sum, { jumlah }) => sum + jumlah, 0);
  if (gap !== 0)
    throw invalid(
      "baris",
      `Belum seimbang: ${gap > 0 ? "kredit" : "debit"} kurang ${formatRupiah(Math.abs(gap))}.`,
    );
  return baris;
}

export async function writeJurnal(ctx: Context, { jenis, baris, ...head }: JurnalInput): Promise<Saved> {
  await assertOpen(ctx, head.tanggal);
  const bagan = await loadBagan(ctx);
  return storeJurnal(ctx, bagan, { ...head, jenis: jenis ?? "umum", baris: readLines(bagan, baris) });
}

/** The same lines on the other side, in the journal's own branch and series. */
export async function storeReversal(
  ctx: Context,
  bagan: Bagan,
  jurnal: Jurnal,
  { tanggal, alasan }: { tanggal: PlainDate; alasan: string },
): Promise<Saved> {
  const { id, nomor, jenis, cabang_id, pihak, kategori_biaya_id } = jurnal;
  const lines = await listBaris(ctx, [id]);
  return storeJurnal(ctx, bagan, {
    jenis,
    cabang_id,
    tanggal,
    pihak,
    kategori_biaya_id,
    membalik_id: id,
    keterangan: `Pembalikan ${nomor}: ${alasan}`,
    baris: lines.map(({ akun_id, debit, kredit, pos, catatan }) => ({
      akun_id,
      jumlah: kredit - debit,
      pos,
      catatan,
    })),
  });
}

export async function defaultReversalDay(ctx: Context, { tanggal }: Jurnal): Promise<PlainDate> {
  const { ditutup_sampai } = await getPembukuan(ctx);
  return ditutup_sampai && tanggal <= ditutup_sampai ? ctx.today() : tanggal;
}

export async function reverseJurnal(
  ctx: Context,
  jurnalId: string,
  input: { tanggal: PlainDate | null; alasan: string },
): Promise<Saved> {
  const jurnal = await getJurnal(ctx, { id: jurnalId });
  if (!MANUAL.includes(jurnal.jenis))
    throw conflict("Jurnal ini dibuat oleh Nadi. Batalkan dari dokumen asalnya.");
  if (jurnal.membalik_id) throw conflict("Jurnal pembalik tidak dapat dibalik. Catat jurnal baru.");
  const tanggal = input.tanggal ?? (await defaultReversalDay(ctx, jurnal));
  if (tanggal < jurnal.tanggal) throw invalid("tanggal", "Tidak boleh sebelum tanggal jurnalnya.");
  await assertOpen(ctx, tanggal);
  const bagan = await loadBagan(ctx);
  const control = (await listBaris(ctx, [jurnalId])).find(({ akun_id }) => bagan.controlPosOf(akun_id));
  if (control)
    throw conflict(`${akunLabel(control)} kini hanya terisi otomatis, jadi jurnal ini tidak dapat dibalik.`);
  return storeReversal(ctx, bagan, jurnal, { tanggal, alasan: input.alasan });
}
