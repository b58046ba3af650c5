import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadSecret } from "./secret-file.server";

function aDataFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "nadi-secret-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { folder, file: path.join(folder, "secret.key") };
}

test("the secret is made once, and a copy that gained a line end is the same", () => {
  const { folder, file } = aDataFolder();
  const secret = loadSecret(folder);
  writeFileSync(file, "\n", { flag: "a" });

  expect(loadSecret(folder)).toBe(secret);
});

test.for(["", "a".repeat(31)])("a secret that was cut short is refused, and left alone: '%s'", (text) => {
  const { folder, file } = aDataFolder();
  writeFileSync(file, text);

  expect(() => loadSecret(folder)).toThrow(`${file} is empty or cut short`);
  expect(readFileSync(file, "utf8")).toBe(text);
});

test("a secret that cannot be read is named", () => {
  const { folder, file } = aDataFolder();
  mkdirSync(file);

  expect(() => loadSecret(folder)).toThrow(`${file} cannot be read (EISDIR)`);
});
