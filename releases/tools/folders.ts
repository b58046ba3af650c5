import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/layout.js";

export const RELEASES = join(root, "releases");

/** What a release's folder holds. */
export const FILES = { surface: "surface.json", dump: "sample.tar.br", secret: "sample-secret.txt" };

export function releasedVersions(): string[] {
  return readdirSync(RELEASES).filter((name) => /^\d/.test(name));
}
