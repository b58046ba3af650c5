import { aResepLine } from "@nadi/farmasi/testing";
import { aProduk } from "@nadi/inventori/testing";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPasien } from "@nadi/pasien/testing";
import { test } from "@nadi/platform/testing";
import { signVisit } from "@nadi/rekam-medis/testing";
import { expect } from "vitest";
import { pauseSending, startAfterTest } from "../koneksi/control.server";
import { aNik, connect, faultsOf } from "../testing";

test("consent is sent as it changes, and a refusal does not stop the visit", async ({ klinik }) => {
  const { service, visit, held, drain } = await connect(klinik);
  const { id, pasien_id } = await visit();
  const answer = (jawaban) => klinik.api("pendaftaran", "POST satusehat/persetujuan", { pasien_id, jawaban });
  const recorded = async () =>
    (await klinik.api("pendaftaran", `GET satusehat/persetujuan?pasien_id=${pasien_id}`)).body.data.jawaban;
  expect(await recorded()).toBeNull();

  await answer("setuju");
  await drain();
  expect(Object.values(service.state.consents)).toEqual(["OPTIN"]);

  await answer("menolak");
  await signVisit(klinik, id);
  expect(await held("Encounter")).toHaveLength(1);
  expect(Object.values(service.state.consents)).toEqual(["OPTOUT"]);
  expect(await recorded()).toBe("menolak");
});

test("earlier days wait for a bulk send, and a pause loses nothing", async ({ klinik }) => {
  klinik.now = new Date("2026-03-02T03:00:00Z");
  await signVisit(
    klinik,
    (await aKunjungan(klinik, { pasien_id: (await aPasien(klinik, { nik: aNik() })).id })).id,
  );
  klinik.now = undefined;
  const { visit, held } = await connect(klinik);
  await klinik.as("admin", pauseSending);
  await signVisit(klinik, (await visit()).id);
  expect(await held("Encounter")).toEqual([]);
  await klinik.as("admin", startAfterTest);
  expect(await held("Encounter")).toHaveLength(1);

  await klinik.api("admin", "POST satusehat/kirim", { tgl_awal: "2026-03-01", tgl_akhir: "2026-03-03" });
  await klinik.runJobs();
  await signVisit(klinik, (await visit()).id);

  // The visit signed after it has gone first.
  expect((await held("Encounter"))[2].period).toEqual({
    start: "2026-03-02T03:00:00+00:00",
    end: "2026-03-02T03:00:01+00:00",
  });
});

test("a download needs no connection, holds all that it refers to, and is logged as a release", async ({
  klinik,
}) => {
  const { id, pasien_id } = await aKunjungan(klinik);
  const drug = await aProduk(klinik);
  await aResepLine(klinik, { kunjunganId: id, varianId: drug.id });
  await signVisit(klinik, id);
  const release = {
    pasien_id,
    penerima: "Pasien",
    dasar: "Permintaan pasien sendiri",
    keperluan: "Pindah kota",
  };

  const { body: bundle } = await klinik.api("admin", "POST satusehat/bundle", release);

  const targets = [...JSON.stringify(bundle).matchAll(/"reference":"([^#"]+)"/g)].map(([, target]) => target);
  expect(bundle.entry.map(({ fullUrl }) => fullUrl)).toEqual(expect.arrayContaining(targets));
  expect(bundle.entry.find(({ resource }) => resource.contained).resource.contained[0].code).toEqual({
    text: drug.nama,
  });
  expect(faultsOf(bundle)).toEqual([]);
  expect(await klinik.as("admin", (ctx) => ctx.db("pelepasan").pluck("penerima"))).toEqual(["Pasien"]);
  expect((await klinik.api("kasir", "POST satusehat/bundle", release)).status).toBe(403);
});
