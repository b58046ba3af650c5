import { once } from "node:events";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { seededRandom } from "./random";

export interface SimulatedRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface SimulatedReply {
  status?: number;
  headers?: Record<string, string>;
  /** Anything but text is sent as JSON. */
  body: unknown;
}

/** A stand-in for an outside service, for the demo and for tests. Its state must survive JSON. */
export interface SimulatorDefinition<State> {
  name: string;
  initialState(): State;
  handle(state: State, request: SimulatedRequest): SimulatedReply | Promise<SimulatedReply>;
}

/** `drop` and `hang-after` do the work and lose the answer. The others do none. */
const FAULTS = ["hang", "hang-after", "html", "reset", "drop", "busy"] as const;
export type Fault = (typeof FAULTS)[number];

export interface Simulator<State> {
  url: string;
  state: State;
  /** Chooses the fault of each request from now on. */
  fail(choose: (request: SimulatedRequest) => Fault | undefined): void;
  /** Fails that share of the requests, seeded, each in one of these ways. A share of 0 mends it. */
  failShare(share: number, faults: readonly Fault[]): void;
  close(): Promise<void>;
}

const CONTROL_PATH = "/_simulator";
const SAVE_EVERY_MS = 5000;
const FAULT_REPLIES: Partial<Record<Fault, SimulatedReply>> = {
  html: { status: 502, headers: { "content-type": "text/html" }, body: "<html><h1>Bad Gateway</h1></html>" },
  busy: { status: 429, headers: { "retry-after": "1" }, body: "Too Many Requests" },
};

function send(res: ServerResponse, { status = 200, headers, body }: SimulatedReply): void {
  const isText = typeof body === "string";
  res.writeHead(status, { "content-type": isText ? "text/plain" : "application/json", ...headers });
  res.end(isText ? body : JSON.stringify(body));
}

function control(
  { failShare }: Pick<Simulator<unknown>, "failShare">,
  { url }: SimulatedRequest,
): SimulatedReply {
  const faults = FAULTS.filter((fault) => url.searchParams.getAll("fault").includes(fault));
  const share = faults.length > 0 ? Number(url.searchParams.get("share") ?? 1) : 0;
  failShare(share, faults);
  return { body: { faults, share } };
}

/** Serves it on a free loopback port. With a `stateFile`, it remembers across restarts. */
export async function startSimulator<State>(
  definition: SimulatorDefinition<State>,
  stateFile?: string,
): Promise<Simulator<State>> {
  const isKept = stateFile !== undefined && existsSync(stateFile);
  const state = isKept ? (JSON.parse(readFileSync(stateFile, "utf8")) as State) : definition.initialState();
  let choose: Parameters<Simulator<State>["fail"]>[0] = () => undefined;
  let isUnsaved = false;

  function failShare(share: number, faults: readonly Fault[]): void {
    const random = seededRandom(definition.name);
    choose = () => (random.chance(share) ? random.pick(faults) : undefined);
  }

  function save(): void {
    if (!stateFile || !isUnsaved) return;
    isUnsaved = false;
    writeFileSync(`${stateFile}.new`, JSON.stringify(state));
    renameSync(`${stateFile}.new`, stateFile);
  }

  async function answer(request: SimulatedRequest, res: ServerResponse): Promise<unknown> {
    if (request.method === "POST" && request.url.pathname === CONTROL_PATH)
      return send(res, control({ failShare }, request));
    const fault = choose(request);
    const refusal = fault && FAULT_REPLIES[fault];
    if (refusal) return send(res, refusal);
    if (fault === "hang") return undefined;
    if (fault === "reset") return res.destroy();
    const reply = await definition.handle(state, request);
    isUnsaved = true;
    if (fault === "drop") return res.destroy();
    return fault === "hang-after" ? undefined : send(res, reply);
  }

  const server = createServer((req, res) => {
    const { method = "GET", url = "/", headers } = req;
    text(req)
      .then((body) => answer({ method, url: new URL(url, `http://${headers.host}`), headers, body }, res))
      .catch((error: Error) => send(res, { status: 500, body: `The simulator failed: ${error.message}` }));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const saving = setInterval(save, SAVE_EVERY_MS).unref();
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    state,
    fail: (chosen) => void (choose = chosen),
    failShare,
    async close() {
      clearInterval(saving);
      server.close().closeAllConnections();
      await once(server, "close");
      save();
    },
  };
}
