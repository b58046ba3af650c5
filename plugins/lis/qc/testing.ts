import type { TestKlinik } from "@nadi/platform/testing";
import { tesId } from "../alat/testing";
import { kontrolList, listKontrol } from "./kontrol.server";
import { enterRuns } from "./run.server";
import type { KontrolForm } from "./schema";
import type { QcStatus } from "./westgard";

export interface TestKontrol {
  id: string;
  run(nilai: number): Promise<QcStatus | undefined>;
}

/** A lot for one test of the starter catalogue, with mean 100 and SD 2. */
export async function aKontrol(
  klinik: TestKlinik,
  tes: string,
  fields: Partial<KontrolForm> = {},
): Promise<TestKontrol> {
  const target = [{ tes_id: await tesId(klinik, tes), mean: "100", sd: "2" }];
  const lot = {
    nama: "Kontrol uji",
    nomor_lot: "L1",
    level: 1,
    alat_id: null,
    kode: null,
    kedaluwarsa: "2099-01-01",
  };
  const { id } = await klinik.as("laboran", (ctx) => kontrolList.create(ctx, { ...lot, target, ...fields }));
  const target_id =
    (await klinik.as("laboran", listKontrol)).find((each) => each.id === id)?.target[0]?.id ?? "";
  return {
    id,
    run: async (nilai) =>
      (
        await klinik.as("laboran", (ctx) => enterRuns(ctx, { runs: [{ target_id, nilai: String(nilai) }] }))
      )[0],
  };
}
