import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { lockOwnKunjungan, openTahap, placesOf, sendToTahap } from "@nadi/kunjungan/contract.server";
import { getDokter } from "@nadi/master/contract.server";
import {
  defineSeries,
  insertMany,
  insertOne,
  invalid,
  orNotFound,
  type Context,
} from "@nadi/platform/server";
import { setCharge } from "@nadi/tagihan/contract.server";
import { LAB_TAHAP, labChanged, labOrdered } from "../contract";
import { listOrderable } from "../katalog/query.server";
import type { Orderable, Tes } from "../katalog/types";
import { addTubes } from "../sampel/tube.server";
import { linesFor } from "./lines";
import { idsOf } from "./query.server";
import type { Order } from "./types";

export const CHARGE_SOURCE = "lab_baris";

export const orderSeries = defineSeries({
  id: "lab",
  label: "Nomor permintaan laboratorium",
  pattern: "LAB{YY}{MM}{DD}-{N3}",
});

export interface NewOrder {
  kunjungan_id: string;
  /** Ids of panels and of single tests. */
  katalog_ids: string[];
  cito?: boolean;
  /** The patient waits for the results, and then comes back to the doctor. */
  kembali?: boolean;
  /** Where the patient is, such as a ward and bed. By default their bed, or else the visit's poli. */
  lokasi?: string | null;
  keterangan?: string | null;
  /** A requester who is not a user, such as an outside doctor. */
  pengirim?: string | null;
  badan_usaha_id?: string;
}

type Requester = Pick<Order, "pengirim_id" | "pengirim_nama">;

/** An order that a nurse or the lab enters belongs to the visit's doctor. */
async function requesterOf(ctx: Context, visit: KunjunganSummary, input: NewOrder): Promise<Requester> {
  if (input.pengirim) return { pengirim_id: null, pengirim_nama: input.pengirim };
  if (ctx.user && ctx.can("lis.kritis")) return { pengirim_id: ctx.user.id, pengirim_nama: ctx.user.nama };
  if (!visit.dokter_id) return { pengirim_id: null, pengirim_nama: visit.poli_nama };
  const { user_id, nama } = await getDokter(ctx, visit.dokter_id);
  return { pengirim_id: user_id, pengirim_nama: nama };
}

async function placeOf(ctx: Context, { id, tanpa_antrean, poli_nama }: KunjunganSummary): Promise<string> {
  return (tanpa_antrean && (await placesOf(ctx, [id])).get(id)) || poli_nama;
}

async function chooseLines(ctx: Context, { kunjungan_id, katalog_ids }: NewOrder): Promise<Orderable[]> {
  const katalog = await listOrderable(ctx);
  if (katalog_ids.length === 0 || katalog_ids.some((id) => !idsOf(katalog).includes(id)))
    throw invalid("katalog_ids", "Ada pemeriksaan yang sudah tidak tersedia. Muat ulang, lalu pilih lagi.");
  const lines = linesFor(katalog, katalog_ids);
  const waiting = await ctx
    .db("lab_item")
    .where({ kunjungan_id, status: "ordered" })
    .pluck<string[]>("tes_id");
  const repeated = lines.find(({ tes_ids }) => tes_ids.every((id) => waiting.includes(id)));
  if (repeated) throw invalid("katalog_ids", `${repeated.nama} sudah diminta dan masih menunggu sampel.`);
  return lines;
}

/** Adds and charges each line, and gives the line that each test belongs to. */
async function addLines(ctx: Context, order: Order, lines: Orderable[]): Promise<Map<string, string>> {
  const lineOfTes = new Map<string, string>();
  const held = lines.flatMap(({ tes_ids }) => tes_ids);
  for (const line of lines) {
    // An input that is not sold by itself comes with the test that needs it.
    const tes_ids = [...line.tes_ids, ...line.masukan.filter((id) => !held.includes(id))];
    const id = await insertOne(ctx.db, "lab_baris", {
      order_id: order.id,
      panel_id: line.isPanel ? line.id : null,
      nama: line.nama,
      tes_ids,
    });
    for (const tesId of tes_ids) if (!lineOfTes.has(tesId)) lineOfTes.set(tesId, id);
    await setCharge(ctx, {
      kunjunganId: order.kunjungan_id,
      sumber: { jenis: CHARGE_SOURCE, id },
      kategori: "penunjang",
      itemId: line.tarif_id,
      nama: line.nama,
      qty: 1,
      harga: line.harga,
      kenaPpn: line.kena_ppn,
    });
  }
  return lineOfTes;
}

/** Panels expand, repeats merge, each line is charged once, and each specimen gets one tube. */
export async function placeOrder(ctx: Context, input: NewOrder): Promise<Order> {
  const visit = await lockOwnKunjungan(ctx, input.kunjungan_id);
  const lines = await chooseLines(ctx, input);
  const place = { kunjungan_id: visit.id, cabang_id: visit.cabang_id };
  const order = await orNotFound(
    ctx
      .db("lab_order")
      .insert({
        ...place,
        ...(await requesterOf(ctx, visit, input)),
        nomor: await orderSeries.next(ctx),
        cito: input.cito ?? false,
        kembali: !visit.tanpa_antrean && (input.kembali ?? false),
        lokasi: input.lokasi ?? (await placeOf(ctx, visit)),
        keterangan: input.keterangan,
        badan_usaha_id: input.badan_usaha_id,
      })
      .returning<Order[]>("*"),
  );
  const lineOfTes = await addLines(ctx, order, lines);
  const tests = await ctx
    .db("lab_tes")
    .whereIn("id", [...lineOfTes.keys()])
    .orderBy("spesimen_id")
    .select<Pick<Tes, "id" | "spesimen_id">[]>("id", "spesimen_id");
  const tubes = await addTubes(ctx, order.id, [...new Set(tests.map((tes) => tes.spesimen_id))]);
  await insertMany(
    ctx.db,
    "lab_item",
    tests.map(({ id, spesimen_id }) => ({
      ...place,
      order_id: order.id,
      tes_id: id,
      baris_id: lineOfTes.get(id),
      sampel_id: tubes.get(spesimen_id),
    })),
  );
  // A patient in a bed joins no queue.
  if (!visit.tanpa_antrean) await (order.kembali ? sendToTahap : openTahap)(ctx, visit.id, LAB_TAHAP);
  ctx.emit(labOrdered, { kunjunganId: visit.id, orderId: order.id });
  ctx.publish(labChanged);
  return order;
}
