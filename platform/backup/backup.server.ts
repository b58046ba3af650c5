import { createHash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { access, mkdir, readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { Readable } from "node:stream";
import type { Knex } from "knex";
import { connect, sqlOne } from "../db/connect.server";
import { StartupError } from "../errors/startup-error";
import { keyOf, type StoredFile } from "../files/files.server";
import { fileStore, isMissingFile } from "../files/store.server";
import { runtime } from "../server/runtime.server";
import { ENTRIES, FORMAT, writeArchive, type Contents, type Entry } from "./archive.server";
import { runClient } from "./postgres.server";

/** Only daily ones are ever deleted. */
export type BackupKind = "daily" | "manual" | "upgrade" | "replaced";

export interface Backup {
  file: string;
  size: number;
  /** The keys of files that the database names but the store has lost or damaged. */
  missing: string[];
}

type FileRow = Pick<StoredFile, "klinik_id" | "id" | "size" | "sha256" | "expires_at">;

const DAY_MS = 86_400_000;

export function backupFolder(): string {
  const { BACKUP_DIR, DATA_DIR } = runtime().env;
  return path.resolve(BACKUP_DIR ?? path.join(DATA_DIR, "backups"));
}

async function createBackupFolder(): Promise<void> {
  const folder = backupFolder();
  await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => access(folder, constants.W_OK))
    .catch(({ code }: NodeJS.ErrnoException) => {
      throw new StartupError(`BACKUP_DIR is no folder that this user can write: ${folder} (${code}).`);
    });
}

/** The dump, the migrations and the list of files all show one moment, while people go on working. */
async function dumpDatabase(
  owner: Knex,
  dump: string,
  hasFiles: boolean,
): Promise<{ contents: Contents; files: FileRow[] }> {
  return owner.transaction(
    async (db) => {
      const { snapshot } = await sqlOne<{ snapshot: string }>(db, "select pg_export_snapshot() as snapshot");
      const takenAt = new Date().toISOString();
      await runClient("pg_dump", ["--format=custom", `--snapshot=${snapshot}`, `--file=${dump}`]);
      const migrations = await db("migration").orderBy("name").pluck<string[]>("name");
      const files = hasFiles
        ? await db("file").select<FileRow[]>("klinik_id", "id", "size", "sha256", "expires_at")
        : [];
      return { contents: { format: FORMAT, takenAt, migrations, hasFiles }, files };
    },
    { isolationLevel: "repeatable read", readOnly: true },
  );
}

/** An entry must have the size that it announced, or one damaged file would stop every backup. */
async function* checked(
  file: FileRow,
  bytes: AsyncIterable<Buffer>,
  damaged: string[],
): AsyncGenerator<Buffer> {
  const hash = createHash("sha256");
  let left = file.size;
  for await (const chunk of bytes) {
    hash.update(chunk);
    if (left > 0) yield chunk.subarray(0, left);
    left -= chunk.length;
  }
  if (left > 0) yield Buffer.alloc(left);
  if (hash.digest("hex") !== file.sha256) damaged.push(keyOf(file));
}

/** A stored file never changes, so reading it after the snapshot gives what it was then. */
async function* fileEntries(files: FileRow[], missing: string[]): AsyncGenerator<Entry> {
  for (const file of files) {
    try {
      const bytes = checked(file, await fileStore().get(keyOf(file)), missing);
      yield { name: ENTRIES.files + keyOf(file), size: file.size, bytes };
    } catch (error) {
      if (!isMissingFile(error)) throw error;
      // One that expires may have been swept meanwhile.
      if (!file.expires_at) missing.push(keyOf(file));
    }
  }
}

/** A backup that was killed leaves a dump that is not encrypted, and half an archive. A younger one may still be at work. */
async function removeLeftovers(folder: string, pattern: RegExp): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => pattern.test(each))) {
    const place = path.join(folder, name);
    const found = await stat(place).catch(() => undefined);
    if (found && found.mtimeMs < Date.now() - DAY_MS) await rm(place, { recursive: true, force: true });
  }
}

/** Writes one archive into the backup folder. Migrations change no file, so the one before an upgrade holds none. */
export async function takeBackup(kind: BackupKind): Promise<Backup> {
  const { env, secret } = runtime();
  const stamp = new Date().toISOString().replace(/[-:.]/g, "");
  const file = path.join(backupFolder(), `nadi-${stamp}-${kind}.tar.age`);
  // The dump is not yet encrypted, so it stays in the data folder, away from a shared backup disk.
  const work = path.join(env.DATA_DIR, `dump-${stamp}`);
  await createBackupFolder();
  await mkdir(work, { recursive: true, mode: 0o700 });
  await removeLeftovers(env.DATA_DIR, /^dump-\w+$/);
  await removeLeftovers(backupFolder(), /^nadi-.*\.tar\.age\.part$/);
  const owner = connect(env.DATABASE_URL, 1);
  const [dump, missing] = [path.join(work, ENTRIES.database), [] as string[]];
  try {
    const { contents, files } = await dumpDatabase(owner, dump, kind !== "upgrade");
    async function* entries(): AsyncGenerator<Entry> {
      const text = Buffer.from(JSON.stringify(contents));
      yield { name: ENTRIES.contents, size: text.length, bytes: Readable.from([text]) };
      yield { name: ENTRIES.database, size: (await stat(dump)).size, bytes: createReadStream(dump) };
      yield* fileEntries(files, missing);
    }
    await writeArchive(file, secret, entries());
    return { file, size: (await stat(file)).size, missing };
  } finally {
    await owner.destroy();
    await rm(work, { recursive: true, force: true });
  }
}
