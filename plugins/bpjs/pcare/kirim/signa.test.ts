import { expect, test } from "vitest";
import { splitSigna } from "./signa";

test.each([
  ["3 kali sehari 1 tablet sesudah makan", "3", 3, 1],
  ["2 kali sehari 1/2 tablet", "1", 2, 0.5],
  ["2 kali sehari 1 1/2 tablet", "3", 2, 1.5],
  ["3 kali sehari 2,5 ml (1/2 sendok teh)", "0.125", 3, 2.5],
  ["3 kali sehari 250 mg", "1.5", 3, 0.5],
  ["Pagi 1 tablet, malam 1 tablet", "2", 2, 1],
  ["2 kali sehari oleskan tipis", null, 2, 1],
  ["1 tablet tiap 8 jam", null, 3, 1],
  ["Bila perlu", null, 1, 1],
])("%s", (aturan, sehari, signa1, signa2) => {
  expect(splitSigna({ aturan, sehari })).toEqual({ signa1, signa2 });
});
