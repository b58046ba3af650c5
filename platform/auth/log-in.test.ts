import { expect } from "vitest";
import { test } from "../testing";
import { countAttempt } from "./log-in.server";
import { hashPassword } from "./passwords.server";

const PASSWORD = "kata-sandi-uji";

async function withPasswords(klinik) {
  const password_hash = await hashPassword(PASSWORD);
  await klinik.as("admin", (ctx) => ctx.db("users").update({ password_hash }));
  return (role, password = PASSWORD) =>
    fetch(`${klinik.server.url}/api/auth/login`, {
      method: "POST",
      body: JSON.stringify({ email: `${role}@${klinik.slug}.TEST`, password }),
    });
}

const statusWith = async (klinik, headers) =>
  (await fetch(`${klinik.server.url}/api/plugins`, { headers })).status;

test("passwords are hashed with argon2id", async () => {
  expect(await hashPassword(PASSWORD)).toMatch(/^\$argon2id\$/);
});

test("a login works by cookie or token, and logging out ends that one alone", async ({ klinik }) => {
  const logIn = await withPasswords(klinik);
  const first = await logIn("kasir");
  const cookie = first.headers.get("set-cookie");
  const { token, users } = await first.json();
  const second = await (await logIn("kasir")).json();

  expect(users).toMatchObject({ users_id: klinik.userIds.kasir, klinik_id: klinik.id });
  expect(cookie).toMatch(/HttpOnly.*SameSite=Lax/);
  for (const headers of [{ cookie: cookie.split(";")[0] }, { token }, { authorization: `Bearer ${token}` }]) {
    expect(await statusWith(klinik, headers)).toBe(200);
  }
  await fetch(`${klinik.server.url}/api/auth/logout`, { method: "POST", headers: { token } });
  expect([await statusWith(klinik, { token }), await statusWith(klinik, { token: second.token })]).toEqual([
    401, 200,
  ]);
});

test("only failures count toward the limit, and they lock out no colleague", async ({ klinik }) => {
  const logIn = await withPasswords(klinik);
  const statuses = async (count, ...args) =>
    (await Promise.all(Array.from({ length: count }, () => logIn(...args))))
      .map(({ status }) => status)
      .sort();

  expect(await statuses(12, "kasir")).toEqual(Array(12).fill(200));
  expect(await statuses(12, "kasir", "salah")).toEqual([...Array(10).fill(401), 429, 429]);
  expect([(await logIn("kasir")).status, (await logIn("dokter")).status]).toEqual([429, 200]);
  expect(await klinik.as("admin", (ctx) => ctx.db("audit").where({ action: "login.failed" }))).toHaveLength(
    10,
  );
});

test("a hundred failures close an account, from however many addresses", async ({ klinik }) => {
  const logIn = await withPasswords(klinik);
  const failFrom = (place) => countAttempt(`kasir@${klinik.slug}.test`, `tempat ${place}`, true);
  for (let place = 1; place < 100; place++) await failFrom(place);

  expect((await logIn("kasir")).status).toBe(200);
  await failFrom(100);
  expect((await logIn("kasir")).status).toBe(429);
});

test("a deactivated user is out on the next request", async ({ klinik }) => {
  const logIn = await withPasswords(klinik);
  const { token } = await (await logIn("kasir")).json();

  await klinik.as("admin", (ctx) =>
    ctx.db("users").where({ id: klinik.userIds.kasir }).update({ aktif: false }),
  );

  expect([await statusWith(klinik, { token }), (await logIn("kasir")).status]).toEqual([401, 403]);
});

test("the menu check answers for an alias as for its screen", async ({ klinik }) => {
  const { body } = await klinik.api("kasir", "GET auth/check-menu?path=/page");
  expect(body.data).toMatchObject({ path: "/page/dashboard", allowed: true });
});
