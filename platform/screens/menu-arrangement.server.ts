import { notFound } from "../errors/refusal";
import type { Screen } from "../plugin/manifest";
import { shellChanged } from "../realtime/topics";
import { storeSetting } from "../settings/settings.server";
import type { Actor } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";

/** How a clinic has changed one entry. Entries that it never touched are not stored. */
interface Arrangement {
  position?: number;
  label?: string | null;
  hidden?: boolean;
}

export type ArrangedItem<Item> = Arrangement & { screen: Item };

const SETTING = "menu";
const LAST = Number.MAX_SAFE_INTEGER;
/** Hiding this one would leave no way to bring the others back. */
export const ARRANGE_PATH = "/admin/master/menu";

function stored(actor: Actor): Record<string, Arrangement> {
  return (actor.klinik.settings[SETTING] as Record<string, Arrangement> | undefined) ?? {};
}

/** The screens that have a menu entry, in the clinic's order. Those of a new plugin come last. */
export function arrangedMenu<Item extends Screen>(actor: Actor, screens: Item[]): ArrangedItem<Item>[] {
  const arrangements = stored(actor);
  return screens
    .filter(({ menu }) => menu)
    .map((screen) => ({ ...arrangements[screen.path], screen }))
    .sort((a, b) => (a.position ?? LAST) - (b.position ?? LAST));
}

async function store(ctx: Context, changes: Record<string, Arrangement>): Promise<void> {
  // Read again under a lock, so that two admins' changes to different entries both stay.
  const klinik = await ctx
    .db("klinik")
    .where({ id: ctx.klinik.id })
    .forNoKeyUpdate()
    .first<Pick<Actor["klinik"], "settings">>("settings");
  ctx.klinik.settings = klinik.settings;
  const all = { ...stored(ctx) };
  for (const [path, change] of Object.entries(changes)) all[path] = { ...all[path], ...change };
  await storeSetting(ctx, "klinik", SETTING, all);
  ctx.publish(shellChanged);
}

export async function changeEntry(
  ctx: Context,
  screens: Screen[],
  path: string,
  change: Omit<Arrangement, "position">,
): Promise<void> {
  if (!screens.some((screen) => screen.path === path)) throw notFound();
  await store(ctx, { [path]: path === ARRANGE_PATH ? { ...change, hidden: false } : change });
}

/** Moves an entry one place up or down within its group. */
export async function moveEntry(ctx: Context, screens: Screen[], path: string, step: 1 | -1): Promise<void> {
  const group = screens.find((screen) => screen.path === path)?.menu;
  if (!group) throw notFound();
  const paths = arrangedMenu(ctx, screens).flatMap(({ screen }) =>
    screen.menu === group ? [screen.path] : [],
  );
  const order = paths
    .filter((other) => other !== path)
    .toSpliced(Math.max(0, paths.indexOf(path) + step), 0, path);
  await store(ctx, Object.fromEntries(order.map((entry, position) => [entry, { position }])));
}

export async function resetMenu(ctx: Context): Promise<void> {
  await storeSetting(ctx, "klinik", SETTING, {});
  ctx.publish(shellChanged);
}
