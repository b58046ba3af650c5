import { recordFinancialEvent } from "@nadi/master/contract.server";
import { formatDate, formatRupiah, type PlainDate } from "@nadi/platform/format";
import {
  conflict,
  defineSeries,
  insertMany,
  insertOne,
  invalid,
  orNotFound,
  sql,
  type Context,
} from "@nadi/platform/server";
import { sumOf, tagihanUpdated } from "../contract";
import { POS_OF_METODE } from "../pelunasan/book.server";
import { reverseMutasi } from "../saldo/saldo.server";
import { BPJS_CLAIM, BPJS_SHARE, lockPiutang, type Piutang } from "./piutang.server";
import { listReceivingMetode, pembayaranQuery } from "./read.server";
import type { PaymentInput, PiutangTarget } from "./schema";

export const paymentSeries = defineSeries({
  id: "pembayaran_piutang",
  label: "Pembayaran piutang",
  pattern: "PP-{CABANG}-{YY}{MM}-{N4}",
});

interface Header extends Pick<PaymentInput, "jumlah" | "potongan" | "catatan" | "metode_bayar_id"> {
  tanggal: PlainDate;
  nomor: string;
  debitur: string;
  penagihan_id: string | null;
  pos: string | null;
  membatalkan_id?: string;
}

interface Line {
  piutang_id: string;
  pos: string;
  jumlah: number;
  selisih: number;
}

async function append(ctx: Context, header: Header, lines: Line[]): Promise<string> {
  const { tanggal, nomor, debitur, jumlah, potongan, membatalkan_id } = header;
  const row = {
    ...header,
    cabang_id: ctx.cabang.id,
    selisih: sumOf(potongan, (each) => each.jumlah),
    potongan: JSON.stringify(potongan),
  };
  const id = await insertOne(ctx.db, "pembayaran_piutang", row);
  await insertMany(
    ctx.db,
    "pembayaran_piutang_baris",
    lines.map((line) => ({ ...line, pembayaran_id: id })),
  );
  const lowered = await sql<{ pos: string; ref: string | null; kredit: number }>(
    ctx.db,
    `select line.pos, share.penjamin_id as ref, sum(line.jumlah + line.selisih)::bigint as kredit
       from pembayaran_piutang_baris line join pelunasan_bagian share on share.id = line.piutang_id
      where line.pembayaran_id = ? group by 1, 2 order by 1, 2`,
    [id],
  );
  await recordFinancialEvent(ctx, {
    jenis: membatalkan_id ? "pembayaran_piutang_batal" : "pembayaran_piutang",
    sumber: { jenis: "pembayaran_piutang", id },
    tanggal,
    keterangan: `${membatalkan_id ? "Pembatalan pembayaran" : "Pembayaran"} piutang ${nomor}, ${debitur}`,
    baris: [
      { pos: header.pos ?? "bank", ref: header.metode_bayar_id, debit: jumlah },
      ...potongan.map((each) => ({ pos: each.jenis, debit: each.jumlah })),
      ...lowered,
    ],
  });
  ctx.publish(tagihanUpdated);
  return id;
}

async function lockTarget(ctx: Context, { untuk, id }: PiutangTarget): Promise<Piutang[]> {
  const shares = await lockPiutang(ctx, (all) =>
    untuk === "penagihan"
      ? all.where({ penagihan_id: id })
      : all
          .where({ [untuk === "piutang" ? "id" : "penjamin_id"]: id, penagihan_id: null })
          .whereNot({ pos: BPJS_SHARE })
          .where("sisa", ">", 0),
  );
  return shares.filter(({ sisa }) => sisa > 0);
}

/** The oldest share is paid first, and what is closed without money falls on those that follow. */
function allocate(shares: Piutang[], money: number, difference: number): Line[] {
  const lines: Line[] = [];
  for (const { id, pos, sisa } of shares) {
    const jumlah = Math.min(money, sisa);
    const selisih = Math.min(difference, sisa - jumlah);
    if (jumlah + selisih === 0) break;
    lines.push({ piutang_id: id, pos: pos === BPJS_SHARE ? BPJS_CLAIM : pos, jumlah, selisih });
    money -= jumlah;
    difference -= selisih;
  }
  return lines;
}

async function moneyColumns(
  ctx: Context,
  { jumlah, metode_bayar_id }: PaymentInput,
): Promise<Pick<Header, "pos" | "metode_bayar_id">> {
  if (jumlah === 0) return { pos: null, metode_bayar_id: null };
  const methods = await listReceivingMetode(ctx);
  const metode = metode_bayar_id ? methods.find(({ id }) => id === metode_bayar_id) : methods[0];
  if (!metode) throw invalid("metode_bayar_id", "Cara bayar ini tidak tersedia.");
  return { pos: POS_OF_METODE[metode.jenis], metode_bayar_id: metode.id };
}

interface Caller {
  /** The plugin that made a claim. It keeps the claim's state, so nobody else may pay it or take a payment back. */
  ownsClaim?: true;
}

async function refuseClaim(ctx: Context, id: string | null, { ownsClaim }: Caller): Promise<void> {
  if (!id || ownsClaim) return;
  const [nomor] = await ctx.db("penagihan").where({ id, klaim: true }).pluck<string[]>("nomor");
  if (nomor) throw conflict(`Pembayaran klaim ${nomor} dicatat dan dibatalkan di halaman klaimnya.`);
}

/** Takes all or part of what a guarantor or company owes, outside the registers. Gives the payment's id. */
export async function receivePayment(
  ctx: Context,
  input: PaymentInput,
  caller: Caller = {},
): Promise<string> {
  const { jumlah, potongan, catatan } = input;
  const tanggal = input.tanggal ?? ctx.today();
  const selisih = sumOf(potongan, (each) => each.jumlah);
  if (jumlah + selisih === 0) throw invalid("jumlah", "Harus lebih dari 0.");
  if (tanggal > ctx.today()) throw invalid("tanggal", "Tanggal ini belum tiba.");
  if (!catatan && potongan.some(({ jenis }) => jenis === "selisih_klaim" || jenis === "kerugian_piutang"))
    throw invalid("catatan", "Tulis mengapa sebagian tidak dibayar.");
  const shares = await lockTarget(ctx, input);
  const [oldest] = shares;
  if (!oldest) throw conflict("Piutang ini sudah lunas, berubah atau baru ditagihkan. Muat ulang halaman.");
  await refuseClaim(ctx, oldest.penagihan_id, caller);
  const sisa = sumOf(shares, (share) => share.sisa);
  if (jumlah + selisih > sisa)
    throw invalid(
      "jumlah",
      `${selisih ? "Dengan potongannya melebihi" : "Melebihi"} sisanya, ${formatRupiah(sisa)}.`,
    );

  const lines = allocate(shares, jumlah, selisih);
  const { penagihan_id } = oldest;
  const [document] = await ctx
    .db("penagihan")
    .where({ id: penagihan_id })
    .select<Pick<Piutang, "debitur" | "tanggal">[]>("debitur", "tanggal");
  const newest = shares[lines.length - 1] ?? oldest;
  const owedSince = document && document.tanggal > newest.tanggal ? document.tanggal : newest.tanggal;
  if (tanggal < owedSince)
    throw invalid("tanggal", `Paling awal ${formatDate(owedSince)}, saat piutang ini dicatat.`);
  const header = { tanggal, jumlah, potongan, catatan, penagihan_id, ...(await moneyColumns(ctx, input)) };
  const { debitur } = document ?? oldest;
  return append(ctx, { ...header, debitur, nomor: await paymentSeries.next(ctx) }, lines);
}

/** Undoes a row of `pembayaranQuery`, today. What it closed is owed again. */
export async function reversePayment(
  ctx: Context,
  { id, alasan }: { id: string; alasan: string },
  caller: Caller = {},
): Promise<void> {
  const { nomor } = await orNotFound(pembayaranQuery(ctx).where({ id }), "Pembayaran tidak ditemukan.");
  if (!nomor) return void (await reverseMutasi(ctx, id, alasan));
  const paidShares = ctx.db("pembayaran_piutang_baris").where({ pembayaran_id: id });
  const shares = await lockPiutang(ctx, (all) => all.whereIn("id", paidShares.clone().select("piutang_id")));
  if (await ctx.db("pembayaran_piutang").where({ membatalkan_id: id }).first<object | undefined>("id"))
    throw conflict("Pembayaran ini sudah dibatalkan.");
  const { jumlah, potongan, ...kept } = await orNotFound<Omit<Header, "tanggal" | "catatan">>(
    ctx
      .db("pembayaran_piutang")
      .where({ id })
      .select("nomor", "debitur", "penagihan_id", "metode_bayar_id", "pos", "jumlah", "potongan"),
  );
  await refuseClaim(ctx, kept.penagihan_id, caller);
  if (shares.some(({ penagihan_id }) => penagihan_id !== kept.penagihan_id))
    throw conflict("Sisa piutang ini sudah ditagihkan. Batalkan tagihan itu dahulu.");
  const lines = await paidShares.select<Line[]>("piutang_id", "pos", "jumlah", "selisih");
  const negated = { jumlah: -jumlah, potongan: potongan.map((each) => ({ ...each, jumlah: -each.jumlah })) };
  await append(
    ctx,
    { ...kept, ...negated, tanggal: ctx.today(), catatan: alasan, membatalkan_id: id },
    lines.map((line) => ({ ...line, jumlah: -line.jumlah, selisih: -line.selisih })),
  );
}
