import { expect, test } from "vitest";
import { describeRuns, judge } from "./westgard";

const judged = (values) =>
  judge(values.toReversed().map((nilai) => ({ nilai: String(nilai), mean: "100", sd: "2" })));

test.each([
  [[104.5], "warn", ["1-2s"]],
  [[106.5], "reject", ["1-3s"]],
  [[93.5], "reject", ["1-3s"]],
  [[104.5, 105], "reject", ["2-2s"]],
  [[104.5, 95.5], "reject", ["R-4s"]],
  [[102.5, 103, 102.2, 102.8], "reject", ["4-1s"]],
  [Array(10).fill(100.5), "reject", ["10x"]],
  [Array(9).fill(100.5), "pass", []],
  [[104.5, 100, 105], "warn", ["1-2s"]],
  [[102.5, 103, 97.5, 102.8], "pass", []],
])("with mean 100 and SD 2, %j is %s", (values, status, aturan) => {
  expect(judged(values)).toEqual({ status, aturan });
});

test("exactly on a limit passes", () => {
  expect(judged([104]).status).toBe("pass");
  expect(judged([106]).status).toBe("warn");
  expect(judged([104, 96]).status).toBe("pass");
  expect(judged([102, 103, 103, 103]).status).toBe("pass");
  expect(judged([100, ...Array(9).fill(100.5)]).status).toBe("pass");
  // In floating point, (4.4 - 4.1) / 0.1 is a little over 3.
  expect(judge([{ nilai: "4.4", mean: "4.1", sd: "0.1" }]).status).toBe("warn");
});

test("the lab's own mean, SD and CV", () => {
  expect(describeRuns([98, 100, 102])).toEqual({ mean: 100, sd: 2, cv: 2 });
  expect(describeRuns([100])).toBeNull();
});
