import * as v from "valibot";
import { Devices, Receipt, type Delivery, type Device, type Heartbeat } from "./wire";

/** An analyzer waits about 15 seconds for the answer to a query. */
const TIMEOUT_MS = { waiting: 10_000, queued: 60_000 };

export class ServerRefusal extends Error {
  constructor(readonly status: number) {
    const hint = [401, 403].includes(status) ? ": the key is revoked, or lacks the bridge's permission" : "";
    super(`the server answered ${status}${hint}`);
  }
}

/** The bridge's two calls to the server. */
export class Client {
  private readonly stopping = new AbortController();

  constructor(
    private readonly url: string,
    private readonly key: string,
  ) {}

  /** Tells how the connections stand, and gives the analyzers to serve. */
  async report(heartbeat: Heartbeat): Promise<Device[]> {
    return v.parse(Devices, await this.post("status", heartbeat, TIMEOUT_MS.waiting)).data;
  }

  /** Parsed, so that a captive portal's "200 OK" never passes for a receipt. */
  async deliver(delivery: Delivery): Promise<string[]> {
    const timeout = delivery.menunggu ? TIMEOUT_MS.waiting : TIMEOUT_MS.queued;
    return v.parse(Receipt, await this.post("pesan", delivery, timeout)).data.balasan;
  }

  stop(): void {
    this.stopping.abort();
  }

  private async post(call: string, body: object, timeout: number): Promise<unknown> {
    this.stopping.signal.throwIfAborted();
    const request = new AbortController();
    const abort = (): void => request.abort(new Error("no answer in time"));
    const timer = setTimeout(abort, timeout);
    this.stopping.signal.addEventListener("abort", abort);
    try {
      const reply = await fetch(`${this.url.replace(/\/+$/, "")}/api/lab/bridge/${call}`, {
        method: "POST",
        headers: { "content-type": "application/json", "x-api-key": this.key },
        body: JSON.stringify(body),
        // A redirect would take the key and the results somewhere else.
        redirect: "error",
        signal: request.signal,
      });
      const text = await reply.text();
      if (!reply.ok) throw new ServerRefusal(reply.status);
      return JSON.parse(text);
    } finally {
      clearTimeout(timer);
      this.stopping.signal.removeEventListener("abort", abort);
    }
  }
}
