import { aKunjungan } from "@nadi/kunjungan/testing";
import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import type { TestKlinik } from "@nadi/platform/testing";
import { recordResult } from "./hasil/record.server";
import { releaseResults } from "./hasil/release.server";
import { validateResults, verifyResults } from "./hasil/sign.server";
import { listOrderable } from "./katalog/query.server";
import { installStarter } from "./katalog/starter.server";
import { placeOrder, type NewOrder } from "./order/order.server";
import { idsOf, itemQuery } from "./order/query.server";
import type { Item, Order } from "./order/types";
import { receiveSampel } from "./sampel/sampel.server";

const stocked = new WeakSet<TestKlinik>();

/** Gives the clinic the starter catalogue, once. */
export async function withStarter(klinik: TestKlinik): Promise<void> {
  if (stocked.has(klinik)) return;
  stocked.add(klinik);
  await klinik.as("admin", installStarter);
}

/** Each step takes test codes, or else works on every test that is ready for it. */
export interface TestOrder {
  order: Order;
  visit: KunjunganSummary;
  items(): Promise<Item[]>;
  item(kode: string): Promise<Item>;
  receive(): Promise<void>;
  /** Values by test code, as an analyst types them. */
  enter(values: Record<string, string>): Promise<void>;
  validate(...codes: string[]): Promise<void>;
  verify(...codes: string[]): Promise<void>;
  release(...codes: string[]): Promise<void>;
  /** From the values to their release. */
  finish(values: Record<string, string>): Promise<void>;
}

/** An order by the doctor, for panels and tests of the starter catalogue by code: `["DL", "CREA"]`. */
export async function aLabOrder(
  klinik: TestKlinik,
  codes: string[],
  { visit: given, ...fields }: Partial<NewOrder> & { visit?: KunjunganSummary } = {},
): Promise<TestOrder> {
  await withStarter(klinik);
  const visit = given ?? (await aKunjungan(klinik));
  const order = await klinik.as("dokter", async (ctx) => {
    const katalog_ids = idsOf((await listOrderable(ctx)).filter(({ kode }) => codes.includes(kode)));
    return placeOrder(ctx, { kunjungan_id: visit.id, katalog_ids, ...fields });
  });
  return stepsOf(klinik, order, visit);
}

export function stepsOf(klinik: TestKlinik, order: Order, visit: KunjunganSummary): TestOrder {
  const items = (): Promise<Item[]> =>
    klinik.as("laboran", async (ctx) => itemQuery(ctx).where({ order_id: order.id }));
  const ready = async (status: string, wanted: string[]): Promise<Item[]> =>
    (await items()).filter((item) =>
      wanted.length > 0 ? wanted.includes(item.kode) : item.status === status,
    );
  const steps: TestOrder = {
    order,
    visit,
    items,
    async item(kode) {
      const [item] = await ready("", [kode]);
      if (!item) throw new Error(`${kode} was not ordered.`);
      return item;
    },
    async receive() {
      const tubes = (await ready("ordered", [])).map(({ sampel_id }) => sampel_id);
      await klinik.as("laboran", (ctx) => receiveSampel(ctx, tubes));
    },
    async enter(values) {
      for (const [kode, nilai] of Object.entries(values)) {
        const { id } = await steps.item(kode);
        const outcome = await klinik.as("laboran", (ctx) => recordResult(ctx, id, { nilai }));
        if (!outcome.ok) throw new Error(outcome.message);
      }
    },
    async validate(...wanted) {
      const hasil = await ready("resulted", wanted);
      await klinik.as("laboran", (ctx) => validateResults(ctx, { hasil }));
    },
    async verify(...wanted) {
      const hasil = await ready("validated", wanted);
      await klinik.as("dokter", (ctx) => verifyResults(ctx, hasil));
    },
    async release(...wanted) {
      const ids = idsOf(await ready("verified", wanted));
      await klinik.as("dokter", (ctx) => releaseResults(ctx, ids));
    },
    async finish(values) {
      await steps.enter(values);
      await steps.validate();
      await steps.verify();
      await steps.release();
    },
  };
  return steps;
}
