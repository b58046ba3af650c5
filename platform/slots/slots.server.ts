import { mayOpen, type Guarded } from "../auth/access.server";
import { reportFault } from "../errors/faults.server";
import { invalidFields, isRefusal, Refusal } from "../errors/refusal";
import { fromCatalogue } from "../plugin/catalogue.server";
import { fillId } from "../plugin/manifest";
import type { Slot } from "../plugin/tokens";
import { parseInput } from "../schema";
import type { FieldErrors } from "../schema/parse";
import { isForm } from "../server/body.server";
import type { RequestArgs } from "../server/exchange.server";
import type { Context } from "../tenancy/context.server";
import { optionalPart } from "../tenancy/transact.server";
import type { FillServer } from "./fill.server";
import { fillActionPath, fillFieldPrefix, type LoadedFill, type LoadedSlot } from "./types";

export interface RegisteredFill extends Guarded {
  id: string;
  name: string;
  slot: string;
  order: number;
  /** Where its own forms post. */
  path: string;
  server: FillServer;
}

export const allFills = fromCatalogue(({ plugins }): readonly RegisteredFill[] =>
  plugins.flatMap(({ manifest, fills }) =>
    (manifest.fills ?? []).map((fill) => {
      const id = fillId(manifest.id, fill);
      const server = fills[fill.name];
      if (server?.slot !== fill.slot)
        throw new Error(`The fill ${id} is defined for another slot than its manifest names.`);
      const { name, slot, label: title, access, order = 100 } = fill;
      return { id, name, slot, title, access, order, plugin: manifest.id, path: fillActionPath(id), server };
    }),
  ),
);

/** A fill that adds fields to a form is of no use to someone who may not save them. */
function permittedFills(ctx: Context, slot: string): RegisteredFill[] {
  return allFills()
    .filter((fill) => fill.slot === slot && mayOpen(ctx, fill, fill.server.form ? "write" : "read"))
    .sort((a, b) => a.order - b.order);
}

async function loadFill(
  ctx: Context,
  { id, server }: RegisteredFill,
  props: unknown,
): Promise<Pick<LoadedFill, "state" | "data">> {
  if (!server.load) return { state: "ready", data: {} };
  return optionalPart<Pick<LoadedFill, "state" | "data">>(
    ctx,
    async () => ({ state: "ready", data: await server.load?.(ctx, props) }),
    (error) => {
      reportFault(error, { id: "fill", where: id, klinikId: ctx.klinik.id });
      return { state: "failed" };
    },
  );
}

/** Runs the slot's permitted fills. One that fails breaks its own box only. */
export async function loadSlot<Props>(
  ctx: Context,
  { slot }: Slot<Props, unknown>,
  props: NoInfer<Props>,
  { isVisible }: { isVisible?: (fill: { id: string; name: string }) => boolean } = {},
): Promise<LoadedSlot> {
  const fills: LoadedFill[] = [];
  for (const fill of permittedFills(ctx, slot)) {
    const loaded =
      (isVisible?.(fill) ?? true) ? await loadFill(ctx, fill, props) : { state: "hidden" as const };
    if ("data" in loaded && loaded.data === null) continue;
    fills.push({ id: fill.id, name: fill.name, label: fill.title, order: fill.order, ...loaded });
  }
  return { props, fills };
}

function fieldsWithPrefix(body: unknown, prefix: string): FormData {
  const own = new FormData();
  for (const [name, value] of isForm(body) ? body : []) {
    if (name.startsWith(prefix)) own.append(name.slice(prefix.length), value);
  }
  return own;
}

function prefixErrors(errors: FieldErrors, prefix: string): FieldErrors {
  return Object.fromEntries(Object.entries(errors).map(([name, messages]) => [prefix + name, messages]));
}

/** Saves the fields that fills added to the host's form. A fill's refusal undoes the host's work too. */
export async function saveSlot<Saved>(
  ctx: Context,
  { slot }: Slot<unknown, Saved>,
  saved: NoInfer<Saved>,
  { body }: RequestArgs,
): Promise<void> {
  for (const { id, server } of permittedFills(ctx, slot)) {
    const prefix = fillFieldPrefix(id);
    const fields = fieldsWithPrefix(body, prefix);
    // No field at all means that the form was opened without this fill.
    if (!server.form || [...fields].length === 0) continue;
    try {
      const parsed = parseInput(server.form.schema, fields);
      if (!parsed.ok) throw invalidFields(parsed.errors);
      await server.form.save(ctx, parsed.value, saved);
    } catch (error) {
      if (!isRefusal(error) || !error.errors) throw error;
      const { status, message, errors, code, detail } = error;
      throw new Refusal(status, message, { errors: prefixErrors(errors, prefix), code, detail });
    }
  }
}
