/** All that an outside program or plugin can lean on, as lists that later releases may only add to. */
import { join } from "node:path";
import { Environment } from "../../config/environment";
import { nadi } from "../../drill/nadi";
import type { PluginSource } from "../../platform/plugin/build/sources";
import { root } from "../../scripts/layout.js";
import { launcherSettings, migrationHashes, packageExports } from "./sources";

interface Schema {
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  enum?: unknown[];
  const?: unknown;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

interface Field {
  line: string;
  isRequired?: boolean;
}

interface Operation {
  parameters: { name?: string; in?: string; required?: boolean; schema?: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
  responses: Record<string, unknown>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
}

const KEPT = [
  "routes",
  "api",
  "commands",
  "settings",
  "exports",
  "permissions",
  "slots",
  "migrations",
] as const;

/** `required` has the inputs that a call cannot do without. It is the one list that must not grow. */
export type Surface = Record<(typeof KEPT)[number] | "required", string[]>;

const sorted = (lines: string[]): string[] => [...new Set(lines)].sort();

/** A parameter's name means nothing to a caller. */
const unnamed = (path: string): string => path.replace(/:\w+|\{\w+\}/g, ":");

function inputOf({ parameters, requestBody }: Operation): Schema {
  const query = parameters.filter((parameter) => parameter.in === "query");
  return (
    Object.values(requestBody?.content ?? {})[0]?.schema ?? {
      properties: Object.fromEntries(query.map(({ name = "", schema = {} }) => [name, schema])),
      required: query.flatMap(({ name = "", required }) => (required ? name : [])),
    }
  );
}

/** An alternative with a fixed field is named by it, so that a new one may require what it likes. */
function alternativeFields(place: string, alternative: Schema): Field[] {
  const [name, field] =
    Object.entries(alternative.properties ?? {}).find(([, each]) => "const" in each) ?? [];
  const line = field ? `${place} (${name} = ${String(field.const)})` : place;
  return [{ line }, ...fieldsOf(line, alternative)];
}

/** A line for each field at any depth, and for each of its choices. */
function fieldsOf(place: string, schema: Schema): Field[] {
  if (schema.items) return fieldsOf(place, schema.items);
  const { properties = {}, required = [], allOf = [], anyOf = [], oneOf = [] } = schema;
  const choices = "const" in schema ? [schema.const] : (schema.enum ?? []);
  return [
    ...choices.map((choice) => ({ line: `${place} = ${String(choice)}` })),
    ...allOf.flatMap((part) => fieldsOf(place, part)),
    ...[...anyOf, ...oneOf].flatMap((alternative) => alternativeFields(place, alternative)),
    ...Object.entries(properties).flatMap(([name, field]) => [
      { line: `${place} > ${name}`, isRequired: required.includes(name) },
      ...fieldsOf(`${place} > ${name}`, field),
    ]),
  ];
}

export function apiSurface({ paths }: OpenApi): Pick<Surface, "api" | "required"> {
  const lines = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]): Field[] => {
      const call = `${method.toUpperCase()} /api${unnamed(path)}`;
      const answer = `${call} answers ${Object.keys(operation.responses)[0]}`;
      return [{ line: call }, { line: answer }, ...fieldsOf(call, inputOf(operation))];
    }),
  );
  return {
    api: sorted(lines.map(({ line }) => line)),
    required: sorted(lines.flatMap(({ line, isRequired }) => (isRequired ? line : []))),
  };
}

function commandsIn(help: string): string[] {
  return [...help.matchAll(/^ {2}([a-z][\w-]*)(.*)$/gm)].flatMap(([, name = "", rest = ""]) => [
    name,
    ...(rest.match(/--[\w-]+/g) ?? []).map((flag) => `${name} ${flag}`),
  ]);
}

export async function readSurface(sources: PluginSource[], openApi: OpenApi): Promise<Surface> {
  const help = await nadi({}, "--help");
  const paths = sources.flatMap(({ manifest: { screens, aliases = {} } }) => [
    ...screens.map(({ path }) => path),
    ...Object.keys(aliases),
  ]);
  return {
    routes: sorted(paths.map(unnamed)),
    ...apiSurface(openApi),
    commands: sorted(commandsIn(help)),
    settings: sorted([
      ...Object.keys(Environment.entries),
      ...launcherSettings(join(root, "scripts")),
      // A plugin's command names its own there.
      ...(help.match(/\b[A-Z]+_[A-Z_]+\b/g) ?? []),
    ]),
    exports: sorted(sources.flatMap(({ directory }) => packageExports(directory))),
    permissions: sorted(sources.flatMap(({ manifest }) => Object.keys(manifest.permissions))),
    slots: sorted(sources.flatMap(({ manifest }) => manifest.slots ?? [])),
    migrations: sorted(sources.flatMap(({ manifest, directory }) => migrationHashes(manifest.id, directory))),
  };
}

/** What would break a program that was written against the release, or its database. */
export function findBreaks(released: Surface, now: Surface): string[] {
  const gone = KEPT.flatMap((kind) => {
    const present = new Set(now[kind]);
    return released[kind].flatMap((line) => (present.has(line) ? [] : `${kind}: ${line} is gone or changed`));
  });
  // A new call, or a new optional field, may require what it likes inside itself.
  const demanded = now.required.filter(
    (line) => !released.required.includes(line) && released.api.includes(line.replace(/ > [^>]+$/, "")),
  );
  return [...gone, ...demanded.map((line) => `api: ${line} has become required`)];
}
