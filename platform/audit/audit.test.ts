import { expect } from "vitest";
import { test } from "../testing";
import { auditView } from "./audit.server";

const entries = (klinik, where) => klinik.as("admin", (ctx) => ctx.db("audit").where(where).orderBy("id"));

test("a change is recorded with its author and old value, but without secrets", async ({ klinik }) => {
  const id = klinik.userIds.kasir;

  await klinik.as("admin", (ctx) =>
    ctx.db("users").where({ id }).update({ nama: "Baru", password_hash: "rahasia" }),
  );

  const [entry] = await entries(klinik, { entity_id: id, action: "update" });
  expect(entry.created_by).toBe(klinik.userIds.admin);
  expect(entry.detail).toEqual({
    version: 2,
    before: { nama: "Kasir Uji", password_hash: "***" },
    after: { nama: "Baru", password_hash: "***" },
  });
});

test("a view is recorded once per user, record and five minutes", async ({ klinik }) => {
  const view = (role) => klinik.as(role, (ctx) => auditView(ctx, "pasien", klinik.id));

  for (const role of ["dokter", "dokter", "perawat"]) await view(role);
  expect(await entries(klinik, { action: "view" })).toHaveLength(2);

  await klinik.server.owner.raw(
    "update audit set logged_at = logged_at - interval '301 s' where klinik_id = ?",
    [klinik.id],
  );
  await view("dokter");
  expect(await entries(klinik, { action: "view" })).toHaveLength(3);
});
