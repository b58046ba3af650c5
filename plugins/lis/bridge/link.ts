/** Bytes travel as Latin-1 text here: one character each, so that nothing is decoded before it is stored. */

/** One message on its way to the disk. */
export interface Draft {
  /** Resolves once the bytes would survive a power cut. */
  append(bytes: string): Promise<void>;
  /** Queues it for the server. It never fails: a draft that is left behind is queued at the next start. */
  submit(): Promise<void>;
  /** Takes it to the server at once, and gives the replies. Null when the server cannot be reached. */
  ask(): Promise<string[] | null>;
}

/** What a link has of the connection and the bridge. */
export interface Line {
  write(bytes: string): void;
  draft(): Draft;
  /** Never given a message's content. */
  warn(problem: string): void;
}

/** One protocol's side of one connection. */
export interface Link {
  receive(bytes: string): Promise<void>;
  close(): Promise<void>;
}

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? describeError(error.cause) || error.message : error.message;
}
