import { defineRegistry, type Context, type Contribution } from "@nadi/platform/server";
import type { Pasien } from "../contract";

export interface Merge {
  survivor: Pasien;
  merged: Pasien;
  /** Changes a row as part of the merge, and records what it held. */
  patch: (table: string, id: string, values: Record<string, unknown>) => Promise<void>;
}

/** A column that refers to a patient, and what a merge does with it. By default its rows move. */
export interface PasienReference {
  table: string;
  /** `pasien_id` by default. */
  column?: string;
  /** Runs before any row moves. It may refuse, or `patch` rows that would collide. */
  prepare?(ctx: Context, merge: Merge): Promise<void>;
  /** The ids of the rows that stay with the merged record, or `true` for all. */
  stays?: true | ((ctx: Context, merge: Merge) => Promise<string[]>);
  /** Runs once a merge made at `mergedAt` is undone, for what was recorded meanwhile and names no visit. */
  part?(ctx: Context, pair: Omit<Merge, "patch">, mergedAt: Date): Promise<void>;
  /** Tells open screens, after a merge and after its undoing. */
  announce?(ctx: Context, pair: Omit<Merge, "patch">): void;
}

/** Read with `all()`: the rows of a plugin that is off move too. */
const pasienReferences = defineRegistry<PasienReference>("pasien.references");

/** Every column that refers to a patient needs one, listed in its plugin's `definePlugin`. */
export function definePasienReference(reference: PasienReference): Contribution {
  return pasienReferences.add(reference);
}

export function allReferences(): (PasienReference & { column: string })[] {
  return pasienReferences.all().map(({ item }) => ({ column: "pasien_id", ...item }));
}

/** For `stays`: the merged record's rows that the survivor has too, going by these columns. */
export function collidingRows(
  table: string,
  columns: string[],
): (ctx: Context, merge: Merge) => Promise<string[]> {
  return async (ctx, { survivor, merged }) =>
    ctx
      .db(table)
      .where({ pasien_id: merged.id })
      .whereIn(columns, ctx.db(table).where({ pasien_id: survivor.id }).select(columns))
      .pluck<string[]>("id");
}
