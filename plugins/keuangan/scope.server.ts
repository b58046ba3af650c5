import { date, id, optional } from "@nadi/platform/schema";
import { invalid, periodOf, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import type { Days } from "./periode/dates";

const MAX_DAYS = 3660;

export const ScopeQuery = v.object({
  tgl_awal: optional(date()),
  tgl_akhir: optional(date()),
  cabang_id: optional(id()),
});

export type ScopeInput = Partial<v.InferOutput<typeof ScopeQuery>>;

/** The days and branches that a list or statement covers. */
export interface Scope extends Days {
  /** The one that was chosen, if any. */
  cabangId: string | null;
  cabangIds: string[];
}

/** The branches whose books the user may read. Whoever works in all open ones sees the closed ones too. */
export async function readableBranches(ctx: Context): Promise<{ id: string; nama: string }[]> {
  const all = await ctx
    .db("cabang")
    .orderBy("id")
    .select<{ id: string; nama: string; aktif: boolean }[]>("id", "nama", "aktif");
  const own = all.filter((cabang) => ctx.branches.some(({ id }) => id === cabang.id));
  return all.every((cabang) => !cabang.aktif || own.includes(cabang)) ? all : own;
}

/** This month so far, in all the user's branches, unless the filters say otherwise. */
export async function scopeOf(
  ctx: Context,
  input: ScopeInput,
): Promise<Scope & { branches: { value: string; label: string }[] }> {
  const { from, to } = periodOf(ctx, input, MAX_DAYS);
  const readable = await readableBranches(ctx);
  const cabangId = input.cabang_id ?? null;
  const cabangIds = readable.map((cabang) => cabang.id).filter((each) => !cabangId || each === cabangId);
  if (cabangIds.length === 0) throw invalid("cabang_id", "Cabang ini tidak ditemukan.");
  return {
    from,
    to,
    cabangId,
    cabangIds,
    branches: readable.map((cabang) => ({ value: cabang.id, label: cabang.nama })),
  };
}

export type NamedScope = Awaited<ReturnType<typeof scopeOf>>;

export function branchNames({ branches, cabangIds }: NamedScope): string {
  return branches.flatMap(({ value, label }) => (cabangIds.includes(value) ? [label] : [])).join(", ");
}
