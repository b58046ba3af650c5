import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { Client } from "./client.server";
import { Forwarder } from "./forwarder.server";
import { describeError } from "./link";
import { Spool } from "./spool.server";
import { Station } from "./station.server";
import { Devices, HEARTBEAT_SECONDS, type Device, type Heartbeat } from "./wire";

export interface BridgeOptions {
  url: string;
  key: string;
  folder: string;
  /** The address to listen on. */
  host: string;
  log: (line: string) => void;
}

/** A new or lost connection is told to the server this soon, in one call for a burst of them. */
const REPORT_DELAY_MS = 1000;

/** Serves a branch's analyzers. The server says which, and its last word is kept for a start without it. */
export class Bridge {
  private readonly stations = new Map<string, Station>();
  private readonly client: Client;
  private readonly forwarder: Forwarder;
  private readonly devicesFile: string;
  private turn = Promise.resolve();
  private timer?: NodeJS.Timeout;
  private isStopped = false;
  private lastNews = "";

  private constructor(
    private readonly options: BridgeOptions,
    private readonly spool: Spool,
  ) {
    this.client = new Client(options.url, options.key);
    this.forwarder = new Forwarder(spool, this.client, (line) => !this.isStopped && options.log(line));
    this.devicesFile = join(options.folder, "analyzers.json");
  }

  static async start(options: BridgeOptions): Promise<Bridge> {
    const bridge = new Bridge(options, await Spool.open(join(options.folder, "messages")));
    await bridge.serve(await bridge.rememberedDevices());
    await bridge.sync();
    return bridge;
  }

  /** Reports to the server, follows its list of analyzers, and retries ports and the queue. */
  sync(): Promise<void> {
    this.turn = this.turn.then(async () => {
      if (this.isStopped) return;
      this.syncIn(HEARTBEAT_SECONDS * 1000);
      try {
        await this.follow(await this.client.report(await this.heartbeat()));
        this.tell(`In touch with ${this.options.url}; analyzers to serve: ${this.stations.size}`);
        void this.forwarder.flush();
      } catch (error) {
        this.tell(`Out of touch with ${this.options.url}, and trying again: ${describeError(error)}`);
      }
      await Promise.all([...this.stations.values()].map((station) => station.ensureOpen()));
    });
    return this.turn;
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    this.client.stop();
    await this.turn;
    await this.serve([]);
    await this.forwarder.flush();
  }

  private syncIn(delay: number): void {
    clearTimeout(this.timer);
    if (!this.isStopped) this.timer = setTimeout(() => void this.sync(), delay);
  }

  private tell(news: string): void {
    if (news !== this.lastNews && !this.isStopped) this.options.log(news);
    this.lastNews = news;
  }

  private async heartbeat(): Promise<Heartbeat> {
    const waiting = [...(await this.spool.list("queued")), ...(await this.spool.list("refused"))];
    return {
      alat: [...this.stations].map(([id, { isConnected, problem }]) => ({
        id,
        tersambung: isConnected,
        antrean: waiting.filter(({ alatId }) => alatId === id).length,
        masalah: problem,
      })),
    };
  }

  private async rememberedDevices(): Promise<Device[]> {
    try {
      return v.parse(Devices, JSON.parse(await readFile(this.devicesFile, "utf8"))).data;
    } catch {
      return [];
    }
  }

  private async follow(devices: Device[]): Promise<void> {
    await this.serve(devices);
    if (isDeepStrictEqual(devices, await this.rememberedDevices())) return;
    await writeFile(`${this.devicesFile}.new`, JSON.stringify({ data: devices }), { flush: true });
    await rename(`${this.devicesFile}.new`, this.devicesFile);
  }

  /** An analyzer whose settings are unchanged keeps its connections. */
  private async serve(devices: Device[]): Promise<void> {
    for (const [id, station] of this.stations) {
      if (devices.some((device) => isDeepStrictEqual(device, station.device))) continue;
      this.stations.delete(id);
      await station.close();
    }
    const { host, log } = this.options;
    const onChange = (): void => this.syncIn(REPORT_DELAY_MS);
    for (const device of devices.filter(({ id }) => !this.stations.has(id))) {
      const station = new Station(device, {
        host,
        log,
        onChange,
        draft: () => this.forwarder.draft(device.id),
      });
      this.stations.set(device.id, station);
      await station.ensureOpen();
      onChange();
    }
  }
}
