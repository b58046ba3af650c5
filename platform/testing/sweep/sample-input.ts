import * as v from "valibot";
import type { Random } from "../../demo/random";
import { dateInZone } from "../../format";
import { AWKWARD_TEXT, MARKUP } from "../awkward-text";
import { ANY_ID } from "../knock";

/** The parts of valibot's schemas that tell what is inside them. */
interface Inside {
  entries?: Record<string, v.GenericSchema>;
  options?: unknown[];
  literal?: unknown;
  item?: v.GenericSchema;
  wrapped?: v.GenericSchema;
  pipe?: (v.GenericSchema & { metadata?: { field?: v.GenericSchema } })[];
}

export interface Sampling {
  idFor: (key: string) => string;
  /** Whether to leave out a field that may be left out. */
  skips: (key: string) => boolean;
  /** Varies the choices. Without it each is the first. */
  random?: Random;
}

export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);
const TODAY = dateInZone(new Date(), "WITA");
const ID_KEY = /(^|_)ids?($|_)|Ids?$/;
const GUESSES = [
  ...[
    AWKWARD_TEXT,
    MARKUP,
    TODAY,
    TODAY.slice(0, 7),
    "1",
    "37",
    "100",
    "1000",
    TODAY.slice(0, 4),
    "A",
    "UJI",
  ],
  ...["uji@contoh.test", "081234567890", "3174025705900001", "0001234567890", "123456", "08:00", true],
  ...["12345678", "J06.9", "O-3.1", "#0f766e", "-6.2615, 106.8106", new Date().toISOString()],
  `data:image/png;base64,${PNG.toString("base64")}`,
  new File([PNG], `${AWKWARD_TEXT}.png`),
  null,
];

export const accepts = (schema: v.GenericSchema, value: unknown): boolean =>
  v.safeParse(schema, value, { abortEarly: true }).success;

function* candidates(
  schema: v.GenericSchema,
  key: string,
  sampling: Sampling,
): Generator<unknown, void, void> {
  const {
    entries,
    literal,
    options = literal === undefined ? [] : [literal],
    item,
    wrapped,
    pipe = [],
  } = schema as Inside;
  const sample = (inner: v.GenericSchema, name = key): unknown => sampleInput(inner, sampling, name);
  if (entries) {
    const fields = Object.entries(entries).filter(
      ([name, field]) => !(accepts(field, undefined) && sampling.skips(name)),
    );
    return yield Object.fromEntries(fields.map(([name, field]) => [name, sample(field, name)]));
  }
  if (schema.type === "record") return yield {};
  if (item) return yield* [[sample(item)], [sample(item), sample(item)], []];
  const choose = (option: unknown): unknown =>
    typeof option === "object" ? sample(option as v.GenericSchema) : option;
  if (schema.type === "intersect") return yield Object.assign({}, ...options.map(choose));
  for (const inner of [wrapped, ...pipe.map((step) => step.metadata?.field)]) if (inner) yield sample(inner);
  if (accepts(schema, ANY_ID) && (ID_KEY.test(key) || !accepts(schema, ANY_ID.slice(1))))
    yield sampling.idFor(key);
  for (const option of sampling.random?.shuffle(options) ?? options) yield choose(option);
  yield* GUESSES;
}

/** An input that the schema is likely to accept, with awkward text wherever text is taken. */
export function sampleInput(schema: v.GenericSchema, sampling: Sampling, key = ""): unknown {
  const refused = [];
  for (const value of candidates(schema, key, sampling)) {
    if (accepts(schema, value)) return value;
    refused.push(value);
  }
  return refused[0];
}
