import type { Knex } from "knex";
import { orNotFound } from "./connect.server";

/** Gives the new row's id. */
export async function insertOne(db: Knex, table: string, row: object): Promise<string> {
  return (await orNotFound(db(table).insert(row).returning<{ id: string }[]>("id"))).id;
}

/** One statement with one parameter, however many rows. A column that only some rows name is null in the others. */
export async function insertMany(db: Knex, table: string, rows: readonly object[]): Promise<void> {
  if (rows.length === 0) return;
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const names = columns.map(() => "??").join(", ");
  await db.raw(`insert into ?? (${names}) select ${names} from json_populate_recordset(null::??, ?)`, [
    table,
    ...columns,
    ...columns,
    table,
    JSON.stringify(rows),
  ]);
}
