import * as v from "valibot";
import { defineApi } from "../api/define-api.server";
import { wholePage } from "../lists/list-query";
import { whereContains } from "../lists/paginate.server";
import type { Contribution } from "../plugin/catalogue.server";
import { defineRegistry } from "../plugin/registry.server";
import { optional, text } from "../schema";
import type { Context } from "../tenancy/context.server";

export interface Subject {
  id: string;
  label: string;
}

/** Gives the audit trail words for a plugin's records, which it knows only by id. */
interface AuditSubject {
  describe(ctx: Context, ids: string[]): PromiseLike<Subject[]>;
  /** Lets the trail be searched for such a record. */
  search?(ctx: Context, filter: string): PromiseLike<Subject[]>;
  /** The ids of this plugin's rows that belong to another record, as visits do to a patient. */
  belongingTo?(ctx: Context, ids: string[]): PromiseLike<string[]>;
}

const subjects = defineRegistry<AuditSubject>("auditSubjects");

export function defineAuditSubject(subject: AuditSubject): Contribution {
  return subjects.add(subject);
}

export const userSubject = defineAuditSubject({
  describe: (ctx, ids) => ctx.db("users").whereIn("id", ids).select<Subject[]>("id", "nama as label"),
  search: (ctx, filter) =>
    ctx
      .db("users")
      .modify(whereContains, ["nama", "login"], filter)
      .limit(5)
      .select<Subject[]>("id", ctx.db.raw("'Pengguna ' || nama as label")),
});

/** Words for those of the ids that some plugin knows. A plugin that is off still names its old records. */
export async function describeSubjects(ctx: Context, ids: string[]): Promise<Map<string, string>> {
  const labels = new Map<string, string>();
  for (const { item } of subjects.all()) {
    for (const { id, label } of await item.describe(ctx, ids)) labels.set(id, label);
  }
  return labels;
}

/** The record and all that belongs to it. Plugins come in dependency order, so each sees the ids found before. */
export async function withBelongings(ctx: Context, id: string): Promise<string[]> {
  const ids = [id];
  for (const { item } of subjects.all()) ids.push(...((await item.belongingTo?.(ctx, ids)) ?? []));
  return ids;
}

export const auditSubjectsApi = defineApi({
  method: "GET",
  path: "audit/subjects",
  summary: "Cari data dalam jejak audit",
  access: "platform.audit",
  input: v.object({ filter: optional(text()) }),
  async handle(ctx, { filter }) {
    const data: Subject[] = [];
    for (const subject of filter ? subjects.enabled(ctx).toReversed() : [])
      data.push(...((await subject.search?.(ctx, filter ?? "")) ?? []));
    return wholePage(data);
  },
});
