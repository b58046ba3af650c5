import { once } from "node:events";
import { PassThrough, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import * as v from "valibot";
import { ZipFile } from "yazl";
import { defineApi } from "../api/define-api.server";
import { audit } from "../audit/audit.server";
import { sql } from "../db/connect.server";
import { forbidden } from "../errors/refusal";
import type { DataColumn } from "../exports/columns";
import { batchesOf, inSnapshot } from "../exports/snapshot.server";
import { writeCsv, type ExportRow } from "../exports/writers/index.server";
import { fileUrl, keyOf, storeFile, StoredFile } from "../files/files.server";
import { fileStore, isMissingFile } from "../files/store.server";
import { defineJob, type JobRun } from "../jobs/job.server";
import { reportProgress } from "../jobs/progress.server";
import { requireUser, type Context } from "../tenancy/context.server";

const PERMISSION = "platform.export";
const KEEP_HOURS = 24;

/** The machinery of logins and jobs, which is no record of the clinic's. */
const LEFT_OUT = ["login", "once", "job"];
/** Columns that would let someone in. A plugin names its sealed credentials `…_secret`. */
const CREDENTIAL = /^(password|pin|token|recovery)_hash|_secret$/;

interface Table {
  name: string;
  columns: { name: string; kind: "number" | "date" | "flag" | "text" }[];
}

/** Read from the catalogue, so that no plugin's table can be forgotten. */
function tenantTables(ctx: Context): Promise<Table[]> {
  return sql<Table>(
    ctx.db,
    `select relname::text as name,
            json_agg(json_build_object('name', attname, 'kind',
              case when typcategory = 'N' then 'number' when typname = 'date' then 'date'
                   when typname = 'bool' then 'flag' else 'text' end) order by attnum) as columns
       from pg_class c join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped
       join pg_type t on t.oid = atttypid
      where relnamespace = 'public'::regnamespace and relkind = 'r' and relrowsecurity and relname <> all(?)
      group by relname order by relname`,
    [LEFT_OUT],
  );
}

async function writeTable(ctx: Context, output: Writable, table: Table): Promise<number> {
  const shown = table.columns.filter(({ name }) => name !== "klinik_id" && !CREDENTIAL.test(name));
  const columns = shown.map(({ name, kind }): DataColumn => ({
    name,
    label: name,
    kind: kind === "flag" ? "number" : kind,
  }));
  const query = ctx
    .db(table.name)
    // The policy alone would also give the operator's shared lists.
    .where(table.name === "klinik" ? "id" : "klinik_id", ctx.klinik.id)
    .select(
      shown.map(({ name, kind }) =>
        ctx.db.raw(kind === "flag" ? "??::int as ??" : "to_jsonb(??) #>> '{}' as ??", [
          `${table.name}.${name}`,
          name,
        ]),
      ),
    )
    .orderBy(`${table.name}.id`);
  let count = 0;
  async function* rows(): AsyncGenerator<ExportRow> {
    for await (const batch of batchesOf(ctx, query)) {
      count += batch.length;
      yield* batch as ExportRow[];
    }
  }
  await writeCsv(output, { columns, rows: rows(), zone: ctx.cabang.zona });
  return count;
}

async function fillZip(run: JobRun, zip: ZipFile): Promise<number> {
  async function add<Result>(name: string, write: (entry: Writable) => Promise<Result>): Promise<Result> {
    const entry = new PassThrough();
    zip.addReadStream(entry, name, { forceZip64Format: true });
    return (await Promise.all([write(entry), once(entry, "end")]))[0];
  }
  let rows = 0;
  const files = await inSnapshot(run.actor, async (ctx) => {
    const tables = await tenantTables(ctx);
    for (const [index, table] of tables.entries()) {
      rows += await add(`tabel/${table.name}.csv`, (entry) => writeTable(ctx, entry, table));
      if (index % 20 === 0) await reportProgress(run, (index / tables.length) * 90);
    }
    return StoredFile.query(ctx.db).where({ klinik_id: ctx.klinik.id, expires_at: null });
  });
  const lost: string[] = [];
  for (const file of files) {
    const name = `berkas/${file.id}-${file.nama.replace(/[^\p{L}\p{N}._ -]/gu, "_").slice(-100)}`;
    try {
      const bytes = await fileStore().get(keyOf(file));
      await add(name, (entry) => pipeline(bytes, entry));
    } catch (error) {
      if (!isMissingFile(error)) throw error;
      lost.push(name);
    }
  }
  if (lost.length > 0) zip.addBuffer(Buffer.from(lost.join("\n")), "berkas-hilang.txt");
  zip.end();
  return rows;
}

/** A role that may open every record of every branch anyway. */
function authorize(ctx: Context): void {
  ctx.require(PERMISSION);
  if (!requireUser(ctx).roles.some(({ kode }) => kode === "admin"))
    throw forbidden("Hanya administrator yang dapat mengekspor semua data.");
}

const job = defineJob<null>({
  name: "platform.exportAll",
  label: "Ekspor semua data",
  maxAttempts: 1,
  async run(run) {
    await run.transact(authorize);
    let rows = 0;
    const id = await storeFile(run, {
      nama: `${run.actor.klinik.slug}-semua-data.zip`,
      contentType: "application/zip",
      readers: "owner",
      keepHours: KEEP_HOURS,
      async source(output) {
        const zip = new ZipFile();
        const written = Promise.all([fillZip(run, zip), pipeline(zip.outputStream, output)]);
        [rows] = await written.finally(() => output.destroy());
      },
    });
    return { url: fileUrl(id), rows };
  },
});

export const clinicExport = [
  job,
  defineApi({
    method: "POST",
    path: "export/semua-data",
    summary: "Ekspor semua data klinik, sebagai CSV dan berkas dalam satu ZIP",
    access: PERMISSION,
    status: 202,
    input: v.object({}),
    async handle(ctx) {
      authorize(ctx);
      const pool_id = await job.enqueue(ctx, null);
      await audit(ctx, { action: "export", entity: "klinik", id: pool_id, detail: { title: "Semua data" } });
      return { pool_id };
    },
  }),
];
