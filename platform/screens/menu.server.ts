import type { MenuSection } from "../app/shell-data";
import { mayOpen } from "../auth/access.server";
import { catalogue, fromCatalogue, type Contribution } from "../plugin/catalogue.server";
import type { Screen } from "../plugin/manifest";
import { MENU_GROUPS, MENU_INDEXES } from "../plugin/menu-groups";
import { defineRegistry } from "../plugin/registry.server";
import type { Actor } from "../tenancy/actor.server";
import { arrangedMenu } from "./menu-arrangement.server";
import { HOME_PATH } from "./paths";

export type RegisteredScreen = Screen & { plugin: string };

export const allScreens = fromCatalogue(({ manifests }): readonly RegisteredScreen[] =>
  manifests.flatMap(({ id, screens }) => screens.map((screen) => ({ ...screen, plugin: id }))),
);

const menuScreens = fromCatalogue(() => allScreens().filter(({ menu }) => menu));

export function allAliases(): { path: string; target: string }[] {
  return catalogue().manifests.flatMap(({ aliases = {} }) =>
    Object.entries(aliases).map(([path, target]) => ({ path, target })),
  );
}

const conditions = defineRegistry<{ path: string; holds: (actor: Actor) => boolean }>("menuConditions");

/** For a screen that is of use only to some, where no fixed permission says who. It guards nothing. */
export function showInMenuWhen(path: string, holds: (actor: Actor) => boolean): Contribution {
  return conditions.add({ path, holds });
}

function meetsConditions(actor: Actor, { path }: Screen): boolean {
  return conditions.all().every(({ item }) => item.path !== path || item.holds(actor));
}

/** The screens that this actor may open, by group, as the clinic has arranged them. */
export function menuFor(actor: Actor): MenuSection[] {
  const open = menuScreens().filter((screen) => mayOpen(actor, screen) && meetsConditions(actor, screen));
  const items = arrangedMenu(actor, open).filter(({ hidden }) => !hidden);
  return MENU_GROUPS.map((group) => ({
    group,
    indexPath: MENU_INDEXES[group],
    entries: items
      .filter(({ screen }) => screen.menu === group)
      .map(({ label, screen: { title, path, keywords = [] } }) => ({
        title: label ?? title,
        path,
        keywords: label ? [title, ...keywords] : keywords,
      })),
  })).filter(({ entries }) => entries.length > 0);
}

/** Where an unknown path leads: the first screen of the nearest section that the actor has. */
export function sectionHome(actor: Actor, pathname: string): string {
  const paths = menuFor(actor).flatMap(({ indexPath, entries }) =>
    [indexPath ?? [], entries.map(({ path }) => path)].flat(),
  );
  const segments = pathname.split("/").filter(Boolean);
  for (let depth = segments.length; depth > 0; depth--) {
    const section = `/${segments.slice(0, depth).join("/")}/`;
    const home = paths.find((path) => `${path}/`.startsWith(section));
    if (home) return home;
  }
  return HOME_PATH;
}
