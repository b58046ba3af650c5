import { OPEN_STATUSES, POLI_TAHAP } from "@nadi/kunjungan/contract";
import { pickWorklist } from "@nadi/kunjungan/contract.server";
import { dokterOfUser } from "@nadi/master/contract.server";
import type { PlainDate } from "@nadi/platform/format";
import { requireUser, type Context } from "@nadi/platform/server";
import { listNewResults, type NewResult } from "./new-results.server";
import { QUEUE_COLUMNS, queueOf, type Queue } from "./queue";

/** Whoever has no poli of their own sees them all. */
async function loadPoliQueue(ctx: Context): Promise<Queue> {
  const own = (await dokterOfUser(ctx))?.poli_ids ?? [];
  const waiting = await pickWorklist(ctx, { tahap: POLI_TAHAP, statuses: OPEN_STATUSES }, QUEUE_COLUMNS);
  return queueOf(waiting.filter(({ poli_id }) => own.length === 0 || own.includes(poli_id)));
}

export interface UnsignedNote {
  /** The visit's. */
  id: string;
  tanggal: PlainDate;
  nama: string;
  no_rm: string;
}

/** Drafts that the user began, or that belong to a visit registered to them. The oldest comes first. */
async function listUnsigned(ctx: Context): Promise<UnsignedNote[]> {
  const dokterId = (await dokterOfUser(ctx))?.id ?? null;
  return ctx
    .db("catatan as c")
    .join("kunjungan_ringkas as k", "k.id", "c.kunjungan_id")
    .where({ "c.status": "draft", "k.cabang_id": ctx.cabang.id })
    .whereNot("k.status", "cancelled")
    .whereRaw("(c.created_by = ? or k.dokter_id = ?)", [requireUser(ctx).id, dokterId])
    .orderBy("c.created_at")
    .select<UnsignedNote[]>("k.id", "k.tanggal", "k.nama", "k.no_rm");
}

export interface OwnWork {
  queue: Queue;
  unsigned: UnsignedNote[];
  results: NewResult[];
}

/** A doctor's work for today, on Home and on their dashboard. */
export async function loadOwnWork(ctx: Context): Promise<OwnWork> {
  return {
    queue: await loadPoliQueue(ctx),
    unsigned: await listUnsigned(ctx),
    results: await listNewResults(ctx),
  };
}
