import { send } from "../bench/clinic/desk";
import type { Day } from "./day";
import type { Line } from "./line";
import { childrenOf, killProcess } from "./service";
import { postmasterOf, untilWell, type Site } from "./site";
import { until } from "./wait";

export interface Scene {
  site: Site;
  day: Day;
  line: Line;
  /** Counts from 0. Every other round is the harsher form of a fault that has two. */
  round: number;
}

function killDatabase(site: Site, { isWhole }: { isWhole: boolean }): void {
  const postmaster = postmasterOf(site);
  const others = isWhole ? childrenOf(postmaster) : [];
  for (const { pid } of [{ pid: postmaster }, ...others]) killProcess(pid);
}

export const KILLS = {
  async web({ site, round }: Scene): Promise<void> {
    // As under systemd, which ends what a dead service leaves behind. Otherwise the next start adopts it.
    if (round % 2 === 1) killDatabase(site, { isWhole: true });
    await site.web.kill();
  },
  worker: ({ site }: Scene): Promise<void> => site.worker.kill(),
  async PostgreSQL({ site, round }: Scene): Promise<void> {
    const killed = postmasterOf(site);
    killDatabase(site, { isWhole: round % 2 === 0 });
    await until("another PostgreSQL runs", () => postmasterOf(site) !== killed);
  },
  Redis: ({ site }: Scene): Promise<void> => site.redis.kill(),
  async Chromium({ site }: Scene): Promise<void> {
    const find = (): number | undefined =>
      childrenOf(site.web.pid).find(({ command }) => command.includes("--remote-debugging-pipe"))?.pid;
    killProcess(await until("the web process has a Chromium", find));
  },
};

/** An upload must be refused in so many words while selling goes on, and be taken once there is room. */
export async function fillFileStore({ site: { disk }, day, line }: Scene): Promise<void> {
  const submit = await day.photoForm(await day.register());
  disk.fill();
  const refused = await submit(send);
  await day.sell();
  disk.free();
  const isClear = disk.isReal ? refused.text().includes("penyimpanan server penuh") : refused.status >= 500;
  if (!isClear)
    throw new Error(`The full store answered an upload with ${refused.status}: ${refused.text()}`);
  await submit(line.send);
}

/** Both processes are well, and a sale can be saved and printed. */
export async function untilBack({ site, day }: Pick<Scene, "site" | "day">): Promise<void> {
  await Promise.all([untilWell(site.web), untilWell(site.worker)]);
  await day.print(await day.sell());
}
