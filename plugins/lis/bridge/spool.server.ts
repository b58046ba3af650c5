import { constants } from "node:fs";
import { mkdir, open, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { v7 as uuidv7 } from "uuid";
import type { Delivery } from "./wire";

/** `open` is still being written or answered, and `refused` was turned down by the server. */
type Stage = "open" | "queued" | "refused";

export interface Entry {
  id: string;
  alatId: string;
  receivedAt: number;
}

const FILE_NAME = /^([\da-f-]{36})_([\da-f-]{36})_(\d+)\.(\w+)$/;

/** Messages that the server has yet to confirm, one file each. The ids sort by arrival. */
export class Spool {
  private constructor(private readonly folder: string) {}

  /** Whatever an earlier run left unfinished, or had refused, is queued again. */
  static async open(folder: string): Promise<Spool> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const spool = new Spool(folder);
    for (const stage of ["open", "refused"] as const) {
      for (const entry of await spool.list(stage)) await spool.move(entry, stage, "queued");
    }
    return spool;
  }

  newEntry(alatId: string): Entry {
    return { id: uuidv7(), alatId, receivedAt: Date.now() };
  }

  /** Written at a position, so that a frame that is sent again after a failed write replaces its remains. */
  async write(entry: Entry, position: number, bytes: Buffer): Promise<void> {
    const file = await open(this.pathOf(entry, "open"), constants.O_WRONLY | constants.O_CREAT, 0o600);
    try {
      const { bytesWritten } = await file.write(bytes, 0, bytes.length, position);
      if (bytesWritten < bytes.length) throw new Error("the disk is full");
      await file.sync();
    } finally {
      await file.close();
    }
    // A new file's name is durable only once its folder is. Windows cannot open a folder, and needs no such step.
    if (position > 0 || process.platform === "win32") return;
    const folder = await open(this.folder, "r");
    await folder.sync().finally(() => folder.close());
  }

  async list(stage: Stage): Promise<Entry[]> {
    return (await readdir(this.folder)).sort().flatMap((name) => {
      const [, id = "", alatId = "", receivedAt, found] = FILE_NAME.exec(name) ?? [];
      return found === stage ? [{ id, alatId, receivedAt: Number(receivedAt) }] : [];
    });
  }

  async read(entry: Entry, stage: Stage): Promise<Delivery> {
    return {
      id: entry.id,
      alat_id: entry.alatId,
      diterima_at: new Date(entry.receivedAt).toISOString(),
      dikirim_at: new Date().toISOString(),
      isi: await readFile(this.pathOf(entry, stage), "base64"),
      menunggu: stage === "open",
    };
  }

  move(entry: Entry, from: Stage, to: Stage): Promise<void> {
    return rename(this.pathOf(entry, from), this.pathOf(entry, to));
  }

  remove(entry: Entry, stage: Stage): Promise<void> {
    return rm(this.pathOf(entry, stage), { force: true });
  }

  private pathOf({ id, alatId, receivedAt }: Entry, stage: Stage): string {
    return join(this.folder, `${id}_${alatId}_${receivedAt}.${stage}`);
  }
}
