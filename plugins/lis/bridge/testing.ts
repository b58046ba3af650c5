import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { ACK, ENQ, EOT, toFrames } from "./astm-frames";
import { END, toBlock } from "./mllp";

/** An analyzer's end of a connection. */
export class Instrument {
  private readonly chunks: AsyncIterator<string, undefined>;
  private heard = "";

  constructor(readonly socket: Socket) {
    this.chunks = socket.setEncoding("latin1")[Symbol.asyncIterator]() as AsyncIterator<string, undefined>;
  }

  static async dial(port: number): Promise<Instrument> {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    return new Instrument(socket);
  }

  /** Sends, and gives what is heard up to the end of the pattern. */
  async exchange(bytes: string, until: RegExp): Promise<string> {
    this.socket.write(bytes, "latin1");
    for (;;) {
      const match = until.exec(this.heard);
      if (match) {
        const heard = this.heard.slice(0, match.index + match[0].length);
        this.heard = this.heard.slice(heard.length);
        return heard;
      }
      const { value } = await this.chunks.next();
      if (value === undefined) throw new Error("The bridge hung up.");
      this.heard += value;
    }
  }

  async sendAstm(lines: string[], { isFinished = true } = {}): Promise<void> {
    for (const bytes of [ENQ, ...toFrames(`${lines.join("\r")}\r`)]) {
      if ((await this.exchange(bytes, /./s)) !== ACK) throw new Error("The bridge refused a frame.");
    }
    if (isFinished) this.socket.write(EOT);
  }

  /** Takes the host's transfer, and gives its records. */
  async receiveAstm(): Promise<string[]> {
    await this.exchange("", new RegExp(ENQ));
    const records: string[] = [];
    for (;;) {
      const heard = await this.exchange(ACK, new RegExp(`${EOT}|\r\n`));
      if (heard === EOT) return records;
      records.push(heard.slice(2, -6));
    }
  }

  sendHl7(lines: string[]): Promise<string> {
    return this.exchange(toBlock(`${lines.join("\r")}\r`), new RegExp(`${END}\r`));
  }
}
