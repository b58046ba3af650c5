/** A backup's form: a tar file, encrypted with age under the installation's secret. docs/backup.md has its entries. */
import { createReadStream, createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream as WebStream } from "node:stream/web";
import { Decrypter, Encrypter } from "age-encryption";
import { extract, pack } from "tar-stream";
import { StartupError } from "../errors/startup-error";
import { renameDurably } from "../files/store.server";

export const FORMAT = 1;
export const ENTRIES = { contents: "contents.json", database: "database.dump", files: "files/" };

/** The secret is no human's password, so it needs little stretching. */
const SCRYPT_WORK = 14;

export interface Contents {
  format: number;
  takenAt: string;
  migrations: string[];
  hasFiles: boolean;
}

export interface Entry {
  name: string;
  size: number;
  bytes: AsyncIterable<Uint8Array>;
}

const toWeb = (bytes: AsyncIterable<unknown>): ReadableStream<Uint8Array> =>
  Readable.toWeb(Readable.from(bytes, { objectMode: false })) as ReadableStream<Uint8Array>;

const fromWeb = (stream: ReadableStream<Uint8Array>): Readable => Readable.fromWeb(stream as WebStream);

/** The file appears only once it is whole and on the disk. */
export async function writeArchive(
  file: string,
  secret: string,
  entries: AsyncIterable<Entry>,
): Promise<void> {
  const tar = pack();
  const encrypter = new Encrypter();
  encrypter.setPassphrase(secret);
  encrypter.setScryptWorkFactor(SCRYPT_WORK);
  async function fill(): Promise<void> {
    for await (const { name, size, bytes } of entries)
      await pipeline(bytes, tar.entry({ name, size, mode: 0o600 }) as unknown as NodeJS.WritableStream);
    tar.finalize();
  }
  async function drain(): Promise<void> {
    const encrypted = await encrypter.encrypt(toWeb(tar));
    await pipeline(fromWeb(encrypted), createWriteStream(`${file}.part`, { mode: 0o600, flush: true }));
  }
  const stopOther = (error: Error): never => {
    tar.destroy(error);
    throw error;
  };
  const outcomes = await Promise.allSettled([fill().catch(stopOther), drain().catch(stopOther)]);
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (!failure) return renameDurably(`${file}.part`, file);
  await rm(`${file}.part`, { force: true });
  throw failure.reason;
}

async function decrypt(file: string, secret: string): Promise<Readable> {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(secret);
  const plain = await decrypter
    .decrypt(toWeb(createReadStream(file)))
    .catch((error: NodeJS.ErrnoException) => {
      if (error.syscall)
        throw new StartupError(`${file} is no file that this user can read (${error.code}).`);
      throw new StartupError(
        `${file} cannot be opened with this secret, or is no backup (${error.message}).`,
      );
    });
  return fromWeb(plain);
}

/** Hands over each entry, which `take` must read to its end. Any changed or missing byte ends in an error. */
export async function readArchive(
  file: string,
  secret: string,
  take: (entry: Entry) => Promise<void>,
): Promise<void> {
  const [plain, tar] = [await decrypt(file, secret), extract()];
  let damage: Error | undefined;
  plain.once("error", (error) => (damage = error));
  const feeding = pipeline(plain, tar as unknown as NodeJS.WritableStream).catch(() => undefined);
  try {
    for await (const entry of tar) {
      const { name, size = 0 } = entry.header;
      await take({ name, size, bytes: entry as AsyncIterable<Uint8Array> });
    }
    await feeding;
  } catch (error) {
    if (!damage) throw error;
  }
  if (damage) throw new StartupError(`${file} is damaged or cut short (${damage.message}).`);
}
