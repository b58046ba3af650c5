import * as v from "valibot";
import { expect, test } from "vitest";
import { file, optional, parseInput } from ".";

test("a file field that was left alone is blank, and an empty file is refused", () => {
  const nota = file({ accept: ["pdf"], maxMegabytes: 1 });
  const parse = (field, name) => {
    const form = new FormData();
    form.set("nota", new File([], name));
    return parseInput(v.object({ nota: field }), form);
  };
  expect(parse(optional(nota), "")).toEqual({ ok: true, value: { nota: null } });
  expect(parse(optional(nota), "nota.pdf").errors).toEqual({ nota: ["File ini kosong"] });
  expect(parse(nota, "").errors).toEqual({ nota: ["Pilih sebuah file"] });
});
