import { gzipSync } from "node:zlib";
import { chromium, type Browser, type Response } from "@playwright/test";
import { findChromium } from "../../scripts/programs.js";
import { dataOf, Desk, send } from "../clinic/desk";

export interface Script {
  files: number;
  gzipKb: number;
  isCachedForGood: boolean;
}

const HOME = "/page/dashboard";

const listPlugins = async (admin: Desk): Promise<{ id: string; enabled: boolean }[]> =>
  dataOf(await admin.get("/api/plugins"));

async function weigh(responses: Response[]): Promise<Script> {
  let bytes = 0;
  for (const response of responses) bytes += gzipSync(await response.body()).length;
  const isCachedForGood = responses.every((response) => {
    const headers = response.headers();
    const isCompressed = "content-encoding" in headers || Number(headers["content-length"]) < 1024;
    return isCompressed && /immutable/.test(headers["cache-control"] ?? "");
  });
  return { files: responses.length, gzipKb: bytes / 1024, isCachedForGood };
}

/** Every script that a browser with an empty cache asks for, until the page is live. */
async function measurePage(browser: Browser, { url, token }: Desk, path: string): Promise<Script> {
  const page = await browser.newPage({ extraHTTPHeaders: { token } });
  const responses: Response[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && responses.push(response));
  const reply = await page.goto(url + path, { waitUntil: "networkidle" });
  if (!reply?.ok() || page.url() !== url + path) throw new Error(`${path} did not open.`);
  await page.waitForSelector("html[data-hydrated]");
  const script = await weigh(responses);
  await page.close();
  return script;
}

/** Leaves just the wanted plugins on. The server lists each after those that it requires. */
async function switchPlugins(admin: Desk, isWanted: (id: string) => boolean): Promise<void> {
  const plugins = await listPlugins(admin);
  const changes = [
    ...plugins.filter(({ id, enabled }) => enabled && !isWanted(id)).reverse(),
    ...plugins.filter(({ id, enabled }) => !enabled && isWanted(id)),
  ];
  for (const { id, enabled } of changes) {
    const reply = await send(`${admin.url}/api/plugins/${id}`, {
      method: "PUT",
      headers: { token: admin.token, "content-type": "application/json" },
      body: JSON.stringify({ enabled: !enabled }),
    });
    if (reply.status !== 200) throw new Error(`${id} could not be switched: ${reply.text()}`);
  }
}

/** The home has a widget from each of many plugins. The profile has the shell and nothing of theirs. */
async function comparePlugins(browser: Browser, admin: Desk): Promise<Record<string, Script>> {
  const before = (await listPlugins(admin)).filter(({ enabled }) => enabled).map(({ id }) => id);
  const cases = { "all plugins": () => true, "one plugin": (id: string) => id === "master" };
  const scripts: Record<string, Script> = {};
  try {
    for (const [name, isWanted] of Object.entries(cases)) {
      await switchPlugins(admin, isWanted);
      scripts[`Profile, with ${name}`] = await measurePage(browser, admin, "/user/profile");
      scripts[`Home, with ${name}`] = await measurePage(browser, admin, HOME);
    }
  } finally {
    await switchPlugins(admin, (id) => before.includes(id));
  }
  return scripts;
}

export async function measureScripts(url: string): Promise<Record<string, Script>> {
  const admin = await Desk.logIn(url, "admin@melati.test");
  const clerk = await Desk.logIn(url, "pendaftaran@melati.test");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH || findChromium() });
  try {
    return {
      "Home, as admin": await measurePage(browser, admin, HOME),
      "Home, as clerk": await measurePage(browser, clerk, HOME),
      Registration: await measurePage(browser, clerk, "/admin/pelayanan/pendaftaran"),
      // In the hospital, so that the clinic that is timed next is left as it was.
      ...(await comparePlugins(browser, await Desk.logIn(url, "admin@harapan.test"))),
    };
  } finally {
    await browser.close();
  }
}
