/** Finds rows that were altered behind the product's back. docs/backup.md says what it cannot find. */
import { defineCheck } from "../checks/checks.server";
import { sql } from "../db/connect.server";
import type { Context } from "../tenancy/context.server";
import { audit } from "./audit.server";
import { digestSql, isExplainedSql, sealedTables, type SealedTable } from "./sealed-tables.server";

interface AlteredRow {
  entity: string;
  id: string;
  action: "insert" | "update" | "delete";
}

const VERBS = { insert: "ditambahkan", update: "diubah", delete: "dihapus" };

const describe = ({ entity, id, action }: AlteredRow): string =>
  `${entity} ${id} ${VERBS[action]} di luar Nadi`;

/** Plain SQL fires the triggers, which note at once that it came from outside. */
function notedByTriggers(ctx: Context): Promise<AlteredRow[]> {
  return sql<AlteredRow>(
    ctx.db,
    `select entity, entity_id as id, action from audit a
      where outside and not exists (
        select from audit later
         where later.entity_id = a.entity_id and later.entity = a.entity and later.action = 'reseal'
           and later.logged_at > a.logged_at)
      order by logged_at`,
  );
}

/** With the triggers off, only the row's newest seal tells. */
function unlikeTheirSeal(ctx: Context, table: SealedTable): Promise<AlteredRow[]> {
  return sql<AlteredRow>(
    ctx.db,
    `select s.entity, s.row_id as id, case when t.id is null then 'delete' else 'update' end as action
       from audit_seal s left join "${table.name}" t on t.klinik_id = s.klinik_id and t.id = s.row_id
      where s.entity = '${table.name}'
        and case when s.digest = ${digestSql(table, "t", "s.width")} then false
                 when s.seq < (select max(seq) from audit_seal where entity = s.entity and row_id = s.row_id) then false
                 else not ${isExplainedSql(table)} end`,
  );
}

async function findAlteredRows(ctx: Context): Promise<AlteredRow[]> {
  const found = [await notedByTriggers(ctx)];
  const sealed = await ctx.db("audit_seal").distinct().pluck<string[]>("entity");
  for (const table of sealed.length > 0 ? await sealedTables(ctx) : [])
    if (sealed.includes(table.name)) found.push(await unlikeTheirSeal(ctx, table));
  return [...new Map(found.flat().map((row) => [`${row.entity} ${row.id}`, row])).values()];
}

/** After someone has looked into them. The trail keeps both the finding and its acceptance. */
export async function acceptAlteredRows(ctx: Context): Promise<string[]> {
  const rows = await findAlteredRows(ctx);
  for (const row of rows)
    await audit(ctx, { action: "reseal", entity: row.entity, id: row.id, detail: { temuan: describe(row) } });
  return rows.map(describe);
}

export const alteredRowsCheck = defineCheck("Tidak ada data yang diubah di luar Nadi", async (ctx) =>
  (await findAlteredRows(ctx)).map(describe),
);
