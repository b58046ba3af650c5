import { randomBytes } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { readArchive, writeArchive } from "./archive.server";

const SECRET = "a-secret-of-at-least-32-characters";
const CONTENT = { note: Buffer.from("Siti Aminah"), empty: Buffer.alloc(0), large: randomBytes(200_000) };

function aFile() {
  const folder = mkdtempSync(path.join(tmpdir(), "nadi-archive-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return path.join(folder, "backup");
}

async function* entries() {
  for (const [name, bytes] of Object.entries(CONTENT))
    yield { name, size: bytes.length, bytes: Readable.from([bytes]) };
}

async function read(file, secret = SECRET) {
  const found = {};
  await readArchive(file, secret, async ({ name, bytes }) => void (found[name] = await buffer(bytes)));
  return found;
}

test("an archive gives back what went in, to its secret alone", async () => {
  const file = aFile();
  await writeArchive(file, SECRET, entries());

  expect(readFileSync(file).includes("Siti")).toBe(false);
  expect(await read(file)).toEqual(CONTENT);
  await expect(read(file, `${SECRET}!`)).rejects.toThrow("cannot be opened with this secret");
});

test("a file that cannot be read is not blamed on the secret", async () => {
  await expect(read(path.dirname(aFile()))).rejects.toThrow("is no file that this user can read (EISDIR)");
});

test("a changed, missing or added byte is noticed wherever it is", async () => {
  const file = aFile();
  await writeArchive(file, SECRET, entries());
  const whole = readFileSync(file);
  const flipped = (at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1);
  const places = [100, 1000, 70_000, whole.length - 1];

  for (const damaged of [
    ...places.map(flipped),
    ...places.map((at) => whole.subarray(0, at)),
    Buffer.concat([whole, Buffer.of(0)]),
  ]) {
    writeFileSync(file, damaged);
    await expect(read(file)).rejects.toThrow(/damaged or cut short|cannot be opened/);
  }
});

test("a source that fails halfway leaves no archive", async () => {
  const file = aFile();
  async function* failing() {
    yield* entries();
    yield { name: "short", size: 10, bytes: Readable.from([Buffer.from("abc")]) };
  }

  await expect(writeArchive(file, SECRET, failing())).rejects.toThrow();
  expect(readdirSync(path.dirname(file))).toEqual([]);
});
