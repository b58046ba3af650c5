import { expect, test } from "vitest";
import { describeKunjungan } from "./describe";

test.for([
  [{ no_antrean: "A001", tanpa_antrean: false, poli_nama: "Poli Umum" }, "A001 · Poli Umum · 17 Mei 2025"],
  [{ no_antrean: "IGD", tanpa_antrean: true, poli_nama: "IGD" }, "IGD · 17 Mei 2025"],
])("a banner shows a number only for a visit that queued: %j", ([visit, line]) => {
  expect(describeKunjungan({ ...visit, tanggal: "2025-05-17" })).toBe(line);
});
