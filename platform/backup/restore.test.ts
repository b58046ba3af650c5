import { randomBytes } from "node:crypto";
import path from "node:path";
import { Readable } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { findPostgres } from "../../scripts/programs.js";
import { connect } from "../db/connect.server";
import { runtime } from "../server/runtime.server";
import { testServer } from "../testing/test-server";
import { ENTRIES, writeArchive } from "./archive.server";
import { restoreBackup } from "./restore.server";

/** Restores a dump of a format to come into a database of its own. Gives the refusal, and the tables that are left. */
async function restoreOver(schema) {
  const { owner } = await testServer();
  const { env, secret } = runtime();
  const name = `restore_${randomBytes(4).toString("hex")}`;
  await owner.raw("create database ??", [name]);
  const before = { DATABASE_URL: env.DATABASE_URL, POSTGRES_BIN: env.POSTGRES_BIN };
  const DATABASE_URL = env.DATABASE_URL.replace("/nadi?", `/${name}?`);
  Object.assign(env, { DATABASE_URL, POSTGRES_BIN: findPostgres() });
  onTestFinished(() => void Object.assign(env, before));
  async function inTarget(work) {
    const db = connect(DATABASE_URL, 1);
    try {
      return await work(db);
    } finally {
      await db.destroy();
    }
  }
  await inTarget((db) => db.raw(schema));
  await expect.poll(() => owner("pg_stat_activity").where({ datname: name }).pluck("pid")).toEqual([]);

  const file = path.join(env.DATA_DIR, name);
  const dump = Buffer.from("PGDMP\x01\x63\x00");
  await writeArchive(file, secret, [
    { name: ENTRIES.database, size: dump.length, bytes: Readable.from([dump]) },
  ]);
  const { message } = await restoreBackup(file, { replace: true }).catch((error) => error);
  const tables = await inTarget((db) =>
    db("pg_tables").where({ schemaname: "public" }).orderBy("tablename").pluck("tablename"),
  );
  return { message, tables };
}

test("another program's database is never emptied, also with --replace", async () => {
  expect(await restoreOver("create table faktur ()")).toEqual({
    message: expect.stringContaining("not Nadi's: it has the table faktur"),
    tables: ["faktur"],
  });
});

test("a newer PostgreSQL's dump is refused before anything is dropped", async () => {
  expect(
    await restoreOver("create table migration (); create table klinik (); create table users ()"),
  ).toEqual({
    message: expect.stringMatching(/^The database is unchanged.*unsupported version/),
    tables: ["klinik", "migration", "users"],
  });
});
