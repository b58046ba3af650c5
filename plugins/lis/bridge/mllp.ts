import { MAX_MESSAGE_BYTES } from "./wire";

const START = "\x0b";
export const END = "\x1c";

export interface Block {
  /** Of a block that is too long, only its start. */
  text: string;
  isTooLong: boolean;
}

export function toBlock(message: string): string {
  return `${START}${message}${END}\r`;
}

/** Finds MLLP blocks in a stream, however it was cut. */
export class BlockReader {
  private open: Block | null = null;

  push(bytes: string): Block[] {
    const blocks: Block[] = [];
    for (const piece of bytes.split(new RegExp(`([${START}${END}])`))) {
      const { open } = this;
      if (piece === START) this.open = { text: "", isTooLong: false };
      else if (!open) continue;
      else if (piece === END) {
        blocks.push(open);
        this.open = null;
      } else {
        // One byte is kept free for the last segment's CR, which many senders leave out.
        const room = MAX_MESSAGE_BYTES - 1 - open.text.length;
        open.isTooLong ||= piece.length > room;
        open.text += piece.slice(0, room);
      }
    }
    return blocks;
  }
}
