import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer as createHttpServer, request } from "node:http";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createApiKey } from "@nadi/platform/server";
import { test } from "@nadi/platform/testing";
import { expect, onTestFinished } from "vitest";
import { listAlatStatus, setAlatActive } from "../alat/alat.server";
import { listInbox } from "../alat/inbox.server";
import { anAlat, astmResults } from "../alat/testing";
import { aLabOrder } from "../testing";
import { Bridge } from "./bridge.server";
import { Instrument } from "./testing";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listening(server);
  await once(server.close(), "close");
  return port;
}

function aFolder() {
  const folder = mkdtempSync(join(tmpdir(), "nadi-bridge-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The way from the lab to the server. With `outage` set, it answers that status itself. */
async function aLab(klinik) {
  const key = await klinik.as("admin", (ctx) => createApiKey(ctx, { nama: "Bridge", scope: ["lis.bridge"] }));
  const lab = { outage: 0, folder: aFolder() };
  const port = await listening(
    createHttpServer((req, res) => {
      if (lab.outage) return res.writeHead(lab.outage).end("<html>Masuk ke Wi-Fi</html>");
      const relay = (answer) => answer.pipe(res.writeHead(answer.statusCode));
      req.pipe(request(klinik.server.url + req.url, { method: req.method, headers: req.headers }, relay));
    }),
  );
  lab.start = async (folder = lab.folder) => {
    const bridge = await Bridge.start({
      url: `http://127.0.0.1:${port}`,
      key,
      folder,
      host: "127.0.0.1",
      log() {},
    });
    onTestFinished(() => bridge.stop());
    return bridge;
  };
  lab.waiting = () => readdirSync(join(lab.folder, "messages"));
  return lab;
}

async function potassium(klinik, fields) {
  const port = await freePort();
  const alat = await anAlat(klinik, { port, ...fields });
  await alat.map("K", "K");
  const order = await aLabOrder(klinik, ["K"]);
  return {
    alat,
    port,
    barcode: (await order.item("K")).barcode,
    result: async () => (await order.item("K")).nilai,
  };
}

test("an ASTM analyzer asks for its work, and its result arrives", async ({ klinik }) => {
  const { port, barcode, result } = await potassium(klinik);
  const lab = await aLab(klinik);
  const bridge = await lab.start();
  const instrument = await Instrument.dial(port);

  await instrument.sendAstm(["H|\\^&", `Q|1|^${barcode}`, "L|1"]);
  const [, , order] = await instrument.receiveAstm();
  await instrument.sendAstm(astmResults(barcode, ["K|4.1"]));

  expect(order).toContain(`O|1|${barcode}||^^^K|`);
  await eventually(result).toBe("4,1");
  await eventually(lab.waiting).toEqual([]);
  await bridge.sync();
  expect(await klinik.as("laboran", listAlatStatus)).toMatchObject([{ sambungan: "connected" }]);
});

test("HL7 results outlast an outage and a restart without the server", async ({ klinik }) => {
  const { port, barcode, result } = await potassium(klinik, { preset: "hl7" });
  const lab = await aLab(klinik);
  const header = (type) => `MSH|^~\\&|Uji||||20260301080000||${type}|9|P|2.3.1`;
  await (await lab.start()).stop();
  lab.outage = 503;
  const bridge = await lab.start();
  const instrument = await Instrument.dial(port);

  expect(await instrument.sendHl7([header("ORU^R01"), `OBR|1||${barcode}`, "OBX|1|NM|K||4.1"])).toContain(
    "MSA|AA|9",
  );
  expect(await instrument.sendHl7([header("ORM^O01"), `ORC|RF||${barcode}`])).toContain("MSA|AE|9");
  await bridge.stop();
  lab.outage = 200;
  await (await lab.start()).stop();
  expect([lab.waiting().length, await result()]).toEqual([2, null]);
  lab.outage = 0;
  await lab.start();

  await eventually(lab.waiting).toEqual([]);
  expect(await result()).toBe("4,1");
});

test("a message near the size limit reaches the server", async ({ klinik }) => {
  const { port, barcode, result } = await potassium(klinik, { preset: "hl7" });
  await (await aLab(klinik)).start();
  const image = `OBX|2|ED|IMG||^Image^BMP^Base64^${"A".repeat(1_999_000)}`;
  const lines = ["MSH|^~\\&|||||||ORU^R01|9|P|2.3.1", `OBR|1||${barcode}`, "OBX|1|NM|K||4.1", image];

  await (await Instrument.dial(port)).sendHl7(lines);

  await eventually(result).toBe("4,1");
});

test("frames that were acknowledged survive a power cut", async ({ klinik }) => {
  const { port, barcode } = await potassium(klinik);
  const lab = await aLab(klinik);
  const bridge = await lab.start();
  await (
    await Instrument.dial(port)
  ).sendAstm(astmResults(barcode, ["K|4.1"]).slice(0, -1), { isFinished: false });

  const disk = aFolder();
  cpSync(lab.folder, disk, { recursive: true });
  await bridge.stop();
  await lab.start(disk);

  const inbox = async () => (await klinik.as("laboran", (ctx) => listInbox(ctx, {}))).data;
  await eventually(inbox).toMatchObject([{ sampel: barcode, sebab: "terputus", ringkasan: "K 4.1" }]);
});

test("the bridge dials an analyzer that listens, reports a taken port, and follows the settings", async ({
  klinik,
}) => {
  const analyzer = createServer();
  const port = await listening(analyzer);
  const { alat, barcode, result } = await potassium(klinik, { host: "127.0.0.1", port });
  await anAlat(klinik, { nama: "Berebut port", port });
  const dialled = once(analyzer, "connection");
  const bridge = await (await aLab(klinik)).start();
  const [socket] = await dialled;
  const instrument = new Instrument(socket);

  await instrument.sendAstm(astmResults(barcode, ["K|4.1"]));
  await eventually(result).toBe("4,1");
  await klinik.as("admin", (ctx) => setAlatActive(ctx, alat.id, false));
  await bridge.sync();

  await expect(instrument.exchange("", /./s)).rejects.toThrow("hung up");
  expect(await klinik.as("laboran", listAlatStatus)).toMatchObject([
    { sambungan: "failing", masalah: expect.stringContaining("EADDRINUSE") },
    { sambungan: "off" },
  ]);
});
