/** What passes between the kit's forms and a screen's action. */
import type { FieldErrors } from "../schema/parse";

/** Sent by the kit so that an action answers plain JSON. Without it the post is an ordinary page load. */
export const ACTION_HEADER = "x-nadi-action";

/** Names the handler among a screen's actions. */
export const INTENT_FIELD = "_intent";
/** The one-time key. It is renewed after a success only. */
export const ONCE_FIELD = "_once";
/** The version of the row that an edit was opened with. */
export const VERSION_FIELD = "version";

/** What a handler may ask of the browser. */
export interface Outcome<Data = unknown> {
  /** Shown as a toast. */
  message?: string;
  redirect?: string;
  /** The address of a document to print at once. */
  print?: string;
  data?: Data;
}

export interface ActionSuccess<Data = unknown> extends Outcome<Data> {
  ok: true;
  intent: string;
}

export interface ActionFailure {
  ok: false;
  intent: string;
  /** The HTTP status; 0 when the server was not reached. */
  status: number;
  message: string;
  errors?: FieldErrors;
  /** Tells a screen which refusal this is, when it has more to offer than the message. */
  code?: string;
  detail?: unknown;
}

export type ActionResult<Data = unknown> = ActionSuccess<Data> | ActionFailure;

/** The `detail` of a failure whose code is `stale`. Saving again with `version` overwrites knowingly. */
export interface StaleDetail {
  version: number;
  changes: { field: string; value: unknown; by: string | null }[];
}
