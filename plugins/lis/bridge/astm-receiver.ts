import { isQuery, parseMessage } from "../alat/message";
import type { Frame } from "./astm-frames";
import { describeError, type Draft, type Line } from "./link";
import { MAX_MESSAGE_BYTES } from "./wire";

export function startsMessage({ text }: Frame): boolean {
  return /^H\W{4}/.test(text);
}

function endsMessage(text: string): boolean {
  const records = text.trimEnd();
  return /[\r\n]$/.test(text) && /^\n?L(\W|$)/.test(records.slice(records.lastIndexOf("\r") + 1));
}

/** Puts an analyzer's frames together into messages, storing each frame before it counts as taken. */
export class AstmReceiver {
  private last?: Frame;
  private open?: { draft: Draft; text: string };

  constructor(
    private readonly line: Line,
    private readonly onReplies: (replies: string[]) => void,
  ) {}

  get isBetweenMessages(): boolean {
    return !this.open;
  }

  /** Tells whether to acknowledge the frame. */
  async take(frame: Frame): Promise<boolean> {
    // The analyzer missed our ACK.
    if (frame.number === this.last?.number && frame.text === this.last.text) return true;
    const isNext = frame.number === ((this.last?.number ?? 0) + 1) % 8;
    // Some analyzers number each message from 1.
    if (!isNext && !(this.isBetweenMessages && startsMessage(frame))) return false;

    const bytes = frame.isFinal && !frame.text.endsWith("\r") ? `${frame.text}\r` : frame.text;
    const open = (this.open ??= { draft: this.line.draft(), text: "" });
    try {
      if (open.text.length + bytes.length > MAX_MESSAGE_BYTES) throw new Error("it is too large");
      await open.draft.append(bytes);
    } catch (error) {
      this.line.warn(`A message was refused: ${describeError(error)}`);
      return false;
    }
    open.text += bytes;
    this.last = frame;
    if (endsMessage(open.text)) await this.handOver();
    return true;
  }

  /** Ends a transfer. What was acknowledged of a broken message still goes to the server. */
  async reset(): Promise<void> {
    this.last = undefined;
    await this.handOver();
  }

  private async handOver(): Promise<void> {
    const { open } = this;
    this.open = undefined;
    if (!open?.text) return;
    const message = parseMessage("astm", open.text);
    if (!message?.isComplete || !isQuery(message)) return open.draft.submit();
    // Without the server there is no answer: "no orders" would make the analyzer skip the tube.
    void open.draft.ask().then((replies) => this.onReplies(replies ?? []));
  }
}
