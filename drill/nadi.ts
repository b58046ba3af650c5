import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { Environment } from "../config/environment";
import { root } from "../scripts/layout.js";

export const NADI = [process.execPath, join(root, "scripts/nadi.js")];

type Settings = Partial<NodeJS.ProcessEnv>;

/** None of this shell's own settings, which may name real servers, and no call that leaves this machine. */
export function environmentWith(settings: Settings): NodeJS.ProcessEnv {
  const isSetting = (name: string): boolean => name in Environment.entries && !name.endsWith("_PATH");
  const inherited = Object.entries(process.env).filter(
    ([name]) => !isSetting(name) && !name.startsWith("npm_"),
  );
  const loopbackOnly = { HOST: "127.0.0.1", ALLOWED_HOSTS: "127.0.0.1", ONLY_ALLOWED_HOSTS: "1" };
  return { ...Object.fromEntries(inherited), ...loopbackOnly, ...settings } as NodeJS.ProcessEnv;
}

/** Runs a command as an operator would, and gives what it printed. It throws that if the command fails. */
export async function nadi(settings: Settings, ...args: string[]): Promise<string> {
  const [node = "", script = ""] = NADI;
  const { stdout } = await promisify(execFile)(node, [script, ...args], {
    env: environmentWith(settings),
  }).catch(({ stdout, stderr }: { stdout: string; stderr: string }) => {
    throw new Error(`nadi ${args[0]} failed:\n${stdout}${stderr}`);
  });
  return stdout;
}

/** Gives the archive's path. */
export async function backUp(settings: Settings): Promise<string> {
  const printed = await nadi(settings, "backup");
  const [file] = /^\/.*\.age$/m.exec(printed) ?? [];
  if (!file) throw new Error(`nadi backup named no file:\n${printed}`);
  return file;
}
