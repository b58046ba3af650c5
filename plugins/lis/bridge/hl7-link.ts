import { hl7Type, isQuery, parseMessage, type Message } from "../alat/message";
import { acknowledge } from "../alat/reply";
import { describeError, type Line, type Link } from "./link";
import { BlockReader, toBlock, type Block } from "./mllp";
import type { Device } from "./wire";

/** Stands in for a block without a header, which has nothing to echo. */
const NO_HEADER = parseMessage("hl7", "MSH|^~\\&|||||||||P|2.3.1\r") as Message;

export class Hl7Link implements Link {
  private readonly reader = new BlockReader();

  constructor(
    private readonly line: Line,
    private readonly device: Pick<Device, "ack" | "zona">,
  ) {}

  async receive(bytes: string): Promise<void> {
    for (const block of this.reader.push(bytes)) {
      for (const reply of await this.take(block)) this.line.write(toBlock(reply));
    }
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private async take({ text, isTooLong }: Block): Promise<string[]> {
    const whole = /[\r\n]$/.test(text) ? text : `${text}\r`;
    const message = parseMessage("hl7", whole);
    const { ack, zona } = this.device;
    const answer = (status: "AA" | "AE" | "AR"): string[] => [
      acknowledge(message ?? NO_HEADER, status, ack, { now: new Date(), zona }),
    ];
    // An empty block is a keep-alive, and answering an ACK would never end.
    if (text.trim().length < 2 || (message && hl7Type(message) === "ACK")) return [];
    if (!message || isTooLong) {
      this.line.warn(`A message was refused: ${isTooLong ? "it is too large" : "it has no MSH segment"}`);
      return answer("AR");
    }

    const draft = this.line.draft();
    try {
      await draft.append(whole);
    } catch (error) {
      this.line.warn(`A message was refused: ${describeError(error)}`);
      return answer("AE");
    }
    if (isQuery(message)) {
      const replies = await draft.ask();
      return replies?.length ? replies : answer("AE");
    }
    await draft.submit();
    return answer("AA");
  }
}
