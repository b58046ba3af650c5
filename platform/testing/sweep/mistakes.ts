import type { GenericSchema } from "valibot";
import { isId } from "../../schema";
import { AWKWARD_TEXT, MARKUP } from "../awkward-text";
import { accepts } from "./sample-input";

interface Mistake {
  /** A field gets the first of these that its schema lets through to the service. */
  values: unknown[];
  /** Whether it is a mistake in free text too. */
  inText?: true;
}

export const MISTAKES: Record<string, Mistake> = {
  blank: { values: ["", null], inText: true },
  "as long as it may be": {
    values: [100_000, 20_000, 5000, 2000, 1000, 500, 200, 100].map((length) => "👩W".repeat(length / 3)),
    inText: true,
  },
  "a NUL or half an emoji": { values: ["a\0b", "\ud83d"], inText: true },
  "huge, or far in the future": {
    values: ["2200-12-31", "9999-12", 1e300, 999_999_999_999, 1e9, 1e6, 100_000, 10_000, 1000, 365, 100],
  },
  "negative, or far in the past": { values: ["1850-01-01", "0000-01", -1e9, -1, 0] },
  "a tiny fraction": { values: [0.0001, 0.01, 0.5] },
  "an impossible date or time": { values: ["2026-02-30", "2026-13", "25:61"] },
  "of another type, or a name that every object has": { values: [{ a: 1 }, "constructor"] },
};

type Path = string[];

export function leavesOf(value: unknown, path: Path = []): { path: Path; value: unknown }[] {
  if (value === null || typeof value !== "object" || value instanceof File) return [{ path, value }];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

export function withValue(whole: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = Object.assign(Array.isArray(whole) ? [] : {}, whole) as Record<string, unknown>;
  copy[key] = withValue(copy[key], rest, value);
  return copy;
}

const fits = ({ inText }: Mistake, value: unknown): boolean =>
  inText ?? (value !== AWKWARD_TEXT && value !== MARKUP);

function withMistake(schema: GenericSchema, input: unknown, path: Path, { values }: Mistake): unknown {
  return values.map((value) => withValue(input, path, value)).find((body) => accepts(schema, body));
}

/** The input with the mistake in all its fields at once, ids aside. It is the input itself if none takes it. */
export function mistakenEverywhere(schema: GenericSchema, input: unknown, mistake: Mistake): unknown {
  return leavesOf(input)
    .filter(({ value }) => !isId(value) && fits(mistake, value))
    .reduce((base, { path }) => withMistake(schema, base, path, mistake) ?? base, input);
}

/** The input with the mistake in one field, for each field that takes it. */
export function mistakenSingly(
  schema: GenericSchema,
  input: unknown,
  mistake: Mistake,
): { field: string; body: unknown }[] {
  return leavesOf(input)
    .filter(({ value }) => fits(mistake, value))
    .map(({ path }) => ({ field: path.join("."), body: withMistake(schema, input, path, mistake) }))
    .filter(({ body }) => body !== undefined);
}
