import type { Depo } from "@nadi/inventori/contract";
import { whereMatches } from "@nadi/kunjungan/contract.server";
import type { Penjamin } from "@nadi/master/contract";
import { searchPasien } from "@nadi/pasien/contract.server";
import { instantInZone, type PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { BillStatus } from "@nadi/tagihan/contract";
import { billStatuses } from "@nadi/tagihan/contract.server";
import type { Knex } from "knex";
import type { ResepStatus } from "../contract";
import { QUEUED } from "../resep/states";

export type WorklistTab = "open" | "handed_over" | "external" | "cancelled";

/** A row of the view `resep_ringkas`. */
export interface ResepSummary {
  id: string;
  kunjungan_id: string | null;
  tagihan_id: string | null;
  nomor: string;
  no_antrean: string;
  depo: Depo;
  status: ResepStatus;
  tanggal: PlainDate;
  tanggal_selesai: PlainDate | null;
  pasien_id: string;
  nama: string;
  no_rm: string;
  prioritas: string | null;
  /** The poli, or the kind of a prescription without a visit. */
  asal: string;
  penjamin_jenis: Penjamin["jenis"];
  penulis_nama: string;
  sent_at: Date | null;
  closed_at: Date | null;
}

export interface ResepRow extends ResepSummary {
  obat: number;
  racikan: number;
  bill?: BillStatus;
}

export interface WorklistQuery {
  tab: WorklistTab;
  /** The day on which they left the queue. Open ones are listed however old, as they may hold stock. */
  tanggal: PlainDate;
  /** Searches every day, so that a patient who comes back with a copy resep is found. */
  filter?: string | null;
  /** By default, every depot's. */
  depo?: Depo | null;
}

const SHOWN = [
  ...[
    "id",
    "kunjungan_id",
    "tagihan_id",
    "nomor",
    "no_antrean",
    "status",
    "tanggal",
    "tanggal_selesai",
    "pasien_id",
  ],
  ...["depo", "nama", "no_rm", "prioritas", "asal", "penjamin_jenis", "penulis_nama", "sent_at", "closed_at"],
].map((column) => `k.${column}`);
const MAX_FOUND = 100;

/** The query comes wrapped, because awaiting one would run it. */
async function resepQuery(
  ctx: Context,
  { tab, tanggal, filter, depo }: WorklistQuery,
): Promise<{ query: Knex.QueryBuilder }> {
  const query = ctx.db("resep_ringkas as k").where("k.cabang_id", ctx.cabang.id).whereNotNull("k.nomor");
  if (depo) query.where("k.depo", depo);
  if (tab === "open") {
    query
      .whereIn("k.status", [...QUEUED, "draft"])
      .whereRaw("(k.status <> 'draft' or k.kunjungan_id is null)");
    if (filter)
      query.where(
        (either) =>
          void either.whereRaw("k.nomor = upper(?)", [filter]).orWhere((row) => whereMatches(row, filter)),
      );
  } else if (filter) {
    const pasienIds = (await searchPasien(ctx, { filter })).data.map(({ id }) => id);
    query.where("k.status", tab).whereRaw(
      `k.id in (select id from resep where nomor = upper(:filter) union select id from resep where pasien_id = any(:pasienIds::uuid[])
                  union select id from resep where cabang_id = :cabangId and status = :tab and tanggal_selesai = :tanggal and no_antrean = upper(:filter))`,
      { filter, pasienIds, tab, tanggal, cabangId: ctx.cabang.id },
    );
  } else query.where({ "k.status": tab, "k.tanggal_selesai": tanggal });
  return { query };
}

/** Today's come first: patients with priority, then by arrival. Closed ones come newest first. */
export async function listResep(ctx: Context, asked: WorklistQuery): Promise<ResepRow[]> {
  const { query } = await resepQuery(ctx, asked);
  if (asked.filter) query.limit(MAX_FOUND);
  const count = (condition: string, as: string): Knex.Raw =>
    ctx.db.raw(
      `(select count(*) from resep_item where resep_id = k.id and status = 'active' and ${condition}) as ${as}`,
    );
  const rows = await query
    .select<ResepRow[]>(
      ...SHOWN,
      count("qty > 0", "obat"),
      count("qty > 0 and bentuk is not null", "racikan"),
    )
    .orderByRaw("closed_at desc, sent_at < ?, k.prioritas is null, sent_at, k.id", [
      instantInZone(ctx.today(), "00:00", ctx.cabang.zona),
    ]);
  const bills = new Map([
    ...(await billStatuses(
      ctx,
      rows.flatMap(({ kunjungan_id }) => kunjungan_id ?? []),
    )),
    ...(await billStatuses(
      ctx,
      rows.flatMap(({ tagihan_id }) => tagihan_id ?? []),
      "id",
    )),
  ]);
  return rows.map((row) => ({ ...row, bill: bills.get(row.kunjungan_id ?? row.tagihan_id ?? "") }));
}

export async function countResep(ctx: Context, asked: WorklistQuery): Promise<number> {
  const { query } = await resepQuery(ctx, asked);
  return (await query.count({ total: "*" }).first<{ total: number }>()).total;
}
