/** What one person waits for: a call to show, a receipt to print, a first page to load. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Clinic } from "../clinic/clinic";
import { dataOf } from "../clinic/desk";
import type { Measured } from "../processes";
import { Display } from "./displays";
import { measureScripts, type Script } from "./script";
import { holding, spreadOf, Stopwatch, type Spread } from "./timing";

export interface Waits {
  call: Spread;
  receipt: Spread;
  scripts: Record<string, Script>;
}

/** The demo's first counter is busy. */
const LOKET = 2;

async function measureCalls({ admin }: Clinic): Promise<Spread> {
  const display = await Display.connect(admin);
  const ms = [];
  try {
    for (let turn = 0; turn < 20; turn++) {
      await admin.post("/api/antrean/loket", {});
      await sleep(400);
      const [started, shown] = [performance.now(), display.nextShown()];
      const { id, no_antrean } = dataOf<{ id: string; no_antrean: string }>(
        await admin.post("/api/antrean/loket/panggil", { loket: LOKET }),
      );
      if (!(await shown).includes(no_antrean)) throw new Error(`The display did not show ${no_antrean}.`);
      ms.push(performance.now() - started);
      await admin.submit("/admin/klinik/panggilan", "finish", { id, loket: LOKET });
    }
  } finally {
    display.close();
  }
  return spreadOf(ms);
}

export async function measureWaits(clinic: Clinic, product: Measured): Promise<Waits> {
  const { kasir } = clinic.team;
  const receipts = dataOf<{ struk_url: string }[]>(await kasir.get("/api/finance/kasir"));
  const printing = new Stopwatch(product, async (turn) =>
    holding("%PDF", await kasir.get(receipts[turn % receipts.length]?.struk_url ?? "")),
  );
  return {
    call: await measureCalls(clinic),
    receipt: (await printing.block(20)).result(),
    scripts: await measureScripts(product.url),
  };
}
