import { spawn } from "node:child_process";
import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const MEGABYTES = 32;

/** A file store that can be made to refuse writes, without touching the machine's own disk. */
export interface SmallDisk {
  /** Whether it fills up for real, so that writes fail with ENOSPC. */
  isReal: boolean;
  fill(): void;
  free(): void;
  close(): void;
}

function point(link: string, target: string): void {
  symlinkSync(target, `${link}.next`);
  renameSync(`${link}.next`, link);
}

/** A tmpfs in a namespace of its own. It needs no root, and is gone when its holder is. */
async function mountPrivately(folder: string): Promise<{ path: string; close(): void } | undefined> {
  const script = `mount -t tmpfs -o size=${MEGABYTES}m nadi-drill "$0" && echo mounted && exec cat`;
  const holder = spawn("unshare", ["--map-root-user", "--mount", "sh", "-c", script, folder], {
    stdio: ["pipe", "pipe", "ignore"],
  });
  const isMounted = await new Promise<boolean>((resolve) => {
    holder.stdout.once("data", () => resolve(true));
    for (const event of ["error", "exit"]) holder.once(event, () => resolve(false));
  });
  return isMounted ? { path: `/proc/${holder.pid}/root${folder}`, close: () => holder.kill() } : undefined;
}

/** Makes `link` lead to it. Where namespaces are closed to us, the link is turned to a place that takes no file. */
export async function openSmallDisk(folder: string, link: string): Promise<SmallDisk> {
  mkdirSync(folder);
  const mount = await mountPrivately(folder);
  point(link, mount?.path ?? folder);
  if (!mount)
    return {
      isReal: false,
      fill: () => point(link, "/dev/null"),
      free: () => point(link, folder),
      close() {},
    };
  const ballast = join(mount.path, "ballast");
  return {
    isReal: true,
    fill() {
      try {
        writeFileSync(ballast, Buffer.alloc((MEGABYTES + 1) * 2 ** 20));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
    },
    free: () => rmSync(ballast),
    close: () => mount.close(),
  };
}
