import { expect } from "vitest";
import { catalogue } from "../plugin/catalogue.server";
import { fillPath } from "../server/path-matcher";
import { test } from "../testing";
import { allEntrances } from "../testing/entrances";
import { screenServer } from "../testing/screen-server";
import { ensureRole } from "./ensure-role.server";
import { createUser } from "./users.server";

const { url, build } = await screenServer();
const ANY_ID = "01900000-0000-7000-8000-000000000000";
const OWN_ACCOUNT = /^(\/api)?\/auth\/|^\/user\/profile$|^\/api\/(errors|palette)$/;

test("a guest is refused everywhere but in their own account and their own plugin's screen", async ({
  klinik,
}) => {
  const guests = catalogue().manifests.flatMap(({ id, guestRoles = {} }) =>
    Object.entries(guestRoles).map(([role, home]) => ({ id, role, home })),
  );
  expect(guests.length).toBeGreaterThan(0);
  for (const { id, role, home } of guests) {
    klinik.userIds[role] = await klinik.as("admin", async (ctx) => {
      await ensureRole(ctx, role, role);
      return createUser(ctx, {
        nama: "Tamu",
        login: `${role}@${klinik.slug}.test`,
        passwordHash: null,
        roles: [role],
      });
    });
    const headers = {
      token: await klinik.token(role),
      "x-nadi-action": "1",
      "content-type": "application/json",
    };
    const open = [];
    for (const { name, method, path, intent, access } of allEntrances(build)) {
      const isOwn = OWN_ACCOUNT.test(path) || path === home || path.startsWith(`/api/${id}/saya/`);
      if (access === "public" || isOwn) continue;
      const body = method === "GET" ? undefined : JSON.stringify({ _intent: intent });
      const reply = await fetch(url + fillPath(path, new Proxy({}, { get: () => ANY_ID })), {
        method,
        headers,
        body,
        redirect: "manual",
      });
      await reply.arrayBuffer();
      const sentTo = reply.headers.get("location")?.split("?")[0];
      if (reply.status !== 403 && sentTo !== "/error" && sentTo !== home)
        open.push(`${name}: ${reply.status}`);
    }
    expect(open).toEqual([]);
  }
}, 120_000);
