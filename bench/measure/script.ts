import { gzipSync } from "node:zlib";
import { chromium, type Response } from "@playwright/test";
import { findChromium } from "../../scripts/programs.js";
import { PASSWORD } from "../clinic/desk";

export interface Script {
  files: number;
  gzipKb: number;
  isCachedForGood: boolean;
}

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
export async function measureScripts(url: string): Promise<Record<string, Script>> {
  const pages = [
    ["Home, as admin", "admin", "/page/dashboard"],
    ["Home, as clerk", "pendaftaran", "/page/dashboard"],
    ["Registration", "pendaftaran", "/admin/pelayanan/pendaftaran"],
  ] as const;
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH || findChromium() });
  try {
    const scripts: Record<string, Script> = {};
    for (const [name, role, path] of pages) {
      const page = await browser.newPage();
      const data = { email: `${role}@melati.test`, password: PASSWORD };
      const { token } = (await (await page.request.post(`${url}/api/auth/login`, { data })).json()) as {
        token: string;
      };
      await page.setExtraHTTPHeaders({ token });
      const responses: Response[] = [];
      page.on("response", (response) => response.url().endsWith(".js") && responses.push(response));
      await page.goto(url + path, { waitUntil: "networkidle" });
      await page.waitForSelector("html[data-hydrated]");
      scripts[name] = await weigh(responses);
    }
    return scripts;
  } finally {
    await browser.close();
  }
}
