// A plugin lists its commands in its `commands.json`, so that they are known before anything is built.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { loadBuild } from "./build.js";
import { createDataFolder, dataFolderFor, lockDataFolder } from "./data-folder.js";
import { readJson, root } from "./layout.js";
import { onStop } from "./lifetime.js";

/** @returns {Map<string, string>} Each command's summary. */
export function pluginCommands() {
  const folder = join(root, "plugins");
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .map((id) => join("plugins", id, "commands.json"))
    .filter((file) => existsSync(join(root, file)));
  return new Map(
    files.flatMap((file) => Object.entries(/** @type {Record<string, string>} */ (readJson(file)))),
  );
}

/**
 * Starts one, with a data folder of its own and no database.
 * @param {string} name
 */
export async function startPluginCommand(name) {
  const folder = dataFolderFor(name);
  createDataFolder(folder);
  await lockDataFolder(folder);
  const { commands } = (await loadBuild()).entry.module;
  const running = await commands.startPluginCommand(name, { env: process.env, folder });
  onStop(() => running.stop());
}
