import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { createApp } from "./app.server";
import { runtime } from "./runtime.server";

async function serving(handle) {
  const server = createServer(createApp({ handle }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const [info, error] = ["info", "error"].map((level) => vi.spyOn(runtime().log, level).mockReturnValue());
  onTestFinished(() => {
    [info, error].forEach((spy) => spy.mockRestore());
    server.close();
  });
  const logged = (spy) => spy.mock.calls.map(([fields]) => fields);
  return {
    url: `http://127.0.0.1:${server.address().port}/api/pasien`,
    requests: () => logged(info),
    faults: () => logged(error),
  };
}

test("a failure before any handler has one id: in the message, the header and both log lines", async () => {
  const { url, requests, faults } = await serving(() => Promise.reject(new Error("No database.")));

  const reply = await fetch(url);

  const id = reply.headers.get("x-request-id");
  expect((await reply.json()).message).toContain(`kode ${id}`);
  expect(faults()).toMatchObject([{ id }]);
  await expect.poll(requests).toMatchObject([{ id, status: 500 }]);
});

test("a write that is refused for its origin is logged, since a wrongly set proxy causes that", async () => {
  const { url, requests } = await serving(async (_req, res) => res.end());

  const reply = await fetch(url, { method: "POST", headers: { origin: "https://lain.test" } });

  await expect.poll(requests).toMatchObject([{ id: reply.headers.get("x-request-id"), status: 403 }]);
});

test("a request whose sender gave up is logged too", async () => {
  const sender = new AbortController();
  const { url, requests } = await serving(async () => sender.abort());

  await expect(fetch(url, { signal: sender.signal })).rejects.toThrow();

  await expect.poll(requests).toMatchObject([{ status: 499 }]);
});
