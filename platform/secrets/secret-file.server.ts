import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { StartupError } from "../errors/startup-error";

/** As for `APP_SECRET`. A full disk or a failed copy leaves a shorter one, which would protect nothing. */
const MIN_LENGTH = 32;

function readSecret(file: string): string {
  try {
    return readFileSync(file, "utf8").trim();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(`${file} cannot be read (${code}). Give it to the user that runs Nadi.`);
  }
}

/** The key in the data folder, made at the first start. */
export function loadSecret(dataDirectory: string): string {
  const file = path.join(dataDirectory, "secret.key");
  if (!existsSync(file)) {
    mkdirSync(dataDirectory, { recursive: true });
    writeFileSync(file, randomBytes(32).toString("base64url"), { mode: 0o600, flag: "wx", flush: true });
  }
  const secret = readSecret(file);
  if (secret.length < MIN_LENGTH)
    throw new StartupError(
      `${file} is empty or cut short. Put your copy of it there. If Nadi has never run in this folder, delete it.`,
    );
  return secret;
}
