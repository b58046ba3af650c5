import { catalogue, type Contribution } from "./catalogue.server";

export interface Registry<Item> {
  /** The result goes in a plugin's `definePlugin([…])`. */
  add(item: Item): Contribution;
  /** Every plugin's entries, whether it is on or off, in dependency order. */
  all(): { plugin: string; item: Item }[];
  /** The entries of the plugins that this clinic has on. */
  enabled(ctx: { hasPlugin(id: string): boolean }): Item[];
}

/** A typed list that higher plugins add to and its owner reads, without naming them. */
export function defineRegistry<Item>(name: string): Registry<Item> {
  const all = (): { plugin: string; item: Item }[] =>
    (catalogue().registries.get(name) ?? []) as { plugin: string; item: Item }[];
  return {
    add: (item) => ({ registry: name, item }),
    all,
    enabled: (ctx) =>
      all()
        .filter(({ plugin }) => ctx.hasPlugin(plugin))
        .map(({ item }) => item),
  };
}
