/** The job that seals what was written since its last run, so that no action has to. */
import { sql, sqlOne } from "../db/connect.server";
import { giveWay } from "../jobs/give-way.server";
import { defineSchedule, type JobRun } from "../jobs/job.server";
import type { Context } from "../tenancy/context.server";
import { appendSeals, lockChain, type Seal } from "./chain.server";
import {
  digestSql,
  isExplainedSql,
  restartsSql,
  sealedTables,
  type SealedTable,
} from "./sealed-tables.server";

const BATCH = 1000;
/** A row becomes visible at its commit, which can come after later rows were sealed. */
const LONGEST_TRANSACTION_MS = 3_600_000;

/** An id begins with the millisecond in which it was made. */
const timeOf = (id: string): number => parseInt(id.replace("-", "").slice(0, 12), 16);
const firstIdAt = (time: number): string => time.toString(16).padStart(12, "0").padEnd(32, "0");

/** Where a ledger's unsealed rows begin. History that was loaded with older ids is left alone. */
async function startOf(ctx: Context, ledger: string): Promise<string | undefined> {
  const { id } = await sqlOne<{ id: string | null }>(
    ctx.db,
    `select coalesce((select row_id from audit_seal where entity = ? and row_id < uuid_v7() order by row_id desc limit 1),
                     (select id from audit order by id limit 1)) as id`,
    [ledger],
  );
  return id ? firstIdAt(timeOf(id) - LONGEST_TRANSACTION_MS) : undefined;
}

/** Seals rows for the first time, or again. One that the trail does not explain keeps its old seal, as evidence. */
function sealsOf(ctx: Context, table: SealedTable, ids: string[]): Promise<Seal[]> {
  const [version, restarts] = [table.isLedger ? "0" : "t.version", restartsSql(table, "t.id")];
  return sql<Seal>(
    ctx.db,
    `select '${table.name}' as entity, t.id as row_id, ${version} as row_version, ${restarts} as restarts,
            ${table.columns.length} as width, ${digestSql(table, "t", table.columns.length)} as digest
       from "${table.name}" t left join lateral (
         select * from audit_seal where entity = '${table.name}' and row_id = t.id order by seq desc limit 1) s on true
      where t.klinik_id = current_klinik() and t.id = any(?)
        and case when s.seq is null then true
                 when s.row_version = ${version} and s.restarts = ${restarts} then false
                 else ${isExplainedSql(table)} end
      order by t.id`,
    [ids],
  );
}

/** The rows that these audit entries tell a change of. */
async function sealsOfChanged(ctx: Context, tables: SealedTable[], entryIds: string[]): Promise<Seal[]> {
  const changed = await sql<{ entity: string; ids: string[] }>(
    ctx.db,
    `select entity, array_agg(distinct entity_id) as ids from audit
      where id = any(?) and action in ('insert', 'update', 'reseal') group by entity`,
    [entryIds],
  );
  const seals: Seal[] = [];
  for (const { entity, ids } of changed) {
    const table = tables.find(({ name }) => name === entity);
    if (table) seals.push(...(await sealsOf(ctx, table, ids)));
  }
  return seals;
}

function unsealedIds(ctx: Context, ledger: string, after: string): Promise<{ id: string }[]> {
  return sql(
    ctx.db,
    `select id from ?? t where klinik_id = current_klinik() and id > ?
        and (select true from audit_seal where entity = ? and row_id = t.id limit 1) is null
      order by id limit ?`,
    [ledger, after, ledger, BATCH],
  );
}

/** Gives the id to go on after, if more rows may be left. */
async function sealBatch(
  ctx: Context,
  tables: SealedTable[],
  ledger: SealedTable,
  after?: string,
): Promise<string | undefined> {
  await lockChain(ctx);
  const start = after ?? (await startOf(ctx, ledger.name));
  const ids = start ? (await unsealedIds(ctx, ledger.name, start)).map(({ id }) => id) : [];
  if (ids.length === 0) return undefined;
  await appendSeals(ctx, await sealsOf(ctx, ledger, ids));
  if (ledger.name === "audit") await appendSeals(ctx, await sealsOfChanged(ctx, tables, ids));
  return ids[BATCH - 1];
}

/** Leaves out the empty ones, and those whose newest row is old and sealed. */
async function activeAmong(ctx: Context, ledgers: string[]): Promise<string[]> {
  const tests = ledgers.map(
    (name) => `select '${name}' as name from (select id from "${name}" order by id desc limit 1) newest
                where id > :recent or (select true from audit_seal where entity = '${name}' and row_id = newest.id limit 1) is null`,
  );
  const recent = firstIdAt(Date.now() - LONGEST_TRANSACTION_MS);
  return (await sql<{ name: string }>(ctx.db, tests.join(" union all "), { recent })).map(({ name }) => name);
}

async function planSealing(ctx: Context): Promise<{ tables: SealedTable[]; ledgers: SealedTable[] }> {
  // Ledgers grow only around audited work, so a clinic at rest costs one small query.
  if ((await activeAmong(ctx, ["audit"])).length === 0) return { tables: [], ledgers: [] };
  const tables = await sealedTables(ctx);
  const others = tables.flatMap(({ name, isLedger }) => (isLedger && name !== "audit" ? name : []));
  // The trail goes last, since it tells whether anything is left to do.
  const order = [...(await activeAmong(ctx, others)), "audit"];
  return { tables, ledgers: order.flatMap((wanted) => tables.filter(({ name }) => name === wanted)) };
}

/** Seals the clinic's new ledger rows, its new audit entries, and the records that those name. */
export async function sealNewRows({ transact }: Pick<JobRun, "transact">): Promise<void> {
  const { tables, ledgers } = await transact(planSealing);
  for (const ledger of ledgers) {
    let after: string | undefined;
    do {
      const started = performance.now();
      after = await transact((ctx) => sealBatch(ctx, tables, ledger, after));
      await giveWay(performance.now() - started);
    } while (after);
  }
}

export const sealSchedule = defineSchedule("platform.sealAudit", "*/5 * * * *", sealNewRows);
