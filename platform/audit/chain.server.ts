/** A clinic's seals form one chain of keyed hashes, so that without the secret none can be changed or taken out. */
import { defineCheck } from "../checks/checks.server";
import { sql } from "../db/connect.server";
import { keyedHasher } from "../secrets/crypto.server";
import type { Context } from "../tenancy/context.server";

const BATCH = 10_000;
/** 132 bits. There is a link for nearly every row, so each byte counts. */
const HASH_LENGTH = 22;

export interface Seal {
  entity: string;
  row_id: string;
  row_version: number;
  /** The trail's count of the row's new starts. */
  restarts: number;
  /** How many columns the digest covers. */
  width: number;
  digest: string;
}

interface Link {
  seq: number;
  hash: string;
}

const START: Link = { seq: 0, hash: "" };

function linker(): (previous: Link, seal: Seal) => Link {
  const hashOf = keyedHasher("audit");
  return ({ seq, hash }, { entity, row_id, row_version, restarts, width, digest }) => {
    const text = [hash, seq + 1, entity, row_id, row_version, restarts, width, digest].join("\n");
    return { seq: seq + 1, hash: hashOf(text).slice(0, HASH_LENGTH) };
  };
}

/** Take it before looking for what is unsealed. */
export async function lockChain(ctx: Context): Promise<void> {
  await ctx.db.raw("select pg_advisory_xact_lock(hashtextextended('audit' || current_klinik(), 0))");
}

export async function appendSeals(ctx: Context, seals: Seal[]): Promise<void> {
  if (seals.length === 0) return;
  let [last = START] = await sql<Link>(ctx.db, "select seq, hash from audit_seal order by seq desc limit 1");
  const linkAfter = linker();
  const links = seals.map((seal) => ({ ...seal, ...(last = linkAfter(last, seal)) }));
  const columns = "seq, hash, entity, row_id, row_version, restarts, width, digest";
  await ctx.db.raw(
    `insert into audit_seal (${columns}) select ${columns} from json_populate_recordset(null::audit_seal, ?)`,
    [JSON.stringify(links)],
  );
}

async function findBrokenLink(ctx: Context): Promise<string[]> {
  const linkAfter = linker();
  let previous = START;
  for (;;) {
    const links = await sql<Link & Seal>(
      ctx.db,
      `select seq, hash, entity, row_id, row_version, restarts, width, digest
         from audit_seal where seq > ? order by seq limit ?`,
      [previous.seq, BATCH],
    );
    for (const link of links) {
      if (link.hash !== linkAfter(previous, link).hash)
        return [`Segel ke-${link.seq} (${link.entity} ${link.row_id}) atau pendahulunya diubah atau dihapus`];
      previous = link;
    }
    if (links.length < BATCH) return [];
  }
}

export const auditChainCheck = defineCheck("Rantai segel audit utuh", findBrokenLink);
