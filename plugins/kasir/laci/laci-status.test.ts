import { expect, test } from "vitest";
import { openLaciStatus } from "./laci-status";

test("a register opened before the branch's midnight says since when", () => {
  const laci = { created_at: new Date("2026-12-31T16:30:00Z"), shift: "Malam" };
  const statusIn = (zona) => openLaciStatus(laci, { today: "2027-01-01", zona });
  expect(statusIn("WIB")).toEqual({ tone: "warning", label: "Laci terbuka sejak 31 Des 2026 · Malam" });
  expect(statusIn("WITA")).toEqual({ tone: "success", label: "Laci terbuka · Malam" });
});
