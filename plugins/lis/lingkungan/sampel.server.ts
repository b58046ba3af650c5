import { instantInZone } from "@nadi/platform/format";
import {
  audit,
  conflict,
  defineSeries,
  invalid,
  invalidFields,
  orNotFound,
  requireUser,
  signDocument,
  sqlOne,
  withdrawDocument,
  type Context,
} from "@nadi/platform/server";
import { openDocumentBill, removeCharge, setCharge } from "@nadi/tagihan/contract.server";

import { oneSigner } from "../settings.server";
import { conclude, judgeResult } from "./limits";
import {
  lingkunganChanged,
  type BakuMutu,
  type Edit,
  type HasilForm,
  type Sampel,
  type SampelDetails,
  type SampelForm,
  type SampelStatus,
} from "./schema";

export const LINGKUNGAN_DOCUMENT = "hasil-lingkungan";
const CHARGE_SOURCE = "lab_lingkungan";

export const lingkunganSeries = defineSeries({
  id: "lab-lingkungan",
  label: "Sampel lingkungan",
  pattern: "LK{YY}{MM}-{N4}",
});

/** One signed report. An amendment adds another. */
export interface Laporan {
  id: string;
  sampel_id: string;
  versi: number;
  isi: Omit<Sampel, "diambil_at" | "created_at"> & { diambil_at: string; created_at: string };
  penanda: string;
  created_at: Date;
  created_by: string;
}

export function getSampel(ctx: Context, id: string): Promise<Sampel> {
  return orNotFound(ctx.db("lab_lingkungan").where({ id, cabang_id: ctx.cabang.id }).select<Sampel[]>("*"));
}

export async function listLaporan(ctx: Context, sampelId: string): Promise<Laporan[]> {
  return ctx
    .db("lab_lingkungan_laporan")
    .where({ sampel_id: sampelId })
    .orderBy("versi", "desc")
    .select<Laporan[]>("*");
}

/** Whoever signs or changes a sample must have seen its latest results. */
async function lockSampel(ctx: Context, { id, version }: Edit, allowed: SampelStatus[]): Promise<Sampel> {
  await ctx.db("lab_lingkungan").where({ id }).forNoKeyUpdate().select("id");
  const sampel = await getSampel(ctx, id);
  if (sampel.version !== version)
    throw conflict("Sampel ini baru saja diubah orang lain. Muat ulang halaman, lalu periksa lagi.");
  if (!allowed.includes(sampel.status)) throw conflict("Status sampel ini tidak mengizinkan tindakan itu.");
  return sampel;
}

async function update(ctx: Context, id: string, patch: object): Promise<void> {
  await ctx.db("lab_lingkungan").where({ id }).update(patch);
  ctx.publish(lingkunganChanged);
}

function toColumns(ctx: Context, { tanggal, jam, ...details }: SampelDetails, receivedAt: Date): object {
  const diambil_at = instantInZone(tanggal, jam, ctx.cabang.zona);
  if (diambil_at > receivedAt) throw invalid("jam", "Waktu pengambilan harus sebelum sampel diterima.");
  return { ...details, diambil_at };
}

export async function receiveSampel(ctx: Context, input: SampelForm): Promise<string> {
  const { baku_mutu_id, internal, ...details } = input;
  const baku = await ctx
    .db("lab_baku_mutu")
    .where({ id: baku_mutu_id, aktif: true })
    .first<BakuMutu | undefined>();
  if (!baku) throw invalid("baku_mutu_id", "Jenis sampel ini tidak ada, atau sudah nonaktif.");
  const columns = toColumns(ctx, details, ctx.now());
  const nomor = await lingkunganSeries.next(ctx);
  const isBilled = !internal && baku.harga > 0;
  const tagihanId = isBilled
    ? await openDocumentBill(ctx, { pembeli: details.pelanggan, dokumen: `Sampel ${nomor}` })
    : null;
  const insert = ctx.db("lab_lingkungan").insert({
    ...columns,
    nomor,
    baku_mutu_id,
    cabang_id: ctx.cabang.id,
    jenis: baku.nama,
    matriks: baku.matriks,
    peraturan: baku.peraturan,
    parameter: JSON.stringify(baku.parameter),
    penerima: requireUser(ctx).nama,
    tagihan_id: tagihanId,
  });
  const { id } = await orNotFound(insert.returning<{ id: string }[]>("id"));
  if (tagihanId) {
    const item = {
      itemId: null,
      nama: `Uji lingkungan: ${baku.nama}`,
      qty: 1,
      harga: baku.harga,
      kenaPpn: false,
    };
    await setCharge(ctx, { ...item, tagihanId, kategori: "penunjang", sumber: { jenis: CHARGE_SOURCE, id } });
  }
  ctx.publish(lingkunganChanged);
  return id;
}

export async function editSampel(
  ctx: Context,
  { id, version, ...details }: Edit & SampelDetails,
): Promise<void> {
  const sampel = await lockSampel(ctx, { id, version }, ["received", "tested"]);
  await update(ctx, id, toColumns(ctx, details, sampel.created_at));
}

/** With `isDone` it goes on to verification; cultures take days, so a part may be saved before. */
export async function saveResults(ctx: Context, input: HasilForm, isDone: boolean): Promise<void> {
  const sampel = await lockSampel(ctx, input, ["received", "tested"]);
  if (input.parameter.map(({ nama }) => nama).join() !== sampel.parameter.map(({ nama }) => nama).join())
    throw invalid("parameter", "Kirim semua parameter sampel ini, dalam urutannya.");
  const parameter = sampel.parameter.map((each, index) => ({
    ...each,
    hasil: input.parameter[index]?.hasil,
  }));
  const faults = parameter.flatMap(({ batas, hasil }, index): [string, string[]][] =>
    hasil && !judgeResult(batas, hasil)
      ? [[`parameter[${index}].hasil`, ["Harus angka, boleh diawali < atau >"]]]
      : [],
  );
  if (faults.length > 0) throw invalidFields(Object.fromEntries(faults));
  const conclusion = conclude(parameter);
  if (isDone && !conclusion) throw invalid("parameter[0].hasil", "Isi paling sedikit satu hasil.");
  await update(ctx, input.id, {
    parameter: JSON.stringify(parameter),
    penilaian: conclusion?.verdict ?? null,
    status: isDone ? "tested" : "received",
    analis_id: requireUser(ctx).id,
    analis: requireUser(ctx).nama,
  });
}

/** Signs the report, and gives its id. */
export async function verifySampel(ctx: Context, edit: Edit): Promise<string> {
  const sampel = await lockSampel(ctx, edit, ["tested"]);
  if (sampel.analis_id === requireUser(ctx).id) {
    if (!oneSigner.get(ctx))
      throw conflict("Hasil ini Anda isi sendiri. Yang menandatanganinya harus orang lain.");
    await audit(ctx, { action: "approve.own", entity: "lab_lingkungan", id: sampel.id });
  }
  const versi = (await listLaporan(ctx, sampel.id)).length + 1;
  const { id } = await sqlOne<{ id: string }>(
    ctx.db,
    "insert into lab_lingkungan_laporan (sampel_id, versi, isi, penanda) values (?, ?, ?, ?) returning id",
    [sampel.id, versi, JSON.stringify(sampel), requireUser(ctx).nama],
  );
  const document = { jenis: LINGKUNGAN_DOCUMENT, sourceId: id, nomor: sampel.nomor };
  await signDocument(ctx, { ...document, judul: "Laporan hasil uji lingkungan" });
  await update(ctx, sampel.id, { status: "verified", alasan: null });
  return id;
}

export async function amendSampel(
  ctx: Context,
  { alasan, ...edit }: Edit & { alasan: string },
): Promise<void> {
  await lockSampel(ctx, edit, ["verified"]);
  for (const { id } of await listLaporan(ctx, edit.id))
    await withdrawDocument(ctx, { jenis: LINGKUNGAN_DOCUMENT, sourceId: id }, alasan);
  await update(ctx, edit.id, { status: "received", alasan });
}

export async function cancelSampel(
  ctx: Context,
  { alasan, ...edit }: Edit & { alasan: string },
): Promise<void> {
  const { id, tagihan_id: tagihanId } = await lockSampel(ctx, edit, ["received", "tested"]);
  if (tagihanId) await removeCharge(ctx, { tagihanId, sumber: { jenis: CHARGE_SOURCE, id }, alasan });
  await update(ctx, id, { status: "cancelled", alasan });
}
