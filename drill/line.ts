import { setTimeout as sleep } from "node:timers/promises";
import { send, type Reply, type Transport } from "../bench/clinic/desk";
import { PATIENCE_MS } from "./wait";

const RETRY_MS = 200;
/** A kill seldom falls between a commit and its reply, so some replies are also lost on purpose. */
const LOSE_EVERY = 7;

/** The way between the desks and the server. As real clients do, it sends again with the same one-time key. */
export class Line {
  /** Saves that the server acknowledged. */
  saves = 0;
  retries = 0;
  lostReplies = 0;

  readonly send: Transport = async (url, request = {}) => {
    if (request.method !== "POST" || url.endsWith("/auth/login")) return this.persist(url, request);
    // A screen's form has its key in its body.
    const keyed = { ...request, headers: { "idempotency-key": crypto.randomUUID(), ...request.headers } };
    const reply = await this.persist(url, keyed);
    if (reply.status >= 300 || ++this.saves % LOSE_EVERY !== 0) return reply;
    this.lostReplies++;
    const repeated = await this.persist(url, keyed);
    if (repeated.text() !== reply.text())
      throw new Error(`${url} answered a repeat with ${repeated.text()} after ${reply.text()}`);
    return repeated;
  };

  /** Goes on until the server has decided, for or against. */
  async persist(...[url, request]: Parameters<Transport>): Promise<Reply> {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const reply = await send(url, request).catch((error: Error) => error);
      if (!(reply instanceof Error) && reply.status < 500) return reply;
      if (Date.now() > deadline)
        throw new Error(`${url} did not come back: ${reply instanceof Error ? reply.message : reply.text()}`);
      this.retries++;
      await sleep(RETRY_MS);
    }
  }
}
