/**
 * A database remembers which secret it is used with. A process with another one would change the password
 * of the login that all processes share, and seal the audit trail with a key that no check accepts.
 */
import type { Knex } from "knex";
import { connect, sqlOne } from "../db/connect.server";
import { StartupError } from "../errors/startup-error";
import { keyedHash } from "../secrets/crypto.server";
import { runtime } from "./runtime.server";

const ownMark = (): string => keyedHash("secretMark", "");

async function asOwner<Result>(work: (owner: Knex) => Promise<Result>): Promise<Result> {
  const owner = connect(runtime().env.DATABASE_URL, 1);
  try {
    await owner.raw("select 1").catch((error: Error) => {
      throw new StartupError(`The database at DATABASE_URL cannot be used: ${error.message || error.name}`);
    });
    return await work(owner);
  } finally {
    await owner.destroy();
  }
}

/** The mark is a table's comment, so that it can be read before any migration has run. */
export async function refuseOtherSecret(): Promise<void> {
  const { mark } = await asOwner((owner) =>
    sqlOne<{ mark: string | null }>(
      owner,
      "select obj_description(to_regclass('migration'), 'pg_class') as mark",
    ),
  );
  if (mark && mark !== ownMark())
    throw new StartupError(
      "This database is used with another secret. Set APP_SECRET to that one, or put its secret.key in DATA_DIR (docs/deployment.md).",
    );
}

export async function markSecret(): Promise<void> {
  // The mark is base64url, and this statement takes no bindings.
  await asOwner((owner) => owner.raw(`comment on table migration is '${ownMark()}'`));
}
