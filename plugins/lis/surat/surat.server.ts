/** An order's result letter. Each version is a fixed list of released results. */
import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { insertOne, signDocument, withdrawDocument, type Context } from "@nadi/platform/server";
import { addRecordEntry, retractRecordEntry } from "@nadi/rekam-medis/contract.server";
import type { Knex } from "knex";
import { labRilisChanged } from "../contract";
import { describeResult } from "../hasil/describe";
import { getOrder, idsOf, itemQuery } from "../order/query.server";
import type { Order, Rilis } from "../order/types";
import { historyPath } from "../paths";

export const SURAT_DOCUMENT = "hasil-laboratorium";

export interface Surat {
  id: string;
  created_at: Date;
  order_id: string;
  versi: number;
  rilis_ids: string[];
  /** The tests that were still to come. */
  menyusul: string[];
}

/** Released versions, as `r`, in the order in which they are printed. */
export function rilisQuery(ctx: Context): Knex.QueryBuilder<object, Rilis[]> {
  return ctx
    .db<object>("lab_rilis_ringkas as r")
    .select<Rilis[]>("r.*")
    .orderByRaw("r.order_id, r.kategori_urutan, r.kategori, r.urutan, r.nama, r.versi");
}

/** The results that stand for a visit, each with its LOINC code and specimen. */
export async function listReleased(ctx: Context, kunjunganId: string): Promise<Rilis[]> {
  return rilisQuery(ctx).where({ kunjungan_id: kunjunganId, berlaku: true });
}

/** Newest first. */
export async function listSurat(ctx: Context, orderIds: string[]): Promise<Surat[]> {
  return ctx.db("lab_surat").whereIn("order_id", orderIds).orderBy("versi", "desc").select<Surat[]>("*");
}

/** The newest letter of each of a visit's orders that has a result standing. */
export async function listCurrentSurat(ctx: Context, kunjunganId: string): Promise<Surat[]> {
  const standing = ctx.db("lab_item").where({ kunjungan_id: kunjunganId }).whereNotNull("rilis_id");
  return ctx
    .db("lab_surat")
    .distinctOn("order_id")
    .whereIn("order_id", standing.select("order_id"))
    .orderByRaw("order_id, versi desc")
    .select<Surat[]>("*");
}

function recordLine(rilis: Rilis): string {
  const notes = [rilis.rentang && `rujukan ${rilis.rentang}`, rilis.sementara && "sementara"];
  const note = [...notes, rilis.alasan_ralat && "ralat"].filter(Boolean).join(", ");
  return describeResult(rilis) + (note && ` (${note})`);
}

async function writeToRecord(
  ctx: Context,
  visit: KunjunganSummary,
  order: Order,
  results: Rilis[],
): Promise<void> {
  if (!ctx.hasPlugin("rekam-medis")) return;
  const sumber = { jenis: SURAT_DOCUMENT, id: order.id };
  if (results.length === 0) return retractRecordEntry(ctx, sumber, "Hasilnya ditarik");
  await addRecordEntry(ctx, {
    pasienId: visit.pasien_id,
    kunjunganId: visit.id,
    plugin: "lis",
    sumber,
    kategori: "Laboratorium",
    judul: `Hasil laboratorium ${order.nomor}`,
    isi: results.map(recordLine).join("\n"),
    href: historyPath(visit.pasien_id),
    penulis_nama: signerOf(results).verifikator_nama,
  });
}

/** The letter is signed by the doctor who verified last. */
export function signerOf(results: Rilis[]): Rilis {
  return results.reduce((last, each) => (each.created_at > last.created_at ? each : last));
}

/** Issues a new version with the results that stand now, unless the last one already says the same. */
export async function issueSurat(ctx: Context, visit: KunjunganSummary, orderId: string): Promise<void> {
  const order = await getOrder(ctx, orderId);
  const results = await rilisQuery(ctx).where({ order_id: orderId, berlaku: true });
  const [last] = await listSurat(ctx, [orderId]);
  if (!last && results.length === 0) return;
  await writeToRecord(ctx, visit, order, results);
  ctx.publish(labRilisChanged);
  if (results.length === 0) return;
  const open = await itemQuery(ctx)
    .where({ order_id: orderId })
    .whereNotIn("status", ["released", "cancelled"]);
  const content = { rilis_ids: idsOf(results), menyusul: open.map(({ nama }) => nama) };
  if (last?.rilis_ids.join() === content.rilis_ids.join() && last.menyusul.join() === content.menyusul.join())
    return;
  const versi = (last?.versi ?? 0) + 1;
  const id = await insertOne(ctx.db, "lab_surat", { order_id: orderId, versi, ...content });
  await signDocument(ctx, {
    jenis: SURAT_DOCUMENT,
    sourceId: id,
    judul: "Hasil Pemeriksaan Laboratorium",
    nomor: `${order.nomor} versi ${versi}`,
    signer: signerOf(results).verifikator_nama,
  });
}

/** Every letter that printed one of these results stops standing. A partial letter that was merely outgrown still does. */
export async function withdrawSurat(
  ctx: Context,
  orderId: string,
  rilisIds: string[],
  alasan: string,
): Promise<void> {
  for (const { id, rilis_ids } of await listSurat(ctx, [orderId])) {
    if (rilis_ids.some((each) => rilisIds.includes(each)))
      await withdrawDocument(ctx, { jenis: SURAT_DOCUMENT, sourceId: id }, alasan);
  }
}

export interface SuratRow extends Surat {
  /** None of its results has been withdrawn or replaced. */
  berlaku: boolean;
}

/** Newest first. */
export async function listSuratRows(ctx: Context, orderIds: string[]): Promise<SuratRow[]> {
  const standing = await ctx
    .db("lab_item")
    .whereIn("order_id", orderIds)
    .pluck<(string | null)[]>("rilis_id");
  return (await listSurat(ctx, orderIds)).map((surat) => ({
    ...surat,
    berlaku: surat.rilis_ids.every((id) => standing.includes(id)),
  }));
}
