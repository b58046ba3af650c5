import { expect, test } from "vitest";
import { describeValue } from "./describe-value";

test.for([
  [null, "(kosong)"],
  [[], "(kosong)"],
  [false, "Tidak"],
  [0, "0"],
  [{ poli_id: "019b", cito: true }, "berbeda"],
  [
    [
      { kode: "I10", nama: "Hipertensi", utama: true },
      { kode: null, nama: "Pusing" },
    ],
    "I10 Hipertensi; Pusing",
  ],
])("a conflict shows %j as %s", ([value, words]) => {
  expect(describeValue(value)).toBe(words);
});
