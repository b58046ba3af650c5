import { expect, test } from "vitest";
import { previousDays } from "./period.server";

test.each([
  ["a month so far", "2026-03-01", "2026-03-10", "2026-02-01", "2026-02-10"],
  ["days that the month before lacks", "2026-03-01", "2026-03-30", "2026-02-01", "2026-02-28"],
  ["a whole short month", "2026-02-01", "2026-02-28", "2026-01-01", "2026-01-31"],
  ["a quarter", "2026-01-01", "2026-03-31", "2025-10-01", "2025-12-31"],
  ["a week", "2026-03-02", "2026-03-08", "2026-02-23", "2026-03-01"],
  ["one day", "2026-03-01", "2026-03-01", "2026-02-28", "2026-02-28"],
])("the period before %s", (_name, from, to, earlierFrom, earlierTo) => {
  expect(previousDays({ from, to })).toEqual({ from: earlierFrom, to: earlierTo });
});
