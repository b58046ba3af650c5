import { EventEmitter, once } from "node:events";
import { io, type Socket } from "socket.io-client";
import { ReloadPace } from "../../platform/realtime/reload-pace";
import { TOPICS_EVENT } from "../../platform/realtime/topics";
import type { Desk } from "../clinic/desk";

const PATH = "/admin/klinik/display";
const CALLED = "antrean.numberCalled";
const TOPICS = ["kunjunganChanged", "antrean.tiketChanged", CALLED];

/** A waiting room's TV, which reloads its data when told to, one request at a time, as the page does. */
export class Display extends EventEmitter {
  readonly errors: string[] = [];
  reloads = 0;
  private readonly pace = new ReloadPace();
  private timer?: NodeJS.Timeout;
  private isStale = false;
  private isUrgent = false;
  private isLoading = false;

  private constructor(
    private readonly desk: Desk,
    private readonly socket: Socket,
  ) {
    super();
    socket.on(TOPICS_EVENT, (topics: string[]) => {
      if (!topics.some((topic) => TOPICS.includes(topic))) return;
      const isSooner = !this.isStale || topics.includes(CALLED);
      this.isStale = true;
      this.isUrgent ||= topics.includes(CALLED);
      if (isSooner && !this.isLoading) this.schedule();
    });
  }

  static async connect(desk: Desk): Promise<Display> {
    const socket = io(desk.url, {
      transports: ["websocket"],
      extraHeaders: { token: desk.token },
      forceNew: true,
    });
    await new Promise<void>((resolve, reject) =>
      socket.once("connect", resolve).once("connect_error", reject),
    );
    return new Display(desk, socket);
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.reload(), this.pace.waitMs(performance.now(), this.isUrgent));
  }

  private async reload(): Promise<void> {
    [this.isLoading, this.isStale, this.isUrgent] = [true, false, false];
    this.pace.count(performance.now());
    this.reloads++;
    await this.desk.screenData(PATH).then(
      (reply) => this.emit("shown", reply),
      (error: Error) => this.errors.push(error.message),
    );
    this.isLoading = false;
    if (this.isStale && this.socket.connected) this.schedule();
  }

  async nextShown(): Promise<string> {
    const [reply] = (await once(this, "shown", { signal: AbortSignal.timeout(10_000) })) as [
      { text(): string },
    ];
    return reply.text();
  }

  close(): void {
    clearTimeout(this.timer);
    this.socket.close();
  }
}
