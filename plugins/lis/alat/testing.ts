import { randomUUID } from "node:crypto";
import type { TestKlinik } from "@nadi/platform/testing";
import { withStarter } from "../testing";
import { createAlat } from "./alat.server";
import { saveKode } from "./inbox.server";
import { receivePesan } from "./pesan.server";
import type { AlatForm, KodeForm } from "./schema";

export interface TestAlat {
  id: string;
  /** Maps the analyzer's code to the starter catalogue's test. */
  map(kode: string, tes: string, more?: Partial<KodeForm>): Promise<string>;
  /** One message, as the bridge would deliver it. Gives the replies. */
  send(lines: string[], options?: { at?: Date; id?: string }): Promise<string[]>;
}

export async function tesId(klinik: TestKlinik, kode: string): Promise<string> {
  await withStarter(klinik);
  const [id = ""] = await klinik.as("admin", (ctx) =>
    ctx.db("lab_tes").where({ kode }).pluck<string[]>("id"),
  );
  return id;
}

export async function anAlat(klinik: TestKlinik, fields: Partial<AlatForm> = {}): Promise<TestAlat> {
  await withStarter(klinik);
  const input: AlatForm = { nama: "Alat uji", preset: "astm", host: null, port: 5100, ...fields };
  const alat_id = await klinik.as("admin", (ctx) => createAlat(ctx, input));
  return {
    id: alat_id,
    async map(kode, tes, more) {
      const mapping = {
        alat_id,
        kode,
        tes_id: await tesId(klinik, tes),
        satuan: null,
        faktor: "1",
        terjemahan: null,
      };
      return klinik.as("laboran", (ctx) => saveKode(ctx, { ...mapping, ...more }));
    },
    send: (lines, { at, id = randomUUID() } = {}) =>
      klinik.as("admin", (ctx) =>
        receivePesan(ctx, {
          id,
          alat_id,
          diterima_at: (at ?? ctx.now()).toISOString(),
          dikirim_at: ctx.now().toISOString(),
          isi: Buffer.from(`${lines.join("\r")}\r`).toString("base64"),
          menunggu: true,
        }),
      ),
  };
}

/** An ASTM result message. Each result is `code|value|unit`, and may go on to R-7, the flag. */
export function astmResults(
  sample: string,
  results: string[],
  { control = false, time = "20260301080000" } = {},
): string[] {
  const order = `O|1|${sample}|||||||||${control ? "Q" : "N"}|||||||||||${time}`;
  return [
    "H|\\^&|||Uji",
    "P|1",
    order,
    ...results.map((result, index) => `R|${index + 1}|^^^${result}`),
    "L|1|N",
  ];
}
