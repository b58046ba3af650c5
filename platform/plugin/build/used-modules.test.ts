import { expect, test } from "vitest";
import { usedModules } from "./used-modules";

function usedBy(root, modules) {
  const read = (id) => {
    const [code, exports = []] = modules[id];
    const importedIds = [...new Set([...code.matchAll(/"\.\/(\w+)"/g)].map(([, name]) => name))];
    return { code, exports, importedIds };
  };
  return [...usedModules([root], read)].sort();
}

const kit = {
  index: [
    `export { Button, Icon as Sign } from "./button"; export { Dialog } from "./dialog"; export * from "./date"; export * from "./money";`,
    ["Button", "Sign", "Dialog", "*"],
  ],
  button: [`import theme from "./theme"; export const Button = theme, Icon = theme;`, ["Button", "Icon"]],
  dialog: [`export const Dialog = 1;`, ["Dialog"]],
  date: [`export const day = 1;`, ["day"]],
  money: [`export const rupiah = 1;`, ["rupiah"]],
  theme: [`export default 1;`, ["default"]],
};

test("an index file brings only the modules whose names are imported", () => {
  const page = [`import { Sign } from "./index"; import { rupiah } from "./index";`];
  expect(usedBy("page", { ...kit, page })).toEqual(["button", "money", "page", "theme"]);
});

test("a module that is imported whole brings all that it passes on", () => {
  const page = [`import * as kit from "./index";`];
  expect(usedBy("page", { ...kit, page })).toEqual([...Object.keys(kit), "page"].sort());
});

test("a name that a module does not list, as in CommonJS, is taken to be its own", () => {
  const page = [`import { jsx } from "./theme";`];
  expect(usedBy("page", { ...kit, page })).toEqual(["page", "theme"]);
});
