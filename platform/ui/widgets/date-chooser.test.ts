import { expect, test } from "vitest";
import { presets } from "./date-chooser";

test("on New Year's Day last month and last year are a click away", () => {
  expect(presets("2027-01-01")).toMatchObject({
    "Bulan lalu": { from: "2026-12-01", to: "2026-12-31" },
    "Tahun ini": { from: "2027-01-01", to: "2027-01-01" },
    "Tahun lalu": { from: "2026-01-01", to: "2026-12-31" },
  });
  expect(presets("2028-02-29")["Tahun ini"]).toEqual({ from: "2028-01-01", to: "2028-02-29" });
});
