import { aPoli } from "@nadi/master/testing";
import { aPasien } from "@nadi/pasien/testing";
import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { aKunjungan } from "./testing";

test("a visit is read by its id, plain or in base64", async ({ klinik }) => {
  const { id } = await aKunjungan(klinik);
  const read = (given) =>
    klinik.api("perawat", `GET master/kunjungan?id_kunjungan=${encodeURIComponent(given)}`);
  for (const given of [id, btoa(id)]) expect((await read(given)).body.data.id_kunjungan).toBe(id);
  expect((await read(btoa("17"))).status).toBe(404);
});

test("one field of a visit is changed by the desk's own rules, and no other field at all", async ({
  klinik,
}) => {
  const { id, pasien_id } = await aKunjungan(klinik);
  const put = (body) => klinik.api("pendaftaran", `PUT master/kunjungan/${id}`, body);
  const gigi = await aPoli(klinik, { nama: "Poli Gigi", kode: "G" });

  const noted = await put({ key: "keterangan", value: "Kursi roda", pasien: pasien_id });
  expect(noted.body.data.keterangan).toBe("Kursi roda");
  expect((await put({ key: "poli_id", value: gigi.id })).body.data.no_antrean).toBe("G001");
  expect((await put({ key: "poli_id", value: "gigi" })).body.errors).toHaveProperty("value");
  expect((await put({ key: "status", value: "done" })).body.errors).toHaveProperty("key");
  expect((await put({ key: "keterangan", value: "-", pasien: (await aPasien(klinik)).id })).status).toBe(409);
});
