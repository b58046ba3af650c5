import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import path from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { runtime } from "../server/runtime.server";
import { s3Store } from "./s3.server";

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where files' bytes are kept. */
export interface Store {
  put(key: string, localPath: string): Promise<void>;
  get(key: string, range?: ByteRange): Promise<Readable>;
  delete(key: string): Promise<void>;
}

/** A new name outlasts a power cut only once its folder is flushed too. */
export async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to);
  const folder = await open(path.dirname(to));
  await folder.sync().finally(() => folder.close());
}

function folderStore(root: string): Store {
  return {
    async put(key, localPath) {
      const target = path.join(root, key);
      await mkdir(path.dirname(target), { recursive: true, mode: 0o700 });
      // Flushed and then renamed, so that a crash leaves the whole file or none of it.
      const part = `${target}.part`;
      try {
        await pipeline(createReadStream(localPath), createWriteStream(part, { mode: 0o600, flush: true }));
      } catch (error) {
        // On a full disk, each try would keep a little more of it.
        await rm(part, { force: true });
        throw error;
      }
      await renameDurably(part, target);
    },
    get: async (key, range) => (await open(path.join(root, key))).createReadStream(range),
    delete: (key) => rm(path.join(root, key), { force: true }),
  };
}

export function bucketStore(url: string): Store {
  const { env } = runtime();
  return s3Store({
    url,
    region: env.S3_REGION,
    accessKeyId: env.S3_ACCESS_KEY_ID,
    secretAccessKey: env.S3_SECRET_ACCESS_KEY,
  });
}

export function fileStore(): Store {
  const { S3_URL, DATA_DIR } = runtime().env;
  return S3_URL ? bucketStore(S3_URL) : folderStore(path.join(DATA_DIR, "files"));
}

/** Whether a store's `get` failed because it has no such file. */
export function isMissingFile(error: unknown): boolean {
  return error instanceof Error && "code" in error && ["ENOENT", "NoSuchKey"].includes(String(error.code));
}
