import type * as v from "valibot";
import { forbidden, invalidFields, Refusal } from "../errors/refusal";
import {
  INTENT_FIELD,
  ONCE_FIELD,
  type ActionFailure,
  type ActionResult,
  type Outcome,
} from "../forms/protocol";
import type { Permission } from "../plugin/manifest";
import { parseInput } from "../schema";
import { fingerprint, readBody, textField } from "../server/body.server";
import {
  explainFailure,
  gateOf,
  guard,
  type Exchange,
  type Gate,
  type RequestArgs,
} from "../server/exchange.server";
import { holds } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";

type Answer = Promise<Outcome | void> | Outcome | void;

export interface FormOptions {
  /** Needed on top of the screen's own `write`. */
  permission?: Permission;
}

export interface FormHandler extends FormOptions {
  schema: v.GenericSchema;
  run(gate: Gate, input: unknown): Answer;
}

/** A screen's or a fill's handlers, by intent. */
export interface Actions {
  handlers: Record<string, FormHandler>;
  /** Raise it for uploads; 1 MB by default. */
  maxBodyBytes?: number;
  /** For a `resource` that makes its own HTML: the page that answers a form which was refused. */
  refusedPage?: (gate: Gate, failure: ActionFailure) => Promise<Response>;
}

/** A handler that waits on something outside. It saves through `gate.save`. */
export function outsideForm<Input>(
  schema: v.GenericSchema<unknown, Input>,
  handle: (gate: Gate, input: Input, args: RequestArgs) => Answer,
  options?: FormOptions,
): FormHandler {
  return { ...options, schema, run: (gate, input) => handle(gate, input as Input, gate.exchange) };
}

/** A handler in one transaction, saved once. Its input comes from a form or from JSON alike. */
export function form<Input>(
  schema: v.GenericSchema<unknown, Input>,
  handle: (ctx: Context, input: Input, args: RequestArgs) => Answer,
  options?: FormOptions,
): FormHandler {
  return outsideForm(schema, (gate, input, args) => gate.save((ctx) => handle(ctx, input, args)), options);
}

/** Guards, parses and runs one submission. It never throws: a failure is a result too. */
export async function runAction(
  exchange: Exchange,
  { handlers, maxBodyBytes }: Actions,
): Promise<ActionResult> {
  let intent = "";
  try {
    guard(exchange, "write");
    const body = await readBody(exchange.req, maxBodyBytes);
    exchange.body = body;
    const intents = Object.keys(handlers);
    intent = textField(body, INTENT_FIELD) ?? (intents.length === 1 ? intents.join() : "");
    const handler = intents.includes(intent) ? handlers[intent] : undefined;
    if (!handler) throw new Refusal(422, "Tindakan ini tidak dikenal. Muat ulang halaman.");
    if (handler.permission && !(exchange.actor && holds(exchange.actor, handler.permission)))
      throw forbidden();

    const parsed = parseInput(handler.schema, body);
    if (!parsed.ok) throw invalidFields(parsed.errors);
    const key = textField(body, ONCE_FIELD);
    if (key) exchange.onceKey = { key, request: await fingerprint(exchange.req, body) };
    const { message, redirect, print, data }: Outcome =
      (await handler.run(gateOf(exchange), parsed.value)) ?? {};
    return { ok: true, intent, message, redirect, print, data };
  } catch (error) {
    const { status, message, errors, code, detail } = await explainFailure(exchange, error);
    return { ok: false, intent, status, message, errors, code, detail };
  }
}
