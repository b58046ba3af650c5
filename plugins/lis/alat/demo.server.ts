/** Two analyzers in the sample clinics, with their controls. Their messages take the bridge's way in. */
import { addDays, Big } from "@nadi/platform/format";
import type { Context, Demo } from "@nadi/platform/server";
import { v7 as uuidv7 } from "uuid";
import { kontrolList, listMeasuredTests } from "../qc/kontrol.server";
import { createAlat, listAlat } from "./alat.server";
import { saveKode } from "./inbox.server";
import { receivePesan } from "./pesan.server";
import type { PresetId } from "./presets";

/** The analyzer's code, the catalogue's, the unit, and the control's mean and SD. */
type Channel = [kode: string, tes: string, satuan: string, mean: number, sd: number];

interface DemoAlat {
  nama: string;
  preset: PresetId;
  port: number;
  kontrol: string;
  lot: string;
  channels: Channel[];
  order: (sample: string) => string;
  result: (kode: string) => string;
}

export const HEMATOLOGY: DemoAlat = {
  nama: "Hematologi XP-100",
  preset: "sysmex-xp",
  port: 4140,
  kontrol: "Kontrol darah normal",
  lot: "QC-6114",
  channels: [
    ["HGB", "HGB", "g/dL", 13.2, 0.2],
    ["PLT", "PLT", "10*3/uL", 230, 10],
  ],
  order: (sample) => `O|1||^^${sample.padStart(15)}^B`,
  result: (kode) => `^^^^${kode}^1`,
};

const CHEMISTRY: DemoAlat = {
  nama: "Kimia c111",
  preset: "cobas-c111",
  port: 4141,
  kontrol: "Serum kontrol normal",
  lot: "SK-2207",
  channels: [
    ["767", "GDS", "mg/dL", 102, 3],
    ["220", "GGT", "U/L", 48, 2],
  ],
  order: (sample) => `O|1||${sample}^^1`,
  result: (kode) => `^^^${kode}`,
};

export type Values = [kode: string, nilai: string, satuan: string][];

export async function sendResults(
  ctx: Context,
  analyzer: DemoAlat,
  sample: string,
  values: Values,
): Promise<void> {
  const alat = (await listAlat(ctx)).find(({ nama }) => nama === analyzer.nama);
  if (!alat) return;
  const now = ctx.now().toISOString();
  const results = values.map(
    ([kode, nilai, satuan], at) => `R|${at + 1}|${analyzer.result(kode)}|${nilai}|${satuan}`,
  );
  const lines = [`H|\\^&|||${alat.nama}`, "P|1", analyzer.order(sample), ...results, "L|1|N", ""];
  const isi = Buffer.from(lines.join("\r")).toString("base64");
  await receivePesan(ctx, {
    id: uuidv7(),
    alat_id: alat.id,
    diterima_at: now,
    dikirim_at: now,
    isi,
    menunggu: false,
  });
}

export async function setUpAnalyzers(ctx: Context): Promise<void> {
  const tests = await listMeasuredTests(ctx);
  const idOf = (kode: string): string => tests.find((tes) => tes.kode === kode)?.id ?? "";
  for (const { nama, preset, port, kontrol, lot, channels } of [HEMATOLOGY, CHEMISTRY]) {
    const alat_id = await createAlat(ctx, { nama, preset, port, host: null });
    for (const [kode, tes, satuan] of channels)
      await saveKode(ctx, { alat_id, kode, tes_id: idOf(tes), satuan, faktor: "1", terjemahan: null });
    await kontrolList.create(ctx, {
      alat_id,
      nama: kontrol,
      nomor_lot: lot,
      level: 1,
      kode: null,
      kedaluwarsa: addDays(ctx.today(), 500),
      target: channels.map(([, tes, , mean, sd]) => ({
        tes_id: idOf(tes),
        mean: String(mean),
        sd: String(sd),
      })),
    });
  }
}

/** Sides alternate, so that no rule fires by chance. Today's gamma GT fails, and two things reach the inbox. */
export function runControls(demo: Demo): Promise<void> {
  const side = Number(demo.date.slice(-2)) % 2 ? 1 : -1;
  return demo.as("admin", async (ctx) => {
    for (const analyzer of [HEMATOLOGY, CHEMISTRY]) {
      const values: Values = analyzer.channels.map(([kode, tes, satuan, mean, sd]) => {
        const score = demo.isToday && tes === "GGT" ? 3.5 : (side * demo.random.int(0, 18)) / 10;
        return [kode, new Big(sd).times(score).plus(mean).round(1).toFixed(), satuan];
      });
      await sendResults(
        ctx,
        analyzer,
        analyzer.lot,
        demo.isToday && analyzer === CHEMISTRY ? [...values, ["413", "4.1", "g/dL"]] : values,
      );
    }
    if (demo.isToday)
      await sendResults(ctx, HEMATOLOGY, "27", [
        ["HGB", "11.9", "g/dL"],
        ["PLT", "301", "10*3/uL"],
      ]);
  });
}
