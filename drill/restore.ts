import { deepStrictEqual, ok } from "node:assert";
import { startCluster } from "../scripts/cluster.js";
import { clusterIn } from "../scripts/data-folder.js";
import { countRows, findLosses, findLostFiles, tablesInDatabase, type Tables } from "./contents";
import { backUp, nadi } from "./nadi";
import type { Site } from "./site";

/** The commands use a database that is already running, so it starts only once. */
async function withDatabase<Result>(folder: string, work: (url: string) => Promise<Result>): Promise<Result> {
  const cluster = await startCluster({ directory: clusterIn(folder), durable: false });
  return work(cluster.url).finally(() => cluster.stop());
}

/** Restores into an empty folder, and gives what is there. It throws unless every check holds and every file is whole. */
export function restoreInto(settings: Site["settings"], archive: string): Promise<Tables> {
  return withDatabase(settings.DATA_DIR, async (url) => {
    await nadi(settings, "restore", archive);
    const [tables] = await Promise.all([tablesInDatabase(url), nadi(settings, "check")]);
    deepStrictEqual(findLostFiles(tables, settings.DATA_DIR), []);
    return tables;
  });
}

/** Stops the site first, so that the two can be compared exactly. The checks that hold on the one hold on the other. */
export async function restoreAndCompare({ web, worker, settings }: Site, folder: string): Promise<Tables> {
  await worker.stop();
  await web.stop();
  const [original, archive] = await withDatabase(settings.DATA_DIR, (url) =>
    Promise.all([tablesInDatabase(url), backUp(settings)]),
  );
  const restored = await restoreInto({ ...settings, DATA_DIR: folder }, archive);
  // A backup is listed only after it is taken.
  for (const tables of [original, restored]) tables.delete("backup");
  ok(countRows(original) > 0, "The database was read as empty.");
  deepStrictEqual([...findLosses(original, restored), ...findLosses(restored, original)], []);
  return restored;
}
