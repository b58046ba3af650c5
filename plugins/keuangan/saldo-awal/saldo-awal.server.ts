import { addDays, formatDate, type PlainDate } from "@nadi/platform/format";
import { conflict, invalid, sql, sqlOne, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { LABA_RUGI } from "../akun/kelompok";
import { akunLabel } from "../akun/schema";
import { listStanding } from "../jurnal/read.server";
import { storeJurnal, storeReversal, writableAkun } from "../jurnal/write.server";
import { loadBagan } from "../pemetaan/resolve.server";
import { getPembukuan } from "../periode/pembukuan.server";
import type { SaldoAwalForm, SaldoAwalRow } from "./schema";

export interface SaldoAwal {
  tanggal: PlainDate;
  /** The cut-off fixed the date. */
  isDateFixed: boolean;
  isClosed: boolean;
  /** The account that takes whatever the others leave. */
  penyeimbang: string;
  rows: SaldoAwalRow[];
}

/** The day at whose end this branch's opening balances stand. */
export async function openingDay(ctx: Context): Promise<PlainDate> {
  const { mulai, ditutup_sampai } = await getPembukuan(ctx);
  if (mulai) return addDays(mulai, -1);
  const [saved] = await listStanding(ctx, { jenis: "saldo_awal", cabang_id: ctx.cabang.id });
  if (saved) return saved.tanggal;
  const { first } = await sqlOne<{ first: PlainDate | null }>(
    ctx.db,
    "select min(tanggal) as first from jurnal where jenis not in ('saldo_awal', 'saldo_lama')",
  );
  const eve = addDays(first ?? ctx.today(), -1);
  // A branch that opens after some months were closed.
  return ditutup_sampai && eve <= ditutup_sampai ? addDays(ditutup_sampai, 1) : eve;
}

/** This branch's balance sheet accounts, with their opening balances. */
export async function getSaldoAwal(ctx: Context): Promise<SaldoAwal> {
  const { mulai, ditutup_sampai } = await getPembukuan(ctx);
  const bagan = await loadBagan(ctx);
  const sums = await sql<{ akun_id: string; saldo: number; bawaan: number }>(
    ctx.db,
    `select akun_id, sum(debit - kredit)::bigint as saldo,
            coalesce(sum(debit - kredit) filter (where pos <> ''), 0)::bigint as bawaan
       from mutasi_total where sifat = 'awal' and cabang_id = ? group by akun_id`,
    [ctx.cabang.id],
  );
  const capital = bagan.akunOf("saldo_awal");
  const writable = writableAkun(bagan);
  const rows = bagan.akun
    .filter(({ id, kelompok }) => id !== capital.id && !LABA_RUGI.includes(kelompok))
    .map((akun) => {
      const { saldo = 0, bawaan = 0 } = sums.find(({ akun_id }) => akun_id === akun.id) ?? {};
      return { id: akun.id, akun: akunLabel(akun), saldo, bawaan, isFixed: !writable.includes(akun) };
    })
    .filter(({ isFixed, saldo }) => !isFixed || saldo !== 0);
  const tanggal = await openingDay(ctx);
  return {
    tanggal,
    isDateFixed: mulai !== null,
    isClosed: tanggal <= (ditutup_sampai ?? ""),
    penyeimbang: akunLabel(capital),
    rows,
  };
}

/** Replaces this branch's opening balances: the earlier journal is reversed, and a new one posted. */
export async function saveSaldoAwal(ctx: Context, input: v.InferOutput<typeof SaldoAwalForm>): Promise<void> {
  if (!(await getPembukuan(ctx, { lock: true })).dimulai)
    throw conflict("Pilih tanggal mulai pembukuan dahulu.");
  const { rows, isClosed, isDateFixed, tanggal: before } = await getSaldoAwal(ctx);
  if (isClosed)
    throw conflict(
      `Saldo awal per ${formatDate(before)} ada di periode yang sudah ditutup. Perbaiki dengan jurnal penyesuaian.`,
    );
  const tanggal = isDateFixed ? before : input.tanggal;
  if (tanggal > ctx.today()) throw invalid("tanggal", "Tanggal ini belum tiba.");
  const typed = new Map<string, number>();
  for (const [index, { akun_id, debit, kredit }] of input.baris.entries()) {
    const field = `baris[${index}].debit`;
    if (!rows.some(({ id, isFixed }) => id === akun_id && !isFixed))
      throw invalid(field, "Saldo awal akun ini tidak dapat diisi.");
    if (typed.has(akun_id)) throw invalid(field, "Akun ini diisi dua kali.");
    if (debit && kredit) throw invalid(field, "Isi salah satu: debit atau kredit");
    typed.set(akun_id, (debit ?? 0) - (kredit ?? 0));
  }
  const wanted = rows.map((row) => ({ ...row, wanted: row.isFixed ? row.saldo : (typed.get(row.id) ?? 0) }));
  if (tanggal === before && wanted.every((row) => row.wanted === row.saldo)) return;

  const bagan = await loadBagan(ctx);
  for (const earlier of await listStanding(ctx, { jenis: "saldo_awal", cabang_id: ctx.cabang.id }))
    await storeReversal(ctx, bagan, earlier, { tanggal: earlier.tanggal, alasan: "saldo awal diubah" });
  const baris = wanted
    .map((row) => ({ akun_id: row.id, jumlah: row.wanted - row.bawaan }))
    .filter(({ jumlah }) => jumlah !== 0);
  if (baris.length === 0) return;
  const capital = {
    akun_id: bagan.akunOf("saldo_awal").id,
    jumlah: -baris.reduce((sum, { jumlah }) => sum + jumlah, 0),
  };
  await storeJurnal(ctx, bagan, {
    jenis: "saldo_awal",
    tanggal,
    keterangan: "Saldo awal",
    baris: [...baris, capital],
  });
}
