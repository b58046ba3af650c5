/**
 * Fills load lazily, but without Suspense: its boundaries hydrate after the page, miss the first keys,
 * and are thrown away if the page changes before then.
 */
import { createContext, useEffect, useReducer, type ComponentType } from "react";
import { loadChunk } from "../ui/hooks/load-chunk";

type FillComponent = ComponentType<{ data: unknown; props: unknown }>;

const loaded = new Map<string, FillComponent | Error>();
const loading = new Map<string, Promise<unknown>>();

/** The table of all fills grows with every plugin, so a first page does without: the server names its scripts. */
async function importFill(id: string, scripts?: string[]): Promise<{ default: FillComponent }> {
  const [named] = await Promise.all(
    (scripts ?? []).map((url) => import(/* @vite-ignore */ url) as Promise<{ default: FillComponent }>),
  );
  const module = named ?? (await (await import("virtual:nadi/fills")).default[id]?.());
  if (!module) throw new Error(`No fill is named ${id}.`);
  return module;
}

export function preloadFill(id: string, scripts?: string[]): Promise<unknown> {
  const started =
    loading.get(id) ??
    loadChunk(importFill(id, scripts)).then(
      (module) => loaded.set(id, module.default),
      (error: Error) => loaded.set(id, error),
    );
  loading.set(id, started);
  return started;
}

export async function preloadAllFills(): Promise<unknown> {
  const { default: importers } = await import("virtual:nadi/fills");
  return Promise.all(Object.keys(importers).map((id) => preloadFill(id)));
}

/** Set for a page that the server could not draw with its fills. They are then drawn in the browser, where a broken one breaks its own box only. */
export const DeferFillsContext = createContext(false);

/** The fill's component, once it has loaded. */
export function useFillComponent(id: string, isDeferred: boolean): FillComponent | undefined {
  const [hasWaited, markWaited] = useReducer(() => true, false);
  const component = isDeferred && !hasWaited ? undefined : loaded.get(id);
  useEffect(() => {
    if (!component) void preloadFill(id).then(markWaited);
  }, [id, component]);
  if (component instanceof Error) throw component;
  return component;
}
