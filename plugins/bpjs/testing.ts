import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { registerKunjungan } from "@nadi/kunjungan/contract.server";
import { aDokter, aJadwal, aPenjamin, aPoli } from "@nadi/master/testing";
import { aPasien } from "@nadi/pasien/testing";
import type { Courier, Delivery } from "@nadi/platform/server";
import { openSimulator, type TestKlinik } from "@nadi/platform/testing";
import { recordVitals } from "@nadi/rekam-medis/contract.server";
import { signVisit } from "@nadi/rekam-medis/testing";
import type { Layanan } from "./client/services";
import { saveExtras } from "./pcare/form/extras.server";
import { saveMapping } from "./pemetaan/pemetaan.server";
import { bpjsPenjaminId } from "./peserta/penjamin.server";
import { loadCase } from "./sep/case.server";
import { BLANK_SEP, type SepForm } from "./sep/schema";
import { saveSep } from "./sep/sep.server";
import { connectToSimulator } from "./simulator/connect.server";
import { bpjsSimulator } from "./simulator/simulator.server";
import { emptyFacility, type Facility, type State } from "./simulator/state";

export const PPK = "9999U001";
const READINGS = {
  sistolik: 120,
  diastolik: 80,
  nadi: 78,
  napas: 18,
  suhu: 36.6,
  berat_badan: 61.5,
  tinggi_badan: 160,
  lingkar_perut: 82,
};

let made = 0;
export const aCard = (prefix = "0009990"): string => prefix + String(++made).padStart(6, "0");

export async function drain(klinik: TestKlinik): Promise<void> {
  for (let round = 0; round < 20; round++) if ((await klinik.runDeliveries()) === 0) return;
  throw new Error("Deliveries are still pending.");
}

export interface Connected {
  simulator: Awaited<ReturnType<typeof openSimulator<State>>>;
  /** What the simulator holds for the clinic. */
  held: Facility;
  place: { poli_id: string; dokter_id: string; penjamin_id: string };
  map: (jenis: string, id: string, kode: string, tarif_klaim?: number) => Promise<void>;
  aMemberVisit: (no_bpjs?: string) => Promise<KunjunganSummary>;
  /** Takes the readings, answers PCare's questions, and signs. */
  examine: (kunjunganId: string, note?: Parameters<typeof signVisit>[2]) => Promise<void>;
  deliveryOf: (subject: string, name?: string) => Promise<Delivery | undefined>;
}

/** A clinic connected to a simulator of its own, with one poli (001) and one doctor (100001) mapped. */
export async function connect(
  klinik: TestKlinik,
  services: Layanan[] = ["pcare"],
  seconds?: string,
): Promise<Connected> {
  const simulator = await openSimulator(bpjsSimulator);
  const held = (simulator.state.facilities[PPK] = emptyFacility());
  const poli_id = (await aPoli(klinik, { nama: "Poli Umum" })).id;
  const dokter_id = (
    await aDokter(klinik, { nama: "dr. Andika Pratama", user_id: klinik.userIds.dokter, poli_ids: [poli_id] })
  ).id;
  await aJadwal(klinik, { dokter_id, poli_id, kuota: 3 });
  const penjamin_id =
    (await klinik.as("admin", bpjsPenjaminId)) ?? (await aPenjamin(klinik, { jenis: "bpjs" })).id;
  const place = { poli_id, dokter_id, penjamin_id };
  const map: Connected["map"] = (jenis, id, kode, tarif_klaim) =>
    klinik.as("admin", (ctx) => saveMapping(ctx, jenis, [{ id, kode, nama: kode, tarif_klaim }]));
  await map("pcare.poli", poli_id, "001");
  await map("pcare.dokter", dokter_id, "100001");
  await klinik.as("admin", (ctx) =>
    connectToSimulator(ctx, { url: simulator.url, ppk: PPK, services, mulai: "2020-01-01", seconds }),
  );
  return {
    ...{ simulator, held, place, map },
    async aMemberVisit(no_bpjs = aCard()) {
      const pasien_id = (await aPasien(klinik, { no_bpjs })).id;
      return klinik.as("pendaftaran", (ctx) => registerKunjungan(ctx, { ...place, pasien_id }));
    },
    async examine(kunjunganId, note) {
      await klinik.as("perawat", async (ctx) => {
        await recordVitals(ctx, kunjunganId, READINGS);
        await saveExtras(ctx, kunjunganId, { kesadaran: "01", prognosa: "02" });
      });
      await signVisit(klinik, kunjunganId, note);
    },
    deliveryOf: (subject, name = "bpjs.pcare") =>
      klinik.as("admin", async (ctx) =>
        ctx.db("outbox").where({ name, subject }).first<Delivery | undefined>(),
      ),
  };
}

export interface Hospital extends Connected {
  today: string;
  /** An SEP on the member's referral, as the desk would make it. */
  issue: (kunjunganId: string, change?: Partial<SepForm>) => Promise<Delivery | undefined>;
  by: (role: Parameters<TestKlinik["as"]>[0]) => Courier;
}

/** A hospital whose one poli is INT. */
export async function connectHospital(klinik: TestKlinik, more: Layanan[] = []): Promise<Hospital> {
  const connected = await connect(klinik, ["vclaim", ...more]);
  await connected.map("vclaim.poli", connected.place.poli_id, "INT");
  await connected.map("vclaim.dokter", connected.place.dokter_id, "100001");
  const today = await klinik.as("admin", (ctx) => Promise.resolve(ctx.today()));
  const by: Hospital["by"] = (role) => ({ transact: (work) => klinik.as(role, work) });
  return {
    ...connected,
    today,
    by,
    async issue(kunjunganId, change) {
      const { kartu } = await klinik.as("admin", (ctx) => loadCase(ctx, kunjunganId));
      const referral = { no_rujukan: `INT${kartu}P01`, tgl_rujukan: today, ppk_rujukan: "9999U999" };
      const typed = { dokter_id: connected.place.dokter_id, diagnosa: "I10", telepon: "080000000000" };
      return saveSep(by("pendaftaran"), kunjunganId, { ...BLANK_SEP, ...referral, ...typed, ...change });
    },
  };
}
