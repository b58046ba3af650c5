import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";

/** Stands in for systemd or compose: it starts a program again when it is killed, and does nothing else for it. */
export class Service {
  private child!: ChildProcess;
  private isWanted = true;

  constructor(
    private readonly command: string[],
    private readonly env: Partial<NodeJS.ProcessEnv>,
    private readonly log: string,
    /** Called when it ends without being killed. */
    private readonly onCrash: () => void,
  ) {
    this.start();
  }

  get pid(): number {
    if (!this.child.pid) throw new Error(`${this.command[0]} did not start.`);
    return this.child.pid;
  }

  async kill(): Promise<void> {
    await this.end("SIGKILL");
  }

  async stop(): Promise<void> {
    this.isWanted = false;
    await this.end("SIGTERM");
  }

  private async end(signal: NodeJS.Signals): Promise<void> {
    if (this.child.kill(signal)) await once(this.child, "exit");
  }

  private start(): void {
    const [program = "", ...args] = this.command;
    const output = openSync(this.log, "a");
    const child = spawn(program, args, {
      env: this.env as NodeJS.ProcessEnv,
      stdio: ["ignore", output, output],
    });
    closeSync(output);
    this.child = child.once("exit", () => {
      if (!this.isWanted) return;
      if (child.killed) this.start();
      else this.onCrash();
    });
  }
}

/** Victims are found by descent alone, never by name, since other servers may run on this machine. */
export function childrenOf(parent: number): { pid: number; command: string }[] {
  return execFileSync("ps", ["-A", "-ww", "-o", "ppid=,pid=,args="], { encoding: "utf8", maxBuffer: 2 ** 26 })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([ppid]) => Number(ppid) === parent)
    .map(([, pid, ...words]) => ({ pid: Number(pid), command: words.join(" ") }));
}

export function killProcess(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has just ended by itself.
  }
}
