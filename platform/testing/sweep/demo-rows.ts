import { readdirSync, readFileSync } from "node:fs";
import { startLogin } from "../../auth/logins.server";
import { PLATFORM_ID } from "../../plugin/manifest";
import { loadActor } from "../../tenancy/actor.server";
import { transact, type Work } from "../../tenancy/transact.server";
import type { Sandbox } from "./sandbox";

const UUIDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

export const idsIn = (text: string): string[] => text.match(UUIDS) ?? [];

/** One user of the demo, and the ids of their clinic's rows. */
export interface DemoUser {
  klinikId: string;
  token: string;
  act<Result>(work: Work<Result>): Promise<Result>;
  /** By table, oldest first. */
  ids: Map<string, string[]>;
  tableOf: Map<string, string>;
}

async function tenantTables(sandbox: Sandbox): Promise<string[]> {
  const rows = await sandbox.asOwner<{ name: string }>(
    `select tablename as name from pg_policies
      where schemaname = 'public' and policyname = 'tenant' and tablename <> 'klinik' order by 1`,
  );
  return rows.map(({ name }) => name);
}

export async function demoUser(sandbox: Sandbox, login: string): Promise<DemoUser> {
  const [key] = await sandbox.asOwner<{ userId: string; klinikId: string }>(
    `select id as "userId", klinik_id as "klinikId" from users where login = :login`,
    { login },
  );
  if (!key) throw new Error(`The demo has no user ${login}.`);
  const selects = (await tenantTables(sandbox)).map(
    (table) => `select '${table}' as table, array_agg(id::text order by id) as ids
                  from "${table}" where klinik_id = :klinikId having count(*) > 0`,
  );
  const rows = await sandbox.asOwner<{ table: string; ids: string[] }>(selects.join(" union all "), key);
  const act = async <Result>(work: Work<Result>): Promise<Result> => transact(await loadActor(key), work);
  return {
    klinikId: key.klinikId,
    token: await act((ctx) => startLogin(ctx, { kind: "program" })),
    act,
    ids: new Map(rows.map(({ table, ids }) => [table, ids])),
    tableOf: new Map(rows.flatMap(({ table, ids }) => ids.map((id) => [id, table] as const))),
  };
}

/** The tables that a column of this name refers to, anywhere in the database. */
export async function tablesByColumn(sandbox: Sandbox): Promise<Map<string, string[]>> {
  const rows = await sandbox.asOwner<{ name: string; tables: string[] }>(
    `select attname as name, array_agg(distinct confrelid::regclass::text) as tables
       from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[2]
      where contype = 'f' group by 1`,
  );
  return new Map(rows.map(({ name, tables }) => [name, tables]));
}

const tablesByPlugin = new Map<string, string[]>();

/** The tables that a plugin's migrations make. */
export function tablesOf(plugin: string): string[] {
  const folder = `${plugin === PLATFORM_ID ? "" : "plugins/"}${plugin}/migrations/`;
  const tables =
    tablesByPlugin.get(plugin) ??
    readdirSync(folder).flatMap((file) =>
      [...readFileSync(folder + file, "utf8").matchAll(/table\("(\w+)"/g)].map(([, name = ""]) => name),
    );
  tablesByPlugin.set(plugin, tables);
  return tables;
}

/** Adds the text to every stored text of the clinic that reads like words, where its table's checks allow. */
export async function appendToEveryText(sandbox: Sandbox, klinikId: string, text: string): Promise<void> {
  await sandbox.asOwner(
    "select set_config('uji.text', :text, true), set_config('uji.klinik', :klinikId, true)",
    {
      text,
      klinikId,
    },
  );
  await sandbox.asOwner(`do $$ declare target record; begin
    for target in select relname, attname from pg_class join pg_attribute on attrelid = pg_class.oid
       where relrowsecurity and relnamespace = 'public'::regnamespace and relname <> 'audit'
         and atttypid = 'text'::regtype and attgenerated = '' loop
      begin
        execute format('update %1$I set %2$I = %2$I || $1 where %3$I = $2 and %2$I ~ ''[a-z] \\w|^[A-Z][a-z]{3}''',
                       target.relname, target.attname, case target.relname when 'klinik' then 'id' else 'klinik_id' end)
          using current_setting('uji.text'), current_setting('uji.klinik')::uuid;
      exception when check_violation then null;
      end;
    end loop; end $$`);
}
