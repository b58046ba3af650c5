/** Compares what two installations hold, row by row and byte by byte. */
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { findPostgres } from "../scripts/programs.js";

/** Each column's value as PostgreSQL's COPY writes it. */
export type Row = Record<string, string>;
export type Tables = Map<string, Row[]>;

async function tablesPrintedBy(program: string, ...args: string[]): Promise<Tables> {
  const { stdout } = await promisify(execFile)(
    join(findPostgres() ?? "", program),
    ["--data-only", "--schema=public", ...args],
    { maxBuffer: 2 ** 29 },
  );
  const tables: Tables = new Map();
  for (const [, name = "", header = "", body = ""] of stdout.matchAll(
    /^COPY public\.(\S+) \(([^\n]*)\) FROM stdin;\n(.*?)(?<=\n)\\\.\n/gms,
  )) {
    const columns = header.replaceAll('"', "").split(", ");
    const rowOf = (line: string): Row =>
      Object.fromEntries(line.split("\t").map((value, index) => [columns[index] ?? "", value]));
    tables.set(name.replaceAll('"', ""), body.split("\n").slice(0, -1).map(rowOf));
  }
  return tables;
}

export const tablesInDatabase = (url: string): Promise<Tables> =>
  tablesPrintedBy("pg_dump", `--dbname=${url}`);

export const tablesInDump = (file: string): Promise<Tables> =>
  tablesPrintedBy("pg_restore", "--file=-", file);

export const countRows = (tables: Tables): number =>
  [...tables.values()].reduce((sum, rows) => sum + rows.length, 0);

const keyOf = ({ klinik_id, id, name }: Row): string => (id ? `${klinik_id ?? ""}/${id}` : (name ?? ""));

/** What `before` has and `after` lacks or holds differently. New tables, columns and rows are no loss. */
export function findLosses(before: Tables, after: Tables): string[] {
  return [...before].flatMap(([table, rows]) => {
    const present = new Map(after.get(table)?.map((row) => [keyOf(row), row]));
    return rows.flatMap((row) => {
      const found = present.get(keyOf(row));
      if (!found) return `${table} ${keyOf(row)} is gone`;
      const changed = Object.keys(row).filter((column) => found[column] !== row[column]);
      return changed.length > 0 ? `${table} ${keyOf(row)} differs in ${changed.join(", ")}` : [];
    });
  });
}

/** The files that the table `file` names, and that the data folder lacks or holds with other bytes. */
export function findLostFiles(tables: Tables, folder: string): string[] {
  return (tables.get("file") ?? []).flatMap((row) => {
    const file = join(folder, "files", keyOf(row));
    const sha256 = existsSync(file) && createHash("sha256").update(readFileSync(file)).digest("hex");
    return sha256 === row.sha256 ? [] : `file ${keyOf(row)} is gone or damaged`;
  });
}
