/** Orders that are taken at the lab's own desk. */
import { POLI_TAHAP, type KunjunganSummary } from "@nadi/kunjungan/contract";
import {
  getKunjungan,
  listTahap,
  registerKunjungan,
  skipTahap,
  whereMatches,
} from "@nadi/kunjungan/contract.server";
import type { Poli } from "@nadi/master/contract";
import { getPoli, listPoli, poliList } from "@nadi/master/contract.server";
import { conflict, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { placeOrder, type NewOrder } from "../order/order.server";
import type { Order } from "../order/types";
import type { VisitChoice } from "./walk-in-dialog";

const OWN_REQUEST = "Atas permintaan sendiri";

const isLabPoli = ({ jenis, nama }: Pick<Poli, "jenis" | "nama">): boolean =>
  jenis === "penunjang" && /\blab/i.test(nama);

/** A visit needs a poli, so a branch gets one for its lab with its first walk-in. */
async function labPoliId(ctx: Context): Promise<string> {
  const known = (await listPoli(ctx)).find(isLabPoli);
  if (known) return known.id;
  const stored = await ctx.db("poli").where({ cabang_id: ctx.cabang.id }).select<Poli[]>("kode", "nama");
  const kode = ["L", "LB", "LAB"].find((each) => stored.every((poli) => poli.kode !== each));
  if (!kode || stored.some(({ nama }) => /^laboratorium$/i.test(nama)))
    throw conflict("Siapkan dahulu poli aktif bernama Laboratorium, berjenis Penunjang, di Data Master.");
  return (await poliList.create(ctx, { nama: "Laboratorium", kode, jenis: "penunjang" })).id;
}

/** A visit to the lab itself sees neither nurse nor doctor. */
export async function orderAtDesk(ctx: Context, input: NewOrder): Promise<Order> {
  const visit = await getKunjungan(ctx, input.kunjungan_id);
  if (!isLabPoli(await getPoli(ctx, visit.poli_id))) return placeOrder(ctx, input);
  const pengirim = input.pengirim ?? (visit.dokter_id ? null : OWN_REQUEST);
  const order = await placeOrder(ctx, { ...input, pengirim });
  for (const { kode, optional } of listTahap(ctx))
    if (optional === true || kode === POLI_TAHAP) await skipTahap(ctx, visit.id, kode);
  return order;
}

function todaysVisits(ctx: Context): Knex.QueryBuilder<object, KunjunganSummary[]> {
  return ctx
    .db<object>("kunjungan_ringkas as k")
    .where({ cabang_id: ctx.cabang.id, tanggal: ctx.today() })
    .whereNot("status", "cancelled")
    .select<KunjunganSummary[]>("k.*");
}

/** Those that the front desk registered for the lab, and that have no order yet. */
export async function listUnordered(ctx: Context): Promise<KunjunganSummary[]> {
  const poliIds = (await listPoli(ctx)).filter(isLabPoli).map(({ id }) => id);
  return todaysVisits(ctx)
    .whereIn("poli_id", poliIds)
    .whereRaw("k.status = 'active' and not exists (select from lab_order where kunjungan_id = k.id)")
    .orderBy("waktu");
}

export async function searchVisits(ctx: Context, filter: string | null): Promise<KunjunganSummary[]> {
  const visits = todaysVisits(ctx).orderBy("waktu", "desc").limit(20);
  whereMatches(visits, filter);
  return visits;
}

export type WalkIn = Omit<NewOrder, "kunjungan_id"> & { pasien_id: string; penjamin_id?: string | null };

/** Registers the patient, unless the front desk just has, and orders. */
export async function registerWalkIn(
  ctx: Context,
  { pasien_id, penjamin_id, ...order }: WalkIn,
): Promise<Order> {
  const waiting = (await listUnordered(ctx)).find((visit) => visit.pasien_id === pasien_id);
  const visit =
    waiting ?? (await registerKunjungan(ctx, { pasien_id, penjamin_id, poli_id: await labPoliId(ctx) }));
  return orderAtDesk(ctx, { ...order, kunjungan_id: visit.id });
}

export function toVisitChoice({ id, no_antrean, nama, no_rm, poli_nama }: KunjunganSummary): VisitChoice {
  return { id, label: `${no_antrean} · ${nama} · ${no_rm} · ${poli_nama}` };
}
