import { ensureBuild } from "./build.js";
import { packageProgram, requireCheckout } from "./layout.js";
import { run } from "./run.js";

/**
 * Runs one of the checkout's TypeScript programs on a fresh build.
 * @param {string} command
 * @param {string} file
 * @param {string[]} args
 */
export async function runTool(command, file, args) {
  requireCheckout(command);
  await ensureBuild();
  return (await run([packageProgram("tsx"), file, ...args], { live: true })).ok;
}
