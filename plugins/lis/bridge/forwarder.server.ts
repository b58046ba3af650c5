import { ServerRefusal, type Client } from "./client.server";
import { describeError, type Draft } from "./link";
import type { Entry, Spool } from "./spool.server";

/** The server will never take this message, whatever else it takes. */
const FINAL_REFUSALS = [413, 422];

/** Takes stored messages to the server, oldest first, and deletes each once the server has it. */
export class Forwarder {
  private pass = Promise.resolve();
  private isPassWaiting = false;

  constructor(
    private readonly spool: Spool,
    private readonly client: Client,
    private readonly log: (line: string) => void,
  ) {}

  draft(alatId: string): Draft {
    const { spool } = this;
    const entry = spool.newEntry(alatId);
    let size = 0;
    const submit = async (): Promise<void> => {
      await spool
        .move(entry, "open", "queued")
        .catch((error) => this.log(`A message waits for the next start: ${describeError(error)}`));
      void this.flush();
    };
    return {
      submit,
      async append(bytes) {
        await spool.write(entry, size, Buffer.from(bytes, "latin1"));
        size += bytes.length;
      },
      ask: async () => {
        try {
          const replies = await this.client.deliver(await spool.read(entry, "open"));
          await spool.remove(entry, "open");
          return replies;
        } catch (error) {
          this.log(`A query went unanswered: ${describeError(error)}`);
          await submit();
          return null;
        }
      },
    };
  }

  /** One pass over the queue, after the one that is running. It never fails. */
  flush(): Promise<void> {
    if (this.isPassWaiting) return this.pass;
    this.isPassWaiting = true;
    this.pass = this.pass
      .then(async () => {
        this.isPassWaiting = false;
        for (const entry of await this.spool.list("queued")) await this.forward(entry);
      })
      .catch((error) => this.log(`Messages wait on the disk: ${describeError(error)}`));
    return this.pass;
  }

  /** A fault that may lie in this one message must not hold up those behind it. */
  private async forward(entry: Entry): Promise<void> {
    try {
      await this.client.deliver(await this.spool.read(entry, "queued"));
      await this.spool.remove(entry, "queued");
    } catch (error) {
      if (!(error instanceof ServerRefusal) || ![...FINAL_REFUSALS, 500].includes(error.status)) throw error;
      if (FINAL_REFUSALS.includes(error.status)) await this.spool.move(entry, "queued", "refused");
      this.log(`Message ${entry.id} stays on the disk: ${error.message}`);
    }
  }
}
