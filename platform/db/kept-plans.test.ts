// One action at a time always gets the pool's last connection, so these see one server process.
import { expect } from "vitest";
import { test, TestKlinik } from "../testing";
import { sql } from "./connect.server";
import { slownessJudge } from "./kept-plans.server";

async function repeat(klinik, text, times) {
  let rows;
  for (let turn = 0; turn < times; turn++) rows = await klinik.as("admin", (ctx) => sql(ctx.db, text));
  return rows;
}

test("a statement that a clinic repeats keeps its plan, which no other clinic uses", async () => {
  const [one, other] = [await TestKlinik.create(), await TestKlinik.create()];
  const text = "select id as kept_for_one from cabang";
  const keptPlans = () =>
    one.as("admin", (ctx) =>
      sql(ctx.db, "select name from pg_prepared_statements where statement = ?", [text]),
    );

  await repeat(one, text, 1);
  expect(await keptPlans()).toHaveLength(0);

  const ownRows = await repeat(one, text, 10);
  expect(await keptPlans()).toHaveLength(1);

  expect(await repeat(other, text, 10)).not.toEqual(ownRows);
  expect(await keptPlans()).toHaveLength(2);
});

test("a connection drops the plans that it has not used for longest", async ({ klinik }) => {
  const kept = await klinik.as("admin", async (ctx) => {
    for (let count = 1; count <= 450; count++) {
      for (let turn = 0; turn < 3; turn++) await sql(ctx.db, `select ${count} as one_of_many`);
    }
    return ctx.db("pg_prepared_statements").pluck("statement");
  });

  expect(kept).toHaveLength(400);
  expect(kept).toContain("select 450 as one_of_many");
  expect(kept).not.toContain("select 1 as one_of_many");
});

test("an action goes through after a migration has changed what a kept statement gives", async ({
  klinik,
}) => {
  await repeat(klinik, "create temporary table uji_plan as select 1 as a", 1);
  await repeat(klinik, "select * from uji_plan", 10);
  await repeat(klinik, "alter table uji_plan add b integer default 2", 1);

  expect(await repeat(klinik, "select * from uji_plan", 10)).toEqual([{ a: 1, b: 2 }]);
  await repeat(klinik, "drop table uji_plan", 1);
});

test.for([
  { usual: 1, wait: 50, slow: false },
  { usual: 1, wait: 51, slow: true },
  { usual: 10, wait: 280, slow: false },
  { usual: 10, wait: 310, slow: true },
  { usual: 5000, wait: 1600, slow: true },
])("after waits of $usual ms, one of $wait ms is slow: $slow", ({ usual, wait, slow }) => {
  const isSlow = slownessJudge();
  for (let turn = 0; turn < 1000; turn++) isSlow(usual);

  expect(isSlow(wait)).toBe(slow);
});
