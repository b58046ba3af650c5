// Bare node:http that runs the statements of a recorded request: its login look-up, its transaction and its queries.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { deserialize } from "node:v8";
import pg from "pg";

/** @typedef {{ text: string, values: unknown[], rows: object[] }} Statement */

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const pool = new pg.Pool({
  connectionString: process.env.BASELINE_DATABASE_URL,
  options: "-c role=nadi_app",
});
/** @type {{ isWrite: boolean, requests: Statement[][] }} */
let script = { isWrite: false, requests: [] };

/**
 * A write gets new ids at each run, and its later statements must use those.
 * @param {Map<string, string>} renamed
 * @param {unknown} value
 * @returns {unknown}
 */
function rename(renamed, value) {
  if (Array.isArray(value)) return value.map((item) => rename(renamed, item));
  return typeof value === "string" ? value.replace(UUID, (id) => renamed.get(id) ?? id) : value;
}

/**
 * A write is undone so that it can be repeated. It still ends in a commit that waits for the disk.
 * @param {string} text
 */
function repeatable(text) {
  if (/^begin/i.test(text)) return "begin; savepoint baseline";
  return /^commit/i.test(text)
    ? "rollback to savepoint baseline; select pg_logical_emit_message(true, 'baseline', ''); commit"
    : text;
}

/** @type {Map<string, string>} */
const names = new Map();

/**
 * PostgreSQL keeps the plan of a named statement, as it does for the product.
 * @param {string} text
 * @param {unknown[]} values
 * @returns {pg.QueryConfig}
 */
function named(text, values) {
  if (!names.has(text)) names.set(text, `kept${names.size}`);
  return { text, values, name: text.includes(";") ? undefined : names.get(text) };
}

/** @param {Statement[]} statements */
async function replay(statements) {
  const client = await pool.connect();
  /** @type {Map<string, string>} */
  const renamed = new Map();
  const results = [];
  try {
    for (const { text, values, rows } of statements) {
      if (!script.isWrite) {
        results.push((await client.query(named(text, values))).rows);
        continue;
      }
      const result = await client.query(
        named(repeatable(text), /** @type {unknown[]} */ (rename(renamed, values))),
      );
      const ids = JSON.stringify(result.rows ?? []).match(UUID) ?? [];
      JSON.stringify(rows)
        .match(UUID)
        ?.forEach((id, index) => renamed.set(id, ids[index] ?? id));
      results.push(result.rows);
    }
  } finally {
    client.release(results.length < statements.length);
  }
  return results;
}

/** @param {import("node:http").IncomingMessage} req */
async function answer(req) {
  if (req.method === "PUT") {
    /** @type {unknown} */
    const sent = deserialize(await buffer(req));
    script = /** @type {typeof script} */ (sent);
    return {};
  }
  const started = performance.now();
  const results = await replay(script.requests[Number(req.url?.slice(1))] ?? []);
  return { sqlMs: performance.now() - started, results };
}

createServer((req, res) => {
  answer(req).then(
    (body) => res.end(JSON.stringify(body)),
    (/** @type {Error} */ error) => res.writeHead(500).end(error.message),
  );
}).listen(Number(process.env.PORT), "127.0.0.1");
