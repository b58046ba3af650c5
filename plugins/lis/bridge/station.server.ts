import { once } from "node:events";
import { connect, createServer, type Server, type Socket } from "node:net";
import { AstmLink } from "./astm-link";
import { Hl7Link } from "./hl7-link";
import { describeError, type Draft, type Line } from "./link";
import type { Device } from "./wire";

/** An analyzer that was switched off leaves its connection behind, so the oldest makes way. */
const MAX_CONNECTIONS = 8;
const KEEP_ALIVE_MS = 30_000;
const DIAL_TIMEOUT_MS = 5000;

interface Surroundings {
  /** The address to listen on. */
  host: string;
  draft(): Draft;
  log(line: string): void;
  onChange(): void;
}

/** One analyzer's port and connections. */
export class Station {
  /** Why the port is not open, or the analyzer not reached. */
  problem: string | null = null;
  private server?: Server;
  private readonly sessions = new Map<Socket, Promise<void>>();

  constructor(
    readonly device: Device,
    private readonly around: Surroundings,
  ) {}

  get isConnected(): boolean {
    return this.sessions.size > 0;
  }

  /** Listens or dials, unless it already does. Call it again to retry. */
  async ensureOpen(): Promise<void> {
    const { host, port } = this.device;
    if (this.server || (host && this.isConnected)) return;
    try {
      await (host ? this.dial(host, port) : this.listen(port));
      this.problem = null;
    } catch (error) {
      const problem = describeError(error).slice(0, 300) || "connection failed";
      if (problem !== this.problem) this.log(problem);
      this.problem = problem;
    }
  }

  async close(): Promise<void> {
    this.server?.close();
    for (const socket of this.sessions.keys()) socket.destroy();
    await Promise.all(this.sessions.values());
  }

  private log(line: string): void {
    this.around.log(`${this.device.nama}: ${line}`);
  }

  private async listen(port: number): Promise<void> {
    // Half open, so that a sender that has finished still gets its acknowledgements.
    const server = createServer({ allowHalfOpen: true }, (socket) => this.attach(socket));
    await once(server.listen(port, this.around.host), "listening");
    this.server = server.on("error", (error) => this.log(error.message));
    this.log(`listening on port ${port}`);
  }

  private async dial(host: string, port: number): Promise<void> {
    const socket = connect({ host, port, allowHalfOpen: true });
    const timer = setTimeout(() => socket.destroy(new Error(`no answer from ${host}`)), DIAL_TIMEOUT_MS);
    await once(socket, "connect").finally(() => clearTimeout(timer));
    this.attach(socket);
  }

  private attach(socket: Socket): void {
    const [oldest] = this.sessions.keys();
    if (this.sessions.size >= MAX_CONNECTIONS) oldest?.destroy();
    this.log("connected");
    const session = this.converse(socket).finally(() => {
      this.sessions.delete(socket);
      this.log("disconnected");
      this.around.onChange();
    });
    this.sessions.set(socket, session);
    this.around.onChange();
  }

  private async converse(socket: Socket): Promise<void> {
    socket.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_MS).setEncoding("latin1");
    socket.on("error", (error) => this.log(error.message));
    const line: Line = {
      write: (bytes) => void (socket.writable && socket.write(bytes, "latin1")),
      draft: () => this.around.draft(),
      warn: (problem) => this.log(problem),
    };
    const link = this.device.protokol === "astm" ? new AstmLink(line) : new Hl7Link(line, this.device);
    try {
      for await (const bytes of socket.iterator({ destroyOnReturn: false }))
        await link.receive(String(bytes));
    } catch (error) {
      if (!socket.destroyed) this.log(describeError(error));
    }
    socket.destroySoon();
    await link.close().catch((error) => this.log(describeError(error)));
  }
}
