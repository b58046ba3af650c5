import type { Browser, Page } from "puppeteer-core";
import { Refusal } from "../errors/refusal";
import { PAPERS, type Geometry, type Paper } from "./papers";

const TABS = 2;
const MAX_WAITING = 50;
const TIMEOUT_MS = 60_000;
/** A tab grows with use, so it is replaced now and then. */
const USES_PER_TAB = 200;
const PIXELS_PER_MM = 96 / 25.4;
/** PDF pages end at 200 inches; a longer roll continues on a second page. */
const LONGEST_ROLL_MM = 5000;

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--font-render-hinting=none",
];

interface Tab {
  page: Page;
  uses: number;
}

/** Turns HTML into PDF on one Chromium, which starts with the first document and then stays warm. */
export class Printer {
  private browser?: Promise<Browser>;
  private readonly idle: Tab[] = [];
  private readonly waiting: (() => void)[] = [];
  private working = 0;
  private closed = false;

  constructor(private readonly executablePath: string) {}

  async pdf(html: string, paper: Paper): Promise<Uint8Array> {
    await this.takeTurn();
    try {
      return await this.render(html, PAPERS[paper]);
    } catch (error) {
      if (error instanceof Error && error.name === "TimeoutError") throw error;
      // A tab or the browser may have died while it was idle.
      await Promise.allSettled(this.idle.splice(0).map(({ page }) => page.close()));
      return await this.render(html, PAPERS[paper]);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.working--;
    }
  }

  async processId(): Promise<number | undefined> {
    return (await this.browser)?.process()?.pid;
  }

  async close(): Promise<void> {
    this.closed = true;
    const browser = await this.browser?.catch(() => undefined);
    await browser?.close();
  }

  private async takeTurn(): Promise<void> {
    if (this.working < TABS) this.working++;
    else if (this.waiting.length < MAX_WAITING) await new Promise<void>((go) => this.waiting.push(go));
    else throw new Refusal(429, "Terlalu banyak dokumen sedang dibuat. Coba lagi sebentar lagi.");
  }

  private async render(html: string, geometry: Geometry): Promise<Uint8Array> {
    const tab = this.idle.pop() ?? (await this.openTab());
    let isReusable = false;
    try {
      const pdf = await print(tab.page, html, geometry);
      isReusable = ++tab.uses < USES_PER_TAB;
      return pdf;
    } finally {
      if (isReusable) this.idle.push(tab);
      else tab.page.close().catch(() => undefined);
    }
  }

  private async openTab(): Promise<Tab> {
    const page = await (await this.connect()).newPage();
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.setJavaScriptEnabled(false);
    await page.emulateMediaType("print");
    return { page, uses: 0 };
  }

  private connect(): Promise<Browser> {
    if (this.closed) throw new Error("The printer is closed.");
    const forget = () => {
      this.browser = undefined;
      this.idle.length = 0;
    };
    if (!this.browser) {
      this.browser = launch(this.executablePath);
      this.browser.then((browser) => browser.once("disconnected", forget), forget);
    }
    return this.browser;
  }
}

async function launch(executablePath: string): Promise<Browser> {
  const puppeteer = await import("puppeteer-core");
  return puppeteer.launch({
    executablePath,
    // Chromium will not start its sandbox as root.
    args: process.getuid?.() === 0 ? [...FLAGS, "--no-sandbox"] : FLAGS,
    // A pipe opens no debugging port, and ends Chromium if we are killed.
    pipe: true,
    protocolTimeout: TIMEOUT_MS,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}

async function print(page: Page, html: string, geometry: Geometry): Promise<Uint8Array> {
  await page.setContent(html);
  // `document.fonts.ready` would wait for a tab in the background to be shown.
  const pixels = await page.evaluate(async () => {
    await Promise.all(Array.from(document.fonts, (font) => font.load()));
    return document.body.getBoundingClientRect().height;
  });
  const options = { waitForFonts: false, printBackground: true, tagged: false };
  if (geometry.kind !== "roll") return page.pdf({ ...options, preferCSSPageSize: true });
  const height = Math.min(Math.ceil(pixels / PIXELS_PER_MM) + 1, LONGEST_ROLL_MM);
  return page.pdf({ ...options, width: `${geometry.width}mm`, height: `${height}mm` });
}
