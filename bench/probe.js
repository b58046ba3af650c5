// Loaded into a measured process, which then answers its parent's questions.
import { AsyncLocalStorage } from "node:async_hooks";
import { Server } from "node:http";
import pg from "pg";

/** @typedef {import("./measure/baseline.js").Statement} Statement */
/** @typedef {(this: unknown, ...args: unknown[]) => unknown} Method */

/** @type {AsyncLocalStorage<Statement[]>} */
const recording = new AsyncLocalStorage();
/** @type {Statement[]} */
let recorded = [];

/**
 * @param {object} target
 * @param {string} name
 * @param {(original: Method) => Method} wrap
 */
function patch(target, name, wrap) {
  const methods = /** @type {Record<string, Method>} */ (target);
  const original = /** @type {Method} */ (methods[name]);
  methods[name] = wrap(original);
  return () => void (methods[name] = original);
}

/** @type {(original: Method) => Method} */
const recordQuery = (query) =>
  function (config, callback) {
    const statements = recording.getStore();
    if (!statements || typeof callback !== "function") return query.call(this, config, callback);
    const { text, values = [] } = /** @type {{ text: string, values?: unknown[] }} */ (config);
    /** @type {Statement} */
    const statement = { text, values, rows: [] };
    statements.push(statement);
    /** @type {(error: unknown, result?: pg.QueryResult<object>) => void} */
    const done = (error, result) => {
      statement.rows = result?.rows ?? [];
      Reflect.apply(callback, undefined, [error, result]);
    };
    // Nothing is kept, so that the baseline finds the database as this request did.
    return query.call(this, /^commit/i.test(text) ? { text: "rollback" } : config, done);
  };

/** Notes the statements of the next request. Until then and afterwards, nothing is patched. */
function recordNextRequest() {
  const restoreQuery = patch(pg.Client.prototype, "query", recordQuery);
  const restoreEmit = patch(
    Server.prototype,
    "emit",
    (emit) =>
      function (...args) {
        if (args[0] !== "request") return emit.apply(this, args);
        restoreEmit();
        /** @type {import("node:http").ServerResponse} */ (args[2]).once("finish", () => {
          restoreQuery();
          recording.disable();
        });
        return recording.run((recorded = []), () => emit.apply(this, args));
      },
  );
}

/** @type {Record<string, () => unknown>} */
const ANSWERS = {
  record: recordNextRequest,
  statements: () => recorded,
  usage() {
    const { user, system } = process.cpuUsage();
    return {
      cpuMs: (user + system) / 1000,
      rssMb: process.memoryUsage.rss() / 2 ** 20,
      peakMb: process.resourceUsage().maxRSS / 1024,
    };
  },
};

process.on("message", (question) => process.send?.({ answer: ANSWERS[String(question)]?.() }));
process.channel?.unref();
