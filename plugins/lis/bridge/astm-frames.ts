/** The bytes of ASTM E1381: `STX number text ETX|ETB checksum CR LF`, and four control characters. */
const STX = "\x02";
const ETX = "\x03";
export const EOT = "\x04";
export const ENQ = "\x05";
export const ACK = "\x06";
export const NAK = "\x15";
const ETB = "\x17";

/** The newer standard's limit. Several analyzers send a whole message in one frame. */
const MAX_FRAME_BYTES = 64_000;
/** The older standard's limit, which every analyzer can take. */
const MAX_SENT_TEXT = 240;

export interface Frame {
  kind: "frame";
  number: number;
  text: string;
  /** Ended by ETX. After ETB the record goes on in the next frame. */
  isFinal: boolean;
}

export type Token = Frame | { kind: "damaged" | "enq" | "ack" | "nak" | "eot" };

const CONTROLS: Record<string, Token> = {
  [ENQ]: { kind: "enq" },
  [ACK]: { kind: "ack" },
  [NAK]: { kind: "nak" },
  [EOT]: { kind: "eot" },
};

/** Over the frame number, the text and the ETX or ETB. */
export function checksum(body: string): string {
  let sum = 0;
  for (let at = 0; at < body.length; at++) sum += body.charCodeAt(at);
  return (sum % 256).toString(16).toUpperCase().padStart(2, "0");
}

export function toFrame(number: number, text: string, isFinal: boolean): string {
  const body = `${number % 8}${text}${isFinal ? ETX : ETB}`;
  return `${STX}${body}${checksum(body)}\r\n`;
}

/** Each record starts a frame, and a long one runs over several. */
export function toFrames(message: string): string[] {
  const frames: string[] = [];
  for (const record of message.split(/(?<=\r)/)) {
    for (let at = 0; at < record.length; at += MAX_SENT_TEXT) {
      const end = at + MAX_SENT_TEXT;
      frames.push(toFrame(frames.length + 1, record.slice(at, end), end >= record.length));
    }
  }
  return frames;
}

/** Finds the tokens in a stream, however it was cut. What follows a checksum (CR, LF or both) is noise. */
export class FrameReader {
  private open: { body: string; end: string; sum: string; isTooLong: boolean } | null = null;

  push(bytes: string): Token[] {
    const tokens: Token[] = [];
    for (const byte of bytes) {
      const token = this.take(byte);
      if (token) tokens.push(token);
    }
    return tokens;
  }

  private take(byte: string): Token | undefined {
    // These cannot occur inside a frame, so they mean that the sender gave it up.
    if (byte === STX || byte === ENQ || byte === EOT) {
      this.open = byte === STX ? { body: "", end: "", sum: "", isTooLong: false } : null;
      return CONTROLS[byte];
    }
    const { open } = this;
    if (!open) return CONTROLS[byte];
    if (open.end) open.sum += byte;
    else if (byte === ETX || byte === ETB) open.end = byte;
    else if (open.body.length < MAX_FRAME_BYTES) open.body += byte;
    else open.isTooLong = true;
    if (open.sum.length < 2) return undefined;

    this.open = null;
    const { body, end, sum, isTooLong } = open;
    if (isTooLong || !/^[0-7]/.test(body) || sum.toUpperCase() !== checksum(body + end))
      return { kind: "damaged" };
    return { kind: "frame", number: Number(body[0]), text: body.slice(1), isFinal: end === ETX };
  }
}
