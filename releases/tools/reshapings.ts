import type { Tables } from "../../drill/contents";

/**
 * By the name of a migration that renames, moves or rewrites stored values: the same change, made to a
 * release's rows, so that the test knows where to find them. One that only adds needs no entry.
 */
export const RESHAPINGS: Record<string, (tables: Tables) => void> = {};
