import { isDeepStrictEqual } from "node:util";
import type { PartialModelObject } from "objection";
import { audit } from "../audit/audit.server";
import { conflict } from "../errors/refusal";
import type { StaleDetail } from "../forms/protocol";
import type { Context } from "../tenancy/context.server";
import { sql } from "./connect.server";
import type { ModelOf, RecordModel } from "./model.server";

interface Edit<Row extends RecordModel> {
  id: string;
  /** The version that the form was opened with. */
  version: number;
  patch: PartialModelObject<Row>;
  /**
   * What the same form keeps in other tables, such as a user's roles: by label and in words, as it is
   * stored and as it will be. The caller holds a lock, and writes those tables itself.
   */
  children?: { before: Record<string, string>; after: Record<string, string> };
}

/** The newest value of each column that was changed after a version, and who changed it. */
function changesSince(
  ctx: Context,
  table: string,
  id: string,
  version: number,
): Promise<StaleDetail["changes"]> {
  return sql(
    ctx.db,
    `select distinct on (change.key) change.key as field, change.value, users.nama as by
       from audit cross join jsonb_each(audit.detail -> 'after') as change
       left join users on users.id = audit.created_by
      where entity = ? and entity_id = ? and action = 'update' and (detail ->> 'version')::int > ?
      order by change.key, (detail ->> 'version')::int desc`,
    [table, id, version],
  );
}

/** Compares as JSON, but not as its text, since PostgreSQL keeps an object's keys in an order of its own. */
function isAsStored(wanted: unknown, stored: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(wanted)), stored);
}

/**
 * Saves an edit, unless someone has meanwhile changed a column that it would overwrite. Changes to
 * other columns are no obstacle, so two people can work on different parts of one row.
 */
export async function updateVersioned<Row extends RecordModel>(
  ctx: Context,
  model: ModelOf<Row>,
  { id, version, patch, children }: Edit<NoInfer<Row>>,
): Promise<Row> {
  const table = model as unknown as typeof RecordModel;
  const row = await table.query(ctx.db).findById(id).forNoKeyUpdate().throwIfNotFound();
  if (row.version !== version) {
    const wanted: Record<string, unknown> = { ...patch, ...children?.after };
    const changes = (await changesSince(ctx, model.tableName, id, version)).filter(
      ({ field, value }) => wanted[field] !== undefined && !isAsStored(wanted[field], value),
    );
    if (changes.length > 0) {
      const who = [...new Set(changes.map(({ by }) => by ?? "sistem"))].join(", ");
      throw conflict(
        `Data ini baru saja diubah oleh ${who}. Periksa perubahannya, lalu simpan lagi bila isian Anda yang benar.`,
        {
          code: "stale",
          detail: { version: row.version, changes } satisfies StaleDetail,
        },
      );
    }
  }
  const changed = Object.entries(children?.after ?? {}).filter(
    ([label, value]) => value !== children?.before[label],
  );
  if (changed.length === 0) return (await table.query(ctx.db).patchAndFetchById(id, patch)) as Row;

  const next = row.version + 1;
  const detail = { version: next, before: children?.before, after: Object.fromEntries(changed) };
  await audit(ctx, { action: "update", entity: model.tableName, id, detail });
  return (await table.query(ctx.db).patchAndFetchById(id, { ...patch, version: next })) as Row;
}
