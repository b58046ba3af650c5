/** The sample clinics' analyzers, controls, cultures and environmental samples. */
import { dateInZone, daysBetween } from "@nadi/platform/format";
import type { Context, Demo } from "@nadi/platform/server";
import { HEMATOLOGY, runControls, sendResults, setUpAnalyzers, type Values } from "./alat/demo.server";
import { releaseResults } from "./hasil/release.server";
import { validateResults, verifyResults } from "./hasil/sign.server";
import { listOrderable } from "./katalog/query.server";
import { testWater } from "./lingkungan/demo.server";
import { growUrineCulture } from "./mikro/demo.server";
import { placeOrder } from "./order/order.server";
import { idsOf, itemQuery } from "./order/query.server";
import { receiveSampel } from "./sampel/sampel.server";

/** Only the last days have any, to keep the demo quick to make. */
const DAYS_OF_CONTROLS = 20;
const DAYS_OF_CULTURES = 3;

const BLOOD_COUNT: Values = [
  ["WBC", "12.4", "10*3/uL"],
  ["RBC", "4.61", "10*6/uL"],
  ["HGB", "13.4", "g/dL"],
  ["HCT", "40.8", "%"],
  ["PLT", "287", "10*3/uL"],
];

/** A urinary infection: the analyzer counts the blood, and today's culture is still growing. */
async function workUpInfection(demo: Demo): Promise<void> {
  const visit = await demo.as("dokter", (ctx) =>
    ctx
      .db("kunjungan_ringkas as k")
      .where({ cabang_id: demo.cabang.id, tanggal: demo.date, poli_nama: "Poli Umum" })
      .whereNot("status", "cancelled")
      .whereRaw("not exists (select from lab_order where kunjungan_id = k.id)")
      .orderBy("waktu")
      .first<{ id: string; waktu: Date } | undefined>("id", "waktu"),
  );
  if (!visit) return;
  const { id: kunjungan_id, waktu } = visit;
  const after = (minutes: number): Date => demo.after(waktu, minutes);
  async function order(ctx: Context): Promise<string> {
    const katalog_ids = idsOf(
      (await listOrderable(ctx)).filter(({ kode }) => ["DR", "KURINE"].includes(kode)),
    );
    const input = { kunjungan_id, katalog_ids, keterangan: "Nyeri berkemih dan demam" };
    const { id } = await placeOrder(ctx, input);
    await receiveSampel(
      ctx,
      (await itemQuery(ctx).where({ order_id: id })).map(({ sampel_id }) => sampel_id),
    );
    return id;
  }
  const order_id = await demo.as("dokter", order, after(15));

  async function measure(ctx: Context): Promise<void> {
    for (const item of await itemQuery(ctx).where({ order_id })) {
      if (item.kode === "HGB") await sendResults(ctx, HEMATOLOGY, item.barcode, BLOOD_COUNT);
      if (item.jenis === "kultur" && !demo.isToday) await growUrineCulture(ctx, demo, item);
    }
    const measured = await itemQuery(ctx).where({ order_id, status: "resulted" });
    await validateResults(ctx, { hasil: measured.map((item) => ({ ...item, tanggapan: "Sesuai klinis" })) });
  }
  await demo.as("laboran", measure, after(30));

  async function release(ctx: Context): Promise<void> {
    const validated = await itemQuery(ctx).where({ order_id, status: "validated" });
    await verifyResults(ctx, validated);
    await releaseResults(ctx, idsOf(validated));
  }
  await demo.as("dokter", release, after(45));
}

export async function setUpMutu(demo: Demo): Promise<void> {
  if (demo.isFirstCabang) await demo.as("admin", setUpAnalyzers);
}

export async function demoMutuDay(demo: Demo): Promise<void> {
  if (!demo.isFirstCabang) return;
  const daysAgo = daysBetween(demo.date, dateInZone(new Date(), demo.cabang.zona));
  if (daysAgo < DAYS_OF_CONTROLS) await runControls(demo);
  if (daysAgo < DAYS_OF_CULTURES) await workUpInfection(demo);
  if (demo.isToday) await testWater(demo);
}
