import type { Decimal } from "@nadi/platform/format";
import { conflict, invalid, orNotFound, requireUser, sql, type Context } from "@nadi/platform/server";
import { labChanged } from "../contract";
import { listKontrol } from "./kontrol.server";
import type { Latest, QcRun, RunsForm } from "./schema";
import { judge, LONGEST_RULE, type QcStatus } from "./westgard";

interface NewRun {
  target_id: string;
  nilai: Decimal;
  waktu: Date;
  /** The analyzer's or the analyst's name. */
  oleh: string;
}

/** Judged with the runs since the last rejection, because whatever was wrong before it has been dealt with. */
export async function recordRun(ctx: Context, run: NewRun): Promise<QcStatus> {
  const { target_id, nilai, waktu } = run;
  const target = await orNotFound(
    ctx
      .db("lab_kontrol_target")
      .where({ id: target_id })
      .forNoKeyUpdate()
      .select<Pick<QcRun, "mean" | "sd">[]>("mean", "sd"),
  );
  const earlier = await ctx
    .db("lab_qc")
    .where({ target_id, alasan_batal: null })
    .where("waktu", "<=", waktu)
    .orderByRaw("waktu desc, id desc")
    .limit(LONGEST_RULE - 1)
    .select<QcRun[]>("*");
  const rejectedAt = earlier.findIndex(({ status }) => status === "reject");
  const verdict = judge([{ nilai, ...target }, ...(rejectedAt < 0 ? earlier : earlier.slice(0, rejectedAt))]);
  await ctx.db("lab_qc").insert({ ...run, ...target, ...verdict });
  ctx.publish(labChanged);
  return verdict.status;
}

/** An analyst's typed values; blank ones are left out. Gives each one's status. */
export async function enterRuns(ctx: Context, { runs }: RunsForm): Promise<QcStatus[]> {
  const lots = await listKontrol(ctx);
  const statuses: QcStatus[] = [];
  for (const [index, { target_id, nilai }] of runs.entries()) {
    if (nilai === null) continue;
    const lot = lots.find(({ target }) => target.some(({ id }) => id === target_id));
    if (!lot || lot.kedaluwarsa < ctx.today())
      throw invalid(`runs[${index}].nilai`, "Lot ini sudah kedaluwarsa atau tidak dipakai lagi.");
    statuses.push(await recordRun(ctx, { target_id, nilai, waktu: ctx.now(), oleh: requireUser(ctx).nama }));
  }
  if (statuses.length === 0) throw invalid("runs[0].nilai", "Isi paling sedikit satu nilai.");
  return statuses;
}

async function patchRun(ctx: Context, where: Partial<QcRun>, patch: Partial<QcRun>): Promise<void> {
  const own = ctx
    .db("lab_qc_ringkas")
    .where({ id: where.id, cabang_id: ctx.cabang.id })
    .select<unknown[]>("id");
  await orNotFound(own, "Nilai kontrol tidak ditemukan.");
  if ((await ctx.db("lab_qc").where(where).update(patch)) === 0) throw conflict("Kontrol ini tidak ditolak.");
  ctx.publish(labChanged);
}

export function recordRemedy(ctx: Context, id: string, tindakan: string): Promise<void> {
  return patchRun(ctx, { id, status: "reject" }, { tindakan, tindakan_oleh: requireUser(ctx).nama });
}

/** For a mistyped value or the wrong vial. It stays on record, and counts no more. */
export function voidRun(ctx: Context, id: string, alasan: string): Promise<void> {
  return patchRun(ctx, { id }, { alasan_batal: alasan });
}

/** The newest run of each target that is in use. */
export function listLatestRuns(ctx: Context): Promise<Latest[]> {
  return sql<Latest>(
    ctx.db,
    `select q.* from lab_kontrol k
       join lab_kontrol_target t on t.kontrol_id = k.id and t.aktif
      cross join lateral (select target_id, nilai, waktu, status, aturan from lab_qc
                           where target_id = t.id and alasan_batal is null order by waktu desc, id desc limit 1) q
      where k.aktif and k.cabang_id = ?`,
    [ctx.cabang.id],
  );
}
