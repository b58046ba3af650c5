import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { StartupError } from "../errors/startup-error";
import { runtime } from "../server/runtime.server";

/** Runs one of PostgreSQL's client programs on this installation's database. */
export async function runClient(
  program: "pg_dump" | "pg_restore",
  args: string[],
  { connects = true } = {},
): Promise<void> {
  const { DATABASE_URL, POSTGRES_BIN = "" } = runtime().env;
  const url = new URL(DATABASE_URL);
  // Every user of the machine can read a command line.
  const PGPASSWORD = url.searchParams.get("password") ?? decodeURIComponent(url.password);
  url.password = "";
  url.searchParams.delete("password");
  const env = { ...process.env, ...(PGPASSWORD && { PGPASSWORD }) };
  await promisify(execFile)(
    path.join(POSTGRES_BIN, program),
    [...(connects ? ["--no-password", `--dbname=${url.href}`] : []), ...args],
    { env },
  ).catch(({ code, stderr }: { code?: string | number; stderr?: string }) => {
    if (code === "ENOENT")
      throw new StartupError(`${program} is missing. Install PostgreSQL's client programs.`);
    // Later lines can quote a row.
    throw new StartupError(`${program} failed: ${stderr?.split("\n")[0]}`);
  });
}
