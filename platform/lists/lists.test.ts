import { expect } from "vitest";
import { test } from "../testing";
import { listDocuments } from "./document-list.server";
import { paginate } from "./paginate.server";

const numbers = (ctx) => ctx.db.fromRaw("generate_series(1, 100) as id").select("id");

test.for([
  { page: 1, total: 60, capped: true, first: 1 },
  { page: 3, total: 100, capped: false, first: 41 },
  { page: 5, total: 100, capped: false, first: 81 },
])("a long list is counted 40 rows past page $page", async ({ page, total, capped, first }, { klinik }) => {
  const found = await klinik.as("admin", (ctx) =>
    paginate(numbers(ctx), { page }, { sort: { id: "id" }, countAhead: 40 }),
  );
  expect(found).toMatchObject({ total, capped });
  expect(found.data[0]).toEqual({ id: first });
});

const tabs = {
  "up-to-30": { label: "Kecil", where: "id <= 30" },
  even: { label: "Genap", where: "id % 2 = 0" },
  all: { label: "Semua" },
};
const listOf = (klinik, address, more) =>
  klinik.as("admin", (ctx) =>
    listDocuments(ctx, new URLSearchParams(address), { rows: numbers(ctx), search: [], tabs, ...more }),
  );

test("each tab with a condition is counted", async ({ klinik }) => {
  const even = await listOf(klinik, "status=even");
  expect(even.tabs.map(({ count }) => count)).toEqual([30, 50, undefined]);
  expect([even.total, even.data[0].id]).toEqual([50, 100]);
  expect((await listOf(klinik, "status=all")).total).toBe(100);
});

test("the tabs of a long list are counted only some rows past the page", async ({ klinik }) => {
  const list = (address) => listOf(klinik, address, { countAhead: 10 });
  expect(await list("status=even")).toMatchObject({
    total: 30,
    capped: true,
    tabs: [{ count: 30, capped: false }, { count: 30, capped: true }, {}],
  });
  expect(await list("status=even&page=2")).toMatchObject({ total: 50, capped: false });
  expect(await list("status=all")).toMatchObject({ total: 30, capped: true });
});
