import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { audit } from "../audit/audit.server";
import { sql } from "../db/connect.server";
import { loadActor, OPERATOR_KLINIK_ID } from "../tenancy/actor.server";
import { transact } from "../tenancy/transact.server";
import { test } from "../testing";
import { loadActivity } from "./activity.server";

test("the operator counts a clinic's work and failed jobs, and no clinic can", async ({ klinik }) => {
  const nama = `Klinik ${randomUUID()}`;
  const operator = await loadActor({ klinikId: OPERATOR_KLINIK_ID });
  await transact(operator, (ctx) =>
    ctx
      .db("klinik")
      .where({ id: klinik.id })
      .update({ nama, allowed_plugins: ["master", "pasien"] }),
  );
  const read = async (query) =>
    (await transact(operator, (ctx) => loadActivity(ctx, new URLSearchParams(query), { filter: nama }))).page
      .data;
  const [before] = await read("");

  for (const role of ["kasir", "kasir", "dokter"])
    await klinik.as(role, (ctx) => audit(ctx, { action: "print", entity: "klinik", id: klinik.id }));
  await klinik.as("admin", (ctx) =>
    ctx.db("job").insert({ name: "uji", plugin: "platform", status: "failed" }),
  );

  expect(await read("")).toEqual([
    { id: klinik.id, nama, plugins: 2, people: 2, changes: before.changes + 3, failed_jobs: 1 },
  ]);
  expect(await read("tgl_awal=2020-01-01&tgl_akhir=2020-01-31")).toMatchObject([{ people: 0, changes: 0 }]);
  const own = (ctx) => sql(ctx.db, "select * from klinik_activity(?, '-infinity', 'infinity')", [klinik.id]);
  expect(await klinik.as("admin", own)).toEqual([]);
});
