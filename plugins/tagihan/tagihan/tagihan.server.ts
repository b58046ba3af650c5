import { createHash } from "node:crypto";
import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { lockKunjungan, visitsOnBill } from "@nadi/kunjungan/contract.server";
import type { Decimal } from "@nadi/platform/format";
import { inCabang, notFound, orNotFound, sql, sqlOne, type Context } from "@nadi/platform/server";
import {
  tagihanChanged,
  tagihanUpdated,
  type Biaya,
  type BillRef,
  type BillStatus,
  type OpenBill,
  type SettledBiaya,
} from "../contract";

export const BIAYA_COLUMNS = [
  ...["id", "sumber_jenis", "sumber_id", "kategori", "item_id", "nama", "satuan", "qty"],
  ...["harga_dasar", "tambahan", "harga_satuan", "kena_ppn", "dibayar_pasien", "pelunasan_id"],
];

const NOTHING = { total: 0, due: 0, kredit: 0, utang: 0, deposit: 0 };

export interface LockedBill {
  id: string;
  kunjunganId: string | null;
  /** The same action, in the bill's own branch. */
  ctx: Context;
}

function inBranch(ctx: Context, cabangId: string): Context {
  const cabang = ctx.branches.find(({ id }) => id === cabangId);
  if (!cabang) throw notFound("Tagihan ini milik cabang lain.");
  return inCabang(ctx, cabang);
}

/** Locks the visit, which guards its bill too, and opens the bill if there is none yet. An internal referral gives the first visit's. */
export async function lockVisitBill(
  ctx: Context,
  visitId: string,
): Promise<LockedBill & { kunjungan: KunjunganSummary }> {
  const asked = await lockKunjungan(ctx, visitId);
  const kunjungan = asked.induk_id ? await lockKunjungan(ctx, asked.induk_id) : asked;
  const kunjunganId = kunjungan.id;
  const { id } = await sqlOne<{ id: string }>(
    ctx.db,
    `with opened as (
       insert into tagihan (cabang_id, kunjungan_id) values (:cabangId, :kunjunganId)
       on conflict do nothing returning id)
     select id from opened union all select id from tagihan where kunjungan_id = :kunjunganId`,
    { cabangId: kunjungan.cabang_id, kunjunganId },
  );
  return { id, kunjunganId, kunjungan, ctx: inBranch(ctx, kunjungan.cabang_id) };
}

export async function lockBill(ctx: Context, id: string): Promise<LockedBill> {
  const bill = await orNotFound<{ kunjungan_id: string | null; cabang_id: string }>(
    ctx.db("tagihan").where({ id }).select("kunjungan_id", "cabang_id"),
    "Tagihan tidak ditemukan.",
  );
  if (bill.kunjungan_id) await lockKunjungan(ctx, bill.kunjungan_id);
  else await ctx.db("tagihan").where({ id }).forNoKeyUpdate();
  return { id, kunjunganId: bill.kunjungan_id, ctx: inBranch(ctx, bill.cabang_id) };
}

export function lockBillOf(ctx: Context, ref: BillRef): Promise<LockedBill> {
  return "tagihanId" in ref ? lockBill(ctx, ref.tagihanId) : lockVisitBill(ctx, ref.kunjunganId);
}

/** A bill without a visit, which waits for the cashier under its document's name. Gives its id. */
export async function openDocumentBill(
  ctx: Context,
  { pembeli, dokumen }: { pembeli: string; dokumen: string },
): Promise<string> {
  const { id } = await sqlOne<{ id: string }>(
    ctx.db,
    "insert into tagihan (cabang_id, pembeli, dokumen) values (?, ?, ?) returning id",
    [ctx.cabang.id, pembeli, dokumen],
  );
  return id;
}

/** By the visits' ids, or else the bills' own. Every id asked for is in the map; one without charges is settled. */
export async function billStatuses(
  ctx: Context,
  ids: string[],
  by: "kunjungan_id" | "id" = "kunjungan_id",
): Promise<Map<string, BillStatus>> {
  const amounts = Object.keys(NOTHING);
  const rows = await sql<Omit<BillStatus, "isSettled"> & { id: string }>(
    ctx.db,
    `select asked.id, ${amounts.map((name) => `coalesce(t.${name}, 0) as ${name}`).join(", ")}
       from unnest(?::uuid[]) as asked(id)
       left join kunjungan k on k.id = asked.id
       left join lateral (
         select ${amounts.join(", ")} from tagihan_ringkas where ?? = case when k.induk_id is null then asked.id else k.induk_id end limit 1) t on true`,
    [ids, by],
  );
  return new Map(rows.map(({ id, ...bill }) => [id, { ...bill, isSettled: bill.due === 0 }]));
}

/** By a visit's id, or else the bill's own. */
export async function getBillStatus(
  ctx: Context,
  id: string,
  by: "kunjungan_id" | "id" = "kunjungan_id",
): Promise<BillStatus> {
  const [status = { ...NOTHING, isSettled: true }] = (await billStatuses(ctx, [id], by)).values();
  return status;
}

interface BillRow extends Pick<OpenBill, "id" | "kunjunganId" | "penjamin" | "penjaminKedua" | "paketId"> {
  tanggungan: Decimal;
  tanggungan_terpakai: number;
  tanggungan_kedua: Decimal;
  tanggungan_kedua_terpakai: number;
}

const penjaminJson = (id: string): string =>
  `(select json_build_object('id', id, 'nama', nama, 'isBpjs', jenis = 'bpjs') from penjamin where id = ${id} and jenis <> 'umum')`;

/** Null for a visit that has had no charge yet. */
export async function getOpenBill(
  ctx: Context,
  by: { id: string } | { kunjunganId: string },
): Promise<OpenBill | null> {
  const [bill] = await sql<BillRow>(
    ctx.db,
    `select t.id, t.kunjungan_id as "kunjunganId", t.paket_id as "paketId", t.tanggungan, t.tanggungan_terpakai,
            t.tanggungan_kedua, t.tanggungan_kedua_terpakai,
            ${penjaminJson("k.penjamin_id")} as penjamin, ${penjaminJson("t.penjamin_kedua_id")} as "penjaminKedua"
       from tagihan_ringkas t
       left join kunjungan k on k.id = t.kunjungan_id
      where ?? = ?`,
    "id" in by ? ["t.id", by.id] : ["t.kunjungan_id", (await visitsOnBill(ctx, by.kunjunganId))[0]],
  );
  if (!bill) return null;
  const lines = await ctx
    .db("biaya")
    .where({ tagihan_id: bill.id, status: "open" })
    .orderBy("urutan")
    .select<Biaya[]>(BIAYA_COLUMNS);
  const { id, kunjunganId, penjamin, penjaminKedua, paketId } = bill;
  const second = penjaminKedua && { typed: bill.tanggungan_kedua, used: bill.tanggungan_kedua_terpakai };
  const cover = penjamin && { typed: bill.tanggungan, used: bill.tanggungan_terpakai, second };
  const revision = createHash("sha256")
    .update(JSON.stringify([lines, penjamin, penjaminKedua, cover]))
    .digest("hex");
  return { id, kunjunganId, lines, penjamin, penjaminKedua, cover, paketId, revision };
}

/** `otomatis` marks the charges that were booked without passing the cashier. */
export async function listSettledCharges(ctx: Context, tagihanId: string): Promise<SettledBiaya[]> {
  return ctx
    .db("biaya as b")
    .join("pelunasan as l", "l.id", "b.pelunasan_id")
    .where("b.tagihan_id", tagihanId)
    .orderBy("b.urutan")
    .select<SettledBiaya[]>(...BIAYA_COLUMNS.map((column) => `b.${column}`), "l.otomatis");
}

export async function announceChange({ ctx, kunjunganId }: LockedBill): Promise<void> {
  ctx.publish(tagihanUpdated);
  if (kunjunganId)
    ctx.emit(tagihanChanged, { kunjunganId, due: (await getBillStatus(ctx, kunjunganId)).due });
}
