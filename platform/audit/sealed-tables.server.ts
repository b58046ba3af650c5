/** Which tables are sealed, and the SQL that compares a row `t` with its seal `s`. */
import { sql } from "../db/connect.server";
import type { Context } from "../tenancy/context.server";

export interface SealedTable {
  name: string;
  isLedger: boolean;
  /** In the table's order, so a column that a migration adds comes after those of older seals. */
  columns: { name: string; type: string }[];
}

/** Secret columns are left out, since the audit trail cannot tell what they were. */
export function sealedTables(ctx: Context): Promise<SealedTable[]> {
  return sql<SealedTable>(
    ctx.db,
    `select relname::text as name, tgname <> 'audit' as "isLedger",
            (select json_agg(json_build_object('name', attname, 'type', atttypid::regtype) order by attnum)
               from pg_attribute
              where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' and attname <> 'version'
                and attname <> all(string_to_array(encode(tgargs, 'escape'), '\\000'))) as columns
       from pg_trigger join pg_class c on c.oid = tgrelid
      where tgname in ('audit', 'outside_change') and relnamespace = 'public'::regnamespace order by 1`,
  );
}

/** The same for equal values, whatever the connection's zone. */
function textOf(value: string, type: string): string {
  if (type === "timestamp with time zone") return `extract(epoch from ${value})::text`;
  if (type === "numeric") return `trim_scale(${value})::text`;
  return type === "jsonb" ? `nullif(${value}, 'null')::text` : `${value}::text`;
}

/** The digest of a row's first `width` columns. */
export function digestSql({ columns }: SealedTable, row: string, width: string | number): string {
  const values = columns.map(({ name, type }) => textOf(`${row}."${name}"`, type));
  const text = `(array[${values.join(", ")}])[1 : ${width}]::text`;
  return `encode(substring(sha256(convert_to(${text}, 'UTF8')) for 15), 'base64')`;
}

/** How often the trail has given a row a new start. Each one outdates its earlier seals. */
export function restartsSql({ name }: SealedTable, id: string): string {
  return `(select count(*) from audit a
            where a.entity_id = ${id} and a.entity = '${name}' and a.action in ('insert', 'delete', 'reseal'))`;
}

/** Whether the trail accounts for every difference: with its edits undone, the row is as it was sealed. */
export function isExplainedSql(table: SealedTable): string {
  const isRestarted = `${restartsSql(table, "s.row_id")} > s.restarts`;
  if (table.isLedger) return isRestarted;
  const earlierValues = `
    select coalesce(jsonb_object_agg(key, value order by (a.detail ->> 'version')::int desc), '{}')
      from audit a, jsonb_each(case when jsonb_typeof(a.detail -> 'before') = 'object' then a.detail -> 'before' end)
     where a.entity_id = s.row_id and a.entity = '${table.name}' and a.action = 'update'
       and (a.detail ->> 'version')::int > s.row_version
       and key in (${table.columns.map(({ name }) => `'${name}'`).join(", ")})`;
  return `(${isRestarted} or s.digest = (
    select ${digestSql(table, "undone", "s.width")} from jsonb_populate_record(t, (${earlierValues})) undone))`;
}
