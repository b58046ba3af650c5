import * as v from "valibot";
import { expect, test } from "vitest";
import { phone } from ".";

test("a phone number needs its digits, however it is spaced", () => {
  const isTaken = (typed) => v.is(phone(), typed);
  expect(["0812 3456 7890", "+62 812-3456-7890", "(0812) 3456.7890"].filter(isTaken)).toHaveLength(3);
  expect(["---------", "0812", "0812 3456 789x"].filter(isTaken)).toEqual([]);
});
