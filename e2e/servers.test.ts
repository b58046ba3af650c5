import { join } from "node:path";
import { io } from "socket.io-client";
import { root } from "../scripts/layout.js";
import { launch } from "../scripts/testing/launch.js";
import { createFirstClinic, expect, FIRST_ADMIN, open, test } from "./support";
import { startSharedServers } from "./support/shared-servers";

const METRICS_TOKEN = "a-token-for-the-test";

test.describe.configure({ mode: "serial" });

let shared, first, second, worker, token;
const processes = [];

async function launchAs(role, settings) {
  const server = await launch([process.execPath, join(root, "scripts/nadi.js"), "start", "--role", role], {
    env: {
      ...shared.settings,
      METRICS_TOKEN,
      LOG_LEVEL: "info",
      DATA_DIR: join(shared.folder, crypto.randomUUID()),
      ...settings,
    },
  });
  processes.push(server);
  return server;
}

async function start(role) {
  const server = await launchAs(role);
  await server.ready();
  return server;
}

async function call(server, request, body, bearer = token) {
  const [method, path] = request.split(" ");
  const reply = await fetch(`${server.url}/api/${path}`, {
    method,
    body: JSON.stringify(body),
    headers: { authorization: `Bearer ${bearer}`, "content-type": "application/json" },
  });
  return { status: reply.status, headers: Object.fromEntries(reply.headers), ...(await reply.json()) };
}

async function metric(server, name) {
  const reply = await fetch(`${server.url}/metrics`, {
    headers: { authorization: `Bearer ${METRICS_TOKEN}` },
  });
  const line = (await reply.text()).split("\n").find((each) => each.startsWith(name));
  return Number(line?.split(" ").at(-1) ?? 0);
}

test.beforeAll(async ({ playwright }) => {
  test.setTimeout(240_000);
  shared = await startSharedServers();
  // All three find the database empty, so this also tries the migrations' lock.
  [first, second, worker] = await Promise.all([start("web"), start("web"), start("worker")]);
  await createFirstClinic(await playwright.request.newContext(), first);
  ({ token } = await call(first, "POST auth/login", FIRST_ADMIN));
});

test.afterAll(async () => {
  await Promise.all(processes.map((server) => server.stop()));
  await shared?.stop();
});

test("a call on one server reaches a display on the other, also while Redis is down and after", async ({
  page,
}) => {
  await page.request.post(`${second.url}/api/auth/login`, { data: FIRST_ADMIN });
  await open(page, `${second.url}/admin/klinik/display`);
  await expect.poll(() => metric(second, "nadi_sockets")).toBe(1);
  const heard = [];
  const socket = io(second.url, { extraHeaders: { token }, transports: ["websocket"] });
  socket.on("topics", (topics) => heard.push(topics));
  await expect.poll(() => socket.connected).toBe(true);
  async function expectCallShown(loket) {
    await call(first, "POST antrean/loket", {});
    heard.length = 0;
    const { data } = await call(first, "POST antrean/loket/panggil", { loket });
    await expect(page.getByText(data.no_antrean).first()).toBeVisible({ timeout: 25_000 });
  }
  const wasToldByName = () => heard.some((topics) => topics !== null);

  await expectCallShown(1);
  await expect.poll(wasToldByName).toBe(true);

  await shared.killRedis();
  await expectCallShown(2);
  // A reload that was already due may show the call before the first poll.
  await expect.poll(() => heard).toContain(null);
  expect(wasToldByName()).toBe(false);
  expect((await call(second, "POST auth/login", FIRST_ADMIN)).status).toBe(200);

  await shared.restartRedis();
  await expect(async () => {
    heard.length = 0;
    await call(first, "POST antrean/loket", {});
    await expect.poll(wasToldByName, { timeout: 1000 }).toBe(true);
  }).toPass();
  socket.close();
});

test("a plugin toggle, a role change and a logout on one server hold on the other", async () => {
  await call(first, "PUT plugins/antrean", { enabled: false });
  expect((await call(second, "GET antrean/loket")).status).toBe(403);
  await call(second, "PUT plugins/antrean", { enabled: true });
  expect((await call(first, "GET antrean/loket")).status).toBe(200);

  const post = async (path, fields) => {
    const reply = await fetch(first.url + path, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "x-nadi-action": "1" },
      body: new URLSearchParams(fields),
    });
    expect(await reply.json()).toMatchObject({ ok: true });
  };
  const {
    rows: [role],
  } = await shared.owner.query("select id from role where kode = 'pendaftaran'");
  await post("/admin/setting/pengguna", {
    _intent: "invite",
    nama: "Loket",
    login: "loket",
    role_ids: role.id,
  });
  // As the clinic, or the checks would name the row.
  await shared.owner.query(
    "select set_config('app.klinik', klinik_id::text, false) from role where id = $1",
    [role.id],
  );
  await shared.owner.query(
    "update users set password_hash = (select password_hash from users where login = $1) where login = 'loket'",
    [FIRST_ADMIN.email],
  );
  const { token: desk } = await call(second, "POST auth/login", { ...FIRST_ADMIN, email: "loket" });
  expect((await call(second, "GET antrean/loket", undefined, desk)).status).toBe(200);
  await post("/admin/setting/role", { _intent: "setPermission", id: role.id, permission: "antrean.loket" });
  expect((await call(second, "GET antrean/loket", undefined, desk)).status).toBe(403);

  const socket = io(second.url, { extraHeaders: { token: desk }, transports: ["websocket"] });
  await expect.poll(() => socket.connected).toBe(true);
  await call(first, "POST auth/logout", {}, desk);
  await expect.poll(() => socket.connected).toBe(false);
  expect((await call(second, "GET pasien", undefined, desk)).status).toBe(401);
});

test("ten wrong passwords, dealt over both servers, use up the limit on both", async () => {
  for (const server of [first, second]) await expect.poll(() => metric(server, "nadi_redis_up")).toBe(1);
  const statuses = [];
  for (let tries = 0; tries < 12; tries++) {
    const server = tries % 2 ? first : second;
    statuses.push((await call(server, "POST auth/login", { email: "nobody", password: "salah" })).status);
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429, 429]);
});

test("the worker makes an export that either server hands out", async () => {
  await call(first, "POST pasien", { nama: "Dua Server", tgl_lahir: "1990-05-17", jenis_kelamin: "L" });
  const { pool_id } = await call(first, "POST export/laporan/pasien", { format: "csv" });
  const job = async () => (await call(second, `GET jobs/${pool_id}`)).data;
  await expect.poll(job).toMatchObject({ status: "done" });

  const file = await fetch(new URL((await job()).url, second.url), { headers: { token } });
  expect(await file.text()).toContain("Dua Server");
});

test("a daily job that was missed runs once for each tenant, though two workers start together", async () => {
  expect(await worker.stop()).toBe(0);
  await shared.owner.query(
    "update graphile_worker._private_known_crontabs set known_since = now() - interval '3 days', last_execution = null",
  );
  const workers = await Promise.all([start("worker"), start("worker")]);
  const runs = async () => {
    const counts = workers.map((each) => metric(each, 'nadi_jobs_total{name="platform.forgetOldKeys"'));
    return (await Promise.all(counts)).reduce((sum, count) => sum + count);
  };
  const queued = async () =>
    (await shared.owner.query("select from graphile_worker.jobs where run_at <= now()")).rowCount;

  await expect.poll(runs).toBeGreaterThan(0);
  await expect.poll(queued, { timeout: 60_000 }).toBe(0);
  // Once for the clinic, and once for the operator's own tenant.
  expect(await runs()).toBe(2);
  const { rows: backups } = await shared.owner.query("select * from backup");
  expect(backups).toMatchObject([{ kind: "daily", succeeded: true, missing_files: 0 }]);
  expect(await shared.bucket.has(backups[0].name)).toBe(true);
});

test("a process with another secret is refused", async () => {
  const { exited, output } = await launchAs("web", { APP_SECRET: "another-secret-".repeat(3) });

  expect(await exited).toBe(1);
  expect(output.stderr).toContain("This database is used with another secret");
});

test("metrics need their token, and a request is logged by its id without its address", async () => {
  expect((await fetch(`${first.url}/metrics`)).status).toBe(401);
  const { headers } = await call(first, "GET pasien?filter=Rahasia");
  const requestId = headers["x-request-id"];
  // Caddy keeps an idle connection for two minutes.
  expect(Number(/timeout=(\d+)/.exec(headers["keep-alive"])[1])).toBeGreaterThan(120);

  await expect.poll(() => first.output.stdout).toContain(requestId);
  const line = first.output.stdout.split("\n").find((each) => each.includes(requestId));
  expect(JSON.parse(line)).toMatchObject({ route: "/api/pasien", method: "GET", status: 200 });
  expect(first.output.stdout).not.toContain("Rahasia");
  expect(await metric(first, 'nadi_request_seconds_count{method="GET",route="/api/pasien"')).toBe(1);
});

test("a server that is told to stop first finishes the save that it is in", async () => {
  // A scheduled job could wait on the same lock.
  await Promise.all(processes.filter((each) => each !== first && each !== second).map((each) => each.stop()));
  await shared.owner.query("begin; lock table pasien");
  const saving = call(first, "POST pasien", {
    nama: "Terakhir",
    tgl_lahir: "1990-05-17",
    jenis_kelamin: "P",
  });
  await expect
    .poll(async () => (await shared.owner.query("select from pg_locks where not granted")).rowCount)
    .toBe(1);

  const stopped = first.stop();
  await expect
    .poll(() =>
      fetch(`${first.url}/healthz`).then(
        () => "open",
        () => "closed",
      ),
    )
    .toBe("closed");
  await shared.owner.query("commit");

  expect(await saving).toMatchObject({ status: 201, headers: { connection: "close" } });
  expect(await stopped).toBe(0);
  expect((await call(second, "GET checks")).data.filter(({ ok }) => !ok)).toEqual([]);
});
