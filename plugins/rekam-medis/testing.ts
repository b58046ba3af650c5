import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { listZat } from "@nadi/master/contract.server";
import type { TestKlinik } from "@nadi/platform/testing";
import { restrictChart } from "./akses/guard.server";
import { codeAlergi, getAlergi, recordAlergi } from "./alergi/alergi.server";
import { getCatatan } from "./catatan/catatan.server";
import type { CatatanForm } from "./catatan/schema";
import { signCatatan } from "./catatan/signing.server";
import { composeSurat } from "./surat/compose.server";
import { moveCatatan, withdrawCatatan } from "./catatan/undo.server";
import type { TesCepatForm } from "./tes-cepat/schema";
import { recordTesCepat } from "./tes-cepat/tes-cepat.server";

/** A name that is not in the clinic's list of substances is recorded as free text. */
export function recordAllergy(klinik: TestKlinik, pasienId: string, zatName: string): Promise<void> {
  return klinik.as("perawat", async (ctx) => {
    const zat = (await listZat(ctx)).find(({ nama }) => nama.toLowerCase() === zatName.toLowerCase());
    const line = { zat_id: zat?.id ?? null, golongan: null, nama: zatName, reaksi: null };
    await recordAlergi(ctx, pasienId, { alergi: [line], status_alergi: null });
  });
}

/** Replaces the patient's imported free text by a substance. */
export function codeOldAllergy(klinik: TestKlinik, pasienId: string, zatName: string): Promise<void> {
  return klinik.as("dokter", async (ctx) => {
    const old = (await getAlergi(ctx, pasienId)).items.find(({ perlu_kode }) => perlu_kode);
    const zat = (await listZat(ctx)).find(({ nama }) => nama === zatName);
    if (!old || !zat) throw new Error("There is no such allergy or substance.");
    await codeAlergi(ctx, pasienId, old.id, [
      { zat_id: zat.id, golongan: null, nama: zatName, reaksi: null },
    ]);
  });
}

export function recordRapidTest(klinik: TestKlinik, kunjunganId: string, test: TesCepatForm): Promise<void> {
  return klinik.as("perawat", (ctx) => recordTesCepat(ctx, kunjunganId, test));
}

export function aNote(overrides: Partial<CatatanForm> = {}): CatatanForm {
  const note = { subjektif: "Batuk tiga hari", objektif: null, penilaian: null, rencana: null };
  return { ...note, version: 1, diagnosa: [{ kode: "J06.9", nama: null }], ...overrides };
}

/** Signs as `dokter`. It adds a consultation fee only if the clinic has such a tariff. */
export function signVisit(
  klinik: TestKlinik,
  kunjunganId: string,
  overrides: Partial<CatatanForm> = {},
): Promise<void> {
  return klinik.as("dokter", async (ctx) => {
    const { version } = await getCatatan(ctx, kunjunganId);
    await signCatatan(ctx, kunjunganId, aNote({ version, ...overrides }));
  });
}

export function withdrawVisit(klinik: TestKlinik, kunjunganId: string): Promise<void> {
  return klinik.as("dokter", (ctx) => withdrawCatatan(ctx, kunjunganId, "Salah pasien"));
}

export function detachNote(klinik: TestKlinik, kunjunganId: string): Promise<void> {
  return klinik.as("dokter", (ctx) => moveCatatan(ctx, kunjunganId, null, "Tertukar"));
}

/** All the words of a signed visit's summary letter. */
export async function summaryLetterOf(klinik: TestKlinik, visit: KunjunganSummary): Promise<string> {
  return JSON.stringify(
    await klinik.as("dokter", (ctx) => composeSurat(ctx, visit, { jenis: "resume", catatan: null })),
  );
}

export function restrictPasien(klinik: TestKlinik, pasienId: string): Promise<void> {
  return klinik.as("admin", (ctx) => restrictChart(ctx, pasienId, "Permintaan pasien"));
}
