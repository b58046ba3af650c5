import {
  audit,
  conflict,
  defineCheck,
  insertOne,
  invalid,
  orNotFound,
  type Context,
} from "@nadi/platform/server";
import { pasienChanged, type Pasien } from "../contract";
import { getPasien, lockPasien } from "../pasien/pasien.server";
import { getProfil } from "../profil/profil.server";
import { replaceTokens } from "../search/tokens.server";
import { takenOver, type MergeChoices } from "./identity.server";
import { allReferences, definePasienReference, type Merge } from "./registry.server";

export interface MergeInput {
  survivorId: string;
  mergedId: string;
  alasan: string;
  choices?: MergeChoices;
}

/** Setting `before` on these rows, from the last change to the first, undoes a merge. */
export interface Change {
  table: string;
  ids: string[];
  before: Record<string, unknown>;
  after: Record<string, unknown>;
  /** The rows changed hands, rather than being patched. */
  moved?: true;
}

function refuseMotherAndChild(_ctx: Context, { survivor, merged }: Merge): Promise<void> {
  if (survivor.ibu_id === merged.id || merged.ibu_id === survivor.id)
    throw conflict("Kedua data ini tercatat sebagai ibu dan anaknya.");
  return Promise.resolve();
}

export const ownReferences = [
  // Records that were merged into the merged one earlier follow it, so none is more than one step away.
  { table: "pasien", column: "digabung_ke" },
  { table: "pasien", column: "ibu_id", prepare: refuseMotherAndChild },
  { table: "bukan_ganda", stays: true as const },
  { table: "bukan_ganda", column: "pasien_lain_id", stays: true as const },
  { table: "dugaan_ganda", stays: true as const },
  { table: "dugaan_ganda", column: "pasien_lain_id", stays: true as const },
  // Searches for the merged record's number or name find it, and then follow it.
  { table: "pasien_token", stays: true as const },
  { table: "penggabungan", stays: true as const },
  { table: "penggabungan", column: "pasien_asal_id", stays: true as const },
].map(definePasienReference);

/** In the order of their ids, so that two opposite merges wait for each other instead of deadlocking. */
async function lockBoth(ctx: Context, { survivorId, mergedId }: MergeInput): Promise<[Pasien, Pasien]> {
  await ctx.db("pasien").whereIn("id", [survivorId, mergedId]).orderBy("id").select("id").forNoKeyUpdate();
  return [await lockPasien(ctx, survivorId), await lockPasien(ctx, mergedId)];
}

function patcher(ctx: Context, changes: Change[]): Merge["patch"] {
  return async (table, id, after) => {
    if (Object.keys(after).length === 0) return;
    const row = ctx.db(table).where({ id });
    const before = await orNotFound<Change["before"]>(
      row.clone().select(Object.keys(after)).forNoKeyUpdate(),
    );
    await row.update(after);
    changes.push({ table, ids: [id], before, after });
  };
}

async function moveRows(ctx: Context, merge: Merge): Promise<Change[]> {
  const changes: Change[] = [];
  for (const { table, column, stays } of allReferences()) {
    if (stays === true) continue;
    const [before, after] = [{ [column]: merge.merged.id }, { [column]: merge.survivor.id }];
    const moved = await ctx
      .db(table)
      .where(before)
      .whereNotIn("id", (await stays?.(ctx, merge)) ?? [])
      .update(after)
      .returning<{ id: string }[]>("id");
    if (moved.length > 0) changes.push({ table, ids: moved.map(({ id }) => id), before, after, moved: true });
  }
  return changes;
}

/** Makes two records of one person into one. `id` is the row of `penggabungan` that holds what changed. */
export async function mergePasien(ctx: Context, input: MergeInput): Promise<{ id: string; pasien: Pasien }> {
  const alasan = input.alasan.trim();
  if (!alasan) throw invalid("alasan", "Alasan wajib diisi");
  const [survivor, merged] = await lockBoth(ctx, input);
  if (survivor.id === merged.id) throw conflict("Pilih dua data pasien yang berbeda.");
  const identity = takenOver(
    await getProfil(ctx, survivor.id),
    await getProfil(ctx, merged.id),
    input.choices ?? {},
  );

  const changes: Change[] = [];
  const merge: Merge = { survivor, merged, patch: patcher(ctx, changes) };
  for (const reference of allReferences()) await reference.prepare?.(ctx, merge);
  changes.push(...(await moveRows(ctx, merge)));
  // A NIK is unique, and one that was not chosen may be somebody else's.
  await merge.patch("pasien", merged.id, { digabung_ke: survivor.id, nik: null, no_bpjs: null });
  await merge.patch("pasien", survivor.id, identity);

  const pasien = await getPasien(ctx, survivor.id);
  await replaceTokens(ctx, pasien);
  const id = await insertOne(ctx.db, "penggabungan", {
    pasien_id: survivor.id,
    pasien_asal_id: merged.id,
    alasan,
    perubahan: JSON.stringify(changes),
  });
  await audit(ctx, {
    action: "merge",
    entity: "pasien",
    id: survivor.id,
    detail: { no_rm: merged.no_rm, alasan },
  });
  ctx.publish(pasienChanged);
  for (const reference of allReferences()) reference.announce?.(ctx, merge);
  return { id, pasien };
}

export const nothingLeftBehindCheck = defineCheck(
  "Tidak ada data yang tertinggal pada pasien yang digabung",
  async (ctx) => {
    const faults: string[] = [];
    for (const { table, column } of allReferences().filter(({ stays }) => !stays)) {
      const numbers = await ctx
        .db("pasien as merged")
        .whereNotNull("merged.digabung_ke")
        .whereIn("merged.id", ctx.db(table).select(column))
        .pluck<string[]>("merged.no_rm");
      faults.push(
        ...numbers.map((noRm) => `Pasien ${noRm} sudah digabung, tetapi masih memiliki data ${table}`),
      );
    }
    return faults;
  },
);
