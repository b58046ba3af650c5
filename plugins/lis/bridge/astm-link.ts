import { ACK, ENQ, EOT, FrameReader, NAK, toFrames, type Frame, type Token } from "./astm-frames";
import { AstmReceiver, startsMessage } from "./astm-receiver";
import type { Line, Link } from "./link";

/** The waits of E1381, in milliseconds. */
const WAIT = { forReply: 15_000, forFrame: 30_000, whileBusy: 10_000, afterContention: 20_000 };
const MAX_TRIES = 6;

interface Outgoing {
  frames: string[];
  /** The frame that awaits its ACK. */
  at: number;
  tries: number;
}

/** Who has the line, as E1381 decides it. */
export class AstmLink implements Link {
  /** `unannounced` is a transfer without ENQ, which some analyzers make over TCP. It needs no EOT either. */
  private state: "idle" | "paused" | "receiving" | "unannounced" | "bidding" | "sending" | "closed" = "idle";
  private readonly reader = new FrameReader();
  private readonly receiver: AstmReceiver;
  private readonly outbox: Outgoing[] = [];
  private timer?: NodeJS.Timeout;
  private turn = Promise.resolve();

  constructor(private readonly line: Line) {
    this.receiver = new AstmReceiver(line, (replies) => {
      this.outbox.push(...replies.map((reply) => ({ frames: toFrames(reply), at: 0, tries: 0 })));
      void this.inTurn(() => this.bid());
    });
  }

  receive(bytes: string): Promise<void> {
    return this.inTurn(async () => {
      for (const token of this.reader.push(bytes)) await this.take(token);
    });
  }

  close(): Promise<void> {
    return this.inTurn(() => {
      this.enter("closed");
      return this.receiver.reset();
    });
  }

  /** Bytes, timers and the server's replies take turns, because storing a frame takes time. */
  private inTurn(step: () => Promise<void> | void): Promise<void> {
    this.turn = this.turn.then(() => (this.state === "closed" ? undefined : step()));
    return this.turn;
  }

  private enter(state: AstmLink["state"], wait?: number, onTimeout?: () => Promise<void> | void): void {
    this.state = state;
    clearTimeout(this.timer);
    const expire = (): Promise<void> | void => (this.timer === timer ? onTimeout?.() : undefined);
    const timer = wait ? setTimeout(() => void this.inTurn(expire), wait) : undefined;
    this.timer = timer;
  }

  private async take(token: Token): Promise<void> {
    if (this.state === "bidding") return this.takeBidReply(token);
    if (this.state === "sending") return this.takeFrameReply(token);
    if (token.kind === "frame") return this.takeFrame(token);
    if (token.kind === "damaged") this.line.write(NAK);
    if (token.kind === "eot") await this.endReceiving();
    if (token.kind === "enq") {
      await this.receiver.reset();
      this.awaitFrame("receiving");
      this.line.write(ACK);
    }
  }

  private awaitFrame(state: "receiving" | "unannounced"): void {
    this.enter(state, WAIT.forFrame, () => this.endReceiving());
  }

  private async takeFrame(frame: Frame): Promise<void> {
    const isAnnounced = this.state === "receiving";
    if (!isAnnounced && this.receiver.isBetweenMessages && startsMessage(frame)) await this.receiver.reset();
    this.line.write((await this.receiver.take(frame)) ? ACK : NAK);
    if (isAnnounced) this.awaitFrame("receiving");
    else if (this.receiver.isBetweenMessages) this.rest();
    else this.awaitFrame("unannounced");
  }

  private async endReceiving(): Promise<void> {
    await this.receiver.reset();
    this.rest();
  }

  private rest(): void {
    this.enter("idle");
    this.bid();
  }

  private bid(): void {
    if (this.state !== "idle" || this.outbox.length === 0) return;
    this.enter("bidding", WAIT.forReply, () => this.endSending("the analyzer did not answer"));
    this.line.write(ENQ);
  }

  private takeBidReply({ kind }: Token): void {
    const [outgoing] = this.outbox;
    if (!outgoing) return;
    if (kind === "ack") {
      outgoing.tries = 0;
      this.sendFrame(outgoing);
    }
    // When both bid at once the analyzer wins, and repeats its ENQ.
    if (kind === "enq") this.enter("paused", WAIT.afterContention, () => this.rest());
    if (kind !== "nak") return;
    if (++outgoing.tries >= MAX_TRIES) this.endSending("the analyzer stayed busy");
    else this.enter("paused", WAIT.whileBusy, () => this.rest());
  }

  private takeFrameReply({ kind }: Token): void {
    const [outgoing] = this.outbox;
    if (!outgoing) return;
    // EOT acknowledges too, and asks for the line, which a short reply may finish with first.
    if (kind === "ack" || kind === "eot") Object.assign(outgoing, { at: outgoing.at + 1, tries: 0 });
    else if (++outgoing.tries >= MAX_TRIES) return this.endSending("the analyzer refused a frame");
    this.sendFrame(outgoing);
  }

  private sendFrame({ frames, at }: Outgoing): void {
    const frame = frames[at];
    if (!frame) return this.endSending();
    this.enter("sending", WAIT.forReply, () => this.endSending("the analyzer did not answer"));
    this.line.write(frame);
  }

  private endSending(failure?: string): void {
    if (failure) this.line.warn(`A reply was given up: ${failure}`);
    this.outbox.shift();
    this.line.write(EOT);
    this.rest();
  }
}
