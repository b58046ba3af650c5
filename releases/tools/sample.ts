/** A release's sample is one of its backups. It is kept decrypted, because only then does it compress. */
import { createWriteStream, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { Decrypter, Encrypter } from "age-encryption";
import { tablesInDump, type Tables } from "../../drill/contents";
import { ENTRIES, readArchive } from "../../platform/backup/archive.server";
import { FILES } from "./folders";
import { RESHAPINGS } from "./reshapings";

export interface Sample {
  /** A backup, as `nadi restore` takes it. */
  archive: string;
  secret: string;
  /** Its rows, where today's version must have them. */
  tables: Tables;
}

const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } };

export async function writeSample(release: string, archive: string, secret: string): Promise<void> {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(secret);
  const tar = await decrypter.decrypt(readFileSync(archive));
  writeFileSync(join(release, FILES.dump), brotliCompressSync(tar, BROTLI));
  writeFileSync(join(release, FILES.secret), secret);
}

/** `work` is a folder for its files. */
export async function openSample(release: string, work: string): Promise<Sample> {
  const secret = readFileSync(join(release, FILES.secret), "utf8");
  const [archive, dump] = [join(work, "sample.tar.age"), join(work, ENTRIES.database)];
  const encrypter = new Encrypter();
  encrypter.setPassphrase(secret);
  encrypter.setScryptWorkFactor(10);
  writeFileSync(
    archive,
    await encrypter.encrypt(brotliDecompressSync(readFileSync(join(release, FILES.dump)))),
  );
  await readArchive(archive, secret, ({ name, bytes }) =>
    name === ENTRIES.database
      ? pipeline(bytes, createWriteStream(dump))
      : finished(Readable.from(bytes).resume()),
  );
  const tables = await tablesInDump(dump);
  const applied = tables.get("migration")?.map(({ name }) => name);
  for (const [migration, reshape] of Object.entries(RESHAPINGS))
    if (!applied?.includes(migration)) reshape(tables);
  return { archive, secret, tables };
}
