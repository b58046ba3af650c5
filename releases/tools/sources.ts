/** The parts of a release's surface that are read from source files. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import ts from "typescript";

const SET_BY_NODE = ["INIT_CWD", "NODE_ENV"];

const read = (file: string): string => readFileSync(file, "utf8");

function resolveImport(from: string, specifier: string): string {
  const stem = join(dirname(from), specifier.replace(/\?\w+$/, ""));
  const found = ["", ".ts", ".tsx", "/index.ts"]
    .map((ending) => stem + ending)
    .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
  if (!found) throw new Error(`${from} names ${specifier}, which is no file.`);
  return found;
}

function declaredNames(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((element) =>
    ts.isBindingElement(element) ? declaredNames(element.name) : [],
  );
}

/** Values and types alike. */
export function exportsOf(file: string): string[] {
  return ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest).statements.flatMap((statement) => {
    if (ts.isExportAssignment(statement)) return ["default"];
    if (ts.isExportDeclaration(statement)) {
      const { exportClause: clause, moduleSpecifier } = statement;
      if (!clause) return exportsOf(resolveImport(file, (moduleSpecifier as ts.StringLiteral).text));
      return ts.isNamedExports(clause) ? clause.elements.map(({ name }) => name.text) : [clause.name.text];
    }
    const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : [];
    if (!modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)) return [];
    if (ts.isVariableStatement(statement))
      return statement.declarationList.declarations.flatMap(({ name }) => declaredNames(name));
    return [(statement as ts.FunctionDeclaration).name?.text ?? "default"];
  });
}

/** Such as `@nadi/kasir/contract billPath`. Fixtures for tests are no part of the promise. */
export function packageExports(folder: string): string[] {
  const { name, exports = {} } = JSON.parse(read(join(folder, "package.json"))) as {
    name: string;
    exports?: Record<string, string>;
  };
  return Object.entries(exports)
    .filter(([entry]) => entry !== "./testing")
    .flatMap(([entry, file]) =>
      exportsOf(join(folder, file)).map((exported) => `${name}${entry.slice(1)} ${exported}`),
    );
}

/** Each migration's name and hash. The hash also covers the data files that it imports. */
export function migrationHashes(plugin: string, folder: string): string[] {
  const migrations = join(folder, "migrations");
  return (existsSync(migrations) ? readdirSync(migrations) : []).map((name) => {
    const file = join(migrations, name);
    const imported = ts
      .preProcessFile(read(file))
      .importedFiles.filter(
        ({ fileName }) => fileName.startsWith(".") && !fileName.endsWith("/migration.server"),
      )
      .map(({ fileName }) => resolveImport(file, fileName));
    const hash = createHash("sha256").update([file, ...imported].map(read).join("\0"));
    return `${plugin}/${parse(name).name} ${hash.digest("hex").slice(0, 16)}`;
  });
}

/** What the launcher reads from the environment, beside the server's own settings. */
export function launcherSettings(scripts: string): string[] {
  return readdirSync(scripts)
    .filter((name) => /^[\w-]+\.js$/.test(name))
    .flatMap((name) => read(join(scripts, name)).match(/(?<=process\.env\.)[A-Z]+_[A-Z_]+/g) ?? [])
    .filter((name) => !SET_BY_NODE.includes(name));
}
