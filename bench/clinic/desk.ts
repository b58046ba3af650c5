import { Agent, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { decode } from "turbo-stream";

export interface Reply {
  status: number;
  /** From sending to the last byte, before anything is unpacked. */
  ms: number;
  text(): string;
}

export const PASSWORD = "demo-nadi-123";
const PATIENCE_MS = 120_000;
const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** `fetch` would spend more of the shared processor than some of the requests that it times. */
export function send(
  url: string,
  {
    method = "GET",
    headers,
    body,
  }: { method?: string; headers?: Record<string, string>; body?: string | Buffer } = {},
): Promise<Reply> {
  const started = performance.now();
  return new Promise((resolve, reject) => {
    const options = { method, agent, headers, signal: AbortSignal.timeout(PATIENCE_MS) };
    request(url, options, (res) => {
      buffer(res).then((bytes) => {
        const text = (): string => String(res.headers["content-encoding"] ? gunzipSync(bytes) : bytes);
        resolve({ status: res.statusCode ?? 0, ms: performance.now() - started, text });
      }, reject);
    })
      .on("error", reject)
      .end(body);
  });
}

export type Transport = typeof send;

/** A screen's loader data, out of the reply to its data request. */
export async function loaderDataOf<Data>(reply: Reply): Promise<Data> {
  const { value } = await decode(new Response(reply.text()).body as ReadableStream<Uint8Array>);
  return Object.values(value as Record<string, { data: Data }>).at(-1)?.data as Data;
}

export const dataOf = <Data>(reply: Reply): Data => (JSON.parse(reply.text()) as { data: Data }).data;

/** One login. Every call fails unless the server answers with success. */
export class Desk {
  private constructor(
    readonly url: string,
    readonly token: string,
    private readonly transport: Transport,
  ) {}

  static async logIn(url: string, email: string, transport: Transport = send): Promise<Desk> {
    const reply = await new Desk(url, "", transport).post("/api/auth/login", { email, password: PASSWORD });
    return new Desk(url, (JSON.parse(reply.text()) as { token: string }).token, transport);
  }

  /** Whatever the server answers. */
  ask(path: string, body?: object, headers?: Record<string, string>): Promise<Reply> {
    return this.transport(this.url + path, {
      method: body ? "POST" : "GET",
      headers: {
        "accept-encoding": "gzip",
        ...(this.token && { token: this.token }),
        ...(body && { "content-type": "application/json" }),
        ...headers,
      },
      body: body && JSON.stringify(body),
    });
  }

  private async expectSuccess(path: string, body?: object, headers?: Record<string, string>): Promise<Reply> {
    const reply = await this.ask(path, body, headers);
    const isRedirect = reply.status === 202 && path.includes(".data");
    if (reply.status >= 300 || isRedirect)
      throw new Error(`${path} answered ${reply.status}: ${reply.text().slice(0, 300)}`);
    return reply;
  }

  get(path: string): Promise<Reply> {
    return this.expectSuccess(path);
  }

  post(path: string, body: object): Promise<Reply> {
    return this.expectSuccess(path, body);
  }

  /** What the browser asks for when it goes to that screen from another, or when the screen refreshes. */
  screenData(address: string): Promise<Reply> {
    const [path, query] = address.split("?");
    return this.get(`${path}.data${query ? `?${query}` : ""}`);
  }

  /** Saves a screen's form, as the kit does. */
  submit(path: string, intent: string, fields: object): Promise<Reply> {
    const body = { _intent: intent, _once: crypto.randomUUID(), ...fields };
    return this.expectSuccess(path, body, { "x-nadi-action": "1" });
  }
}
