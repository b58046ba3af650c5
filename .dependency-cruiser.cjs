// The import rules. Which plugin may import which is read from the manifests.
const { existsSync, readdirSync, readFileSync } = process.getBuiltinModule("node:fs");
const ts = process.getBuiltinModule("node:module").createRequire(__filename)("typescript");

/** Parsed rather than imported, because Node 20 cannot load TypeScript. */
function readManifest(id) {
  const file = `plugins/${id}/manifest.ts`;
  const lists = {};
  const visit = (node) => {
    if (!ts.isObjectLiteralExpression(node)) return ts.forEachChild(node, visit);
    for (const { name, initializer } of node.properties) {
      if (initializer && ts.isArrayLiteralExpression(initializer)) {
        lists[name.text] ??= initializer.elements.map((element) => element.text);
      }
    }
  };
  if (existsSync(file))
    ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest)
      .statements.filter(isManifest)
      .forEach(visit);
  return { requires: lists.requires ?? [], uses: lists.uses ?? [] };
}

function isManifest(statement) {
  return ts.isExportAssignment(statement) || ts.isVariableStatement(statement);
}

const ids = readdirSync("plugins").filter((id) => existsSync(`plugins/${id}/package.json`));
const manifests = new Map(ids.map((id) => [id, readManifest(id)]));

/** Itself, what it requires or uses, and all that those require. */
function reachableFrom(id) {
  const found = new Set([id, ...manifests.get(id).uses]);
  for (const each of found) manifests.get(each)?.requires.forEach((required) => found.add(required));
  return [...found];
}

const TEST_CODE = "\\.test\\.[jt]sx?$|(^|/)testing(/|\\.tsx?$)|^e2e/";
const OWN_FOLDER = "^plugins/$1/";

const rules = [
  { name: "platform-imports-no-plugin", from: { path: "^platform/" }, to: { path: "^plugins/" } },
  ...ids.map((id) => ({
    name: `${id}-imports-only-what-it-requires-or-uses`,
    from: { path: `^plugins/${id}/` },
    to: { path: "^plugins/", pathNot: `^plugins/(${reachableFrom(id).join("|")})/` },
  })),
  {
    name: "plugins-meet-through-contracts",
    from: { path: "^plugins/([^/]+)/" },
    to: {
      path: "^plugins/",
      pathNot: [OWN_FOLDER, "^plugins/[^/]+/(contract|contract\\.server|testing)\\.ts$"],
    },
  },
  {
    // A package name can reach only what that package exports.
    name: "plugins-import-other-packages-by-name",
    from: { path: "^plugins/([^/]+)/" },
    to: { dependencyTypes: ["local"], pathNot: OWN_FOLDER },
  },
  {
    name: "no-runtime-cycle",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "type-import", "dynamic-import"] } },
  },
  { name: "product-imports-no-test-code", from: { pathNot: TEST_CODE }, to: { path: TEST_CODE } },
  {
    // An installed package has only the root's `dependencies`. A `.client` file's imports are in the built assets.
    name: "product-imports-only-its-dependencies",
    from: { pathNot: [TEST_CODE, "^scripts/dev\\.js$", "^platform/plugin/build/", "\\.client\\.ts$"] },
    to: {
      path: "(^|/)node_modules/",
      pathNot: `node_modules/(${Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies).join("|")})/`,
      dependencyTypesNot: ["type-only", "type-import"],
    },
  },
  {
    name: "commands-run-before-any-install",
    from: { path: "^scripts/", pathNot: TEST_CODE },
    to: { pathNot: "^scripts/", dependencyTypesNot: ["core", "dynamic-import"] },
  },
  {
    name: "every-import-resolves",
    from: {},
    to: { couldNotResolve: true, pathNot: "^virtual:|\\?(url|raw|inline)$" },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
