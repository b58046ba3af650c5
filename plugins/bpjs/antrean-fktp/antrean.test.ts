import {
  bookJanji,
  cancelJanji,
  cancelKunjungan,
  checkInJanji,
  moveKunjungan,
  registerKunjungan,
  skipTahap,
  startTahap,
} from "@nadi/kunjungan/contract.server";
import { aPoli } from "@nadi/master/testing";
import { getPasien } from "@nadi/pasien/contract.server";
import { aPasien } from "@nadi/pasien/testing";
import { addDays, instantInZone } from "@nadi/platform/format";
import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { reportAbsent } from "../mobile-jkn/absent.server";
import { issueAccount } from "../mobile-jkn/account.server";
import { book } from "../mobile-jkn/booking.server";
import { dokterMapping, poliMapping } from "../pcare/mappings.server";
import { aCard, connect, drain } from "../testing";

async function mobileJkn(klinik) {
  const connected = await connect(klinik, ["antrean-fktp"]);
  const { username, password } = await klinik.as("admin", (ctx) => issueAccount(ctx, "fktp"));
  const headers = { "content-type": "application/json", "x-username": username };
  async function call(request, body, more = {}) {
    const [method, path] = request.split(" ");
    const address = `${klinik.server.url}/api/bpjs/fktp/${klinik.slug}/C1/${path}`;
    const { response, metadata } = await (
      await fetch(address, { method, body: JSON.stringify(body), headers: { ...headers, ...more } })
    ).json();
    return { ...metadata, response };
  }
  headers["x-token"] = (await call("GET auth", undefined, { "x-password": password })).response.token;
  const tomorrow = addDays(await klinik.as("admin", (ctx) => ctx.today()), 1);
  const wish = (nomorkartu) => ({
    nomorkartu,
    nik: `999${nomorkartu}`,
    kodepoli: "001",
    tanggalperiksa: tomorrow,
    keluhan: "Batuk",
    kodedokter: 100001,
    jampraktek: "08:00-12:00",
  });
  const aWish = async () => wish((await aPasien(klinik, { no_bpjs: aCard() })).no_bpjs);
  const lastJanji = async () =>
    (await klinik.as("admin", (ctx) => ctx.db("janji").orderBy("id").pluck("id"))).at(-1);
  return { ...connected, call, tomorrow, wish, aWish, lastJanji };
}

test("a desk visit is added once, called, and cancelled at BPJS", async ({ klinik }) => {
  const { simulator, held, aMemberVisit } = await connect(klinik, ["antrean-fktp"]);
  const [{ id }, absent] = [await aMemberVisit(), await aMemberVisit()];
  simulator.fail(() => "drop");
  await klinik.runDeliveries();
  simulator.fail(() => undefined);
  const at = new Date();
  await klinik.as("dokter", (ctx) => startTahap(ctx, id, "poli"), { at });
  await klinik.as("dokter", (ctx) => skipTahap(ctx, absent.id, "poli"));
  await klinik.runDeliveries();
  expect(held.antrean).toMatchObject([
    { nomorantrean: "A001", jampraktek: "08:00-12:00", status: 1, waktu: at.getTime() },
    { angkaantrean: 2, status: 2 },
  ]);

  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, id, "Pulang"));
  await klinik.runDeliveries();
  expect(held.antrean).toMatchObject([{ batal: true, alasan: "Pulang" }, { batal: false }]);
});

test("a second visit of one day shares no entry with the first", async ({ klinik }) => {
  const { held, place, aMemberVisit, examine } = await connect(klinik, ["antrean-fktp"]);
  const first = await aMemberVisit();
  await examine(first.id);
  const second = await klinik.as("pendaftaran", (ctx) =>
    registerKunjungan(ctx, { ...place, pasien_id: first.pasien_id }),
  );
  await drain(klinik);
  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, second.id, "Ganda"));
  await drain(klinik);
  expect(held.antrean).toMatchObject([{ nomorantrean: "A001", batal: false }]);
});

test("an unknown member is added, books, and keeps that number at check-in", async ({ klinik }) => {
  const { call, wish, aWish, tomorrow, held, lastJanji, aMemberVisit } = await mobileJkn(klinik);
  const mine = wish(aCard());
  const regions = Object.fromEntries(
    ["prop", "dati2", "kec", "kel"].flatMap((level) => [
      [`kode${level}`, "1"],
      [`nama${level}`, level],
    ]),
  );
  const member = {
    ...mine,
    ...regions,
    nomorkk: mine.nik,
    nama: "Siti",
    jeniskelamin: "P",
    tanggallahir: "1990-05-17",
    alamat: "Jl. Uji",
    rt: "1",
    rw: "2",
  };
  await call("POST antrean", await aWish());

  expect(await call("POST antrean", mine)).toMatchObject({
    code: 202,
    message: "Data pasien ini tidak ditemukan",
  });
  expect((await call("POST peserta", { ...member, tanggallahir: "1990-02-30" })).message).toBe(
    "Format Tanggal Lahir Tidak Sesuai",
  );
  expect((await call("POST peserta", member)).code).toBe(200);
  expect((await call("POST peserta", member)).code).toBe(201);
  expect((await call("POST antrean", mine)).response).toMatchObject({
    nomorantrean: "A002",
    angkaantrean: 2,
    sisaantrean: 1,
  });
  expect((await call(`GET antrean/status/001/${tomorrow}`)).response).toMatchObject([
    { totalantrean: 2, kodedokter: 100001 },
  ]);

  klinik.now = instantInZone(tomorrow, "08:00", "WIB");
  const janjiId = await lastJanji();
  const visit = await klinik.as("pendaftaran", (ctx) => checkInJanji(ctx, janjiId));
  await klinik.runDeliveries();
  expect([visit.no_antrean, visit.penjamin_jenis, held.antrean]).toEqual(["A002", "bpjs", []]);
  expect((await aMemberVisit()).no_antrean).toBe("A003");

  await klinik.as("dokter", (ctx) => startTahap(ctx, visit.id, "poli"));
  expect((await call(`GET antrean/sisapeserta/${mine.nomorkartu}/001/${tomorrow}`)).response).toMatchObject({
    antreanpanggil: "A002",
  });
  expect((await call("PUT antrean/batal", mine)).message).toBe(
    "Pasien Sudah Dilayani, Antrean Tidak Dapat Dibatalkan",
  );
});

test("Mobile JKN gets each listed refusal", async ({ klinik }) => {
  const { call, aWish, tomorrow, place } = await mobileJkn(klinik);
  const mine = await aWish();
  const said = async (change) => (await call("POST antrean", { ...mine, ...change })).message;

  expect((await call("GET auth", undefined, { "x-password": "salah" })).message).toBe(
    "Username atau Password Tidak Sesuai",
  );
  expect((await call("POST antrean", mine, { "x-token": "salah" })).message).toBe("Token Expired");
  expect(await said({ kodepoli: "999" })).toBe("Poli Tidak Ditemukan");
  expect(await said({ tanggalperiksa: "01-01-2030" })).toBe(
    "Format Tanggal Tidak Sesuai, format yang benar adalah yyyy-mm-dd",
  );
  expect(await said({ tanggalperiksa: "2020-01-01" })).toBe("Tanggal Periksa Tidak Berlaku");
  expect(await said({ nomorkartu: "123" })).toContain("13 digit");
  expect(await said({ nik: undefined })).toBe("NIK Belum Diisi");
  expect(await said({ jampraktek: "13:00-15:00" })).toContain(
    "Jadwal Dokter dr. Andika Pratama Tersebut Belum Tersedia",
  );
  expect((await call("PUT antrean/batal", mine)).message).toBe("Antrean Tidak Ditemukan");
  expect(await said({})).toBe("Ok");
  expect(await said({})).toContain("Hanya Dapat Diambil 1 Kali");
  expect((await call("PUT antrean/batal", mine)).code).toBe(200);
  expect((await call("PUT antrean/batal", mine)).message).toBe(
    "Antrean Tidak Ditemukan atau Sudah Dibatalkan",
  );

  const { id: pasienId } = await aPasien(klinik);
  const late = klinik.as(
    "admin",
    (ctx) =>
      book(ctx, { poli: poliMapping, dokter: dokterMapping }, { ...mine, kodedokter: "" }, { pasienId }),
    { at: instantInZone(tomorrow, "12:00", "WIB") },
  );
  expect((await refusalOf(late)).message).toBe("Pendaftaran Ke Poli Umum Sudah Tutup Jam 12:00");

  // The desk takes one of the session's three places, and three members race for the rest.
  await klinik.as("pendaftaran", (ctx) =>
    bookJanji(ctx, { ...place, pasien_id: pasienId, tanggal: tomorrow }),
  );
  const wishes = [await aWish(), await aWish(), await aWish()];
  expect((await Promise.all(wishes.map(said))).toSorted()).toEqual(["Kuota Antrean Sudah Penuh", "Ok", "Ok"]);
});

test("a booking that the clinic cancels is cancelled at BPJS, and a new password ends old tokens", async ({
  klinik,
}) => {
  const { call, aWish, held, lastJanji } = await mobileJkn(klinik);
  const mine = await aWish();
  await call("POST antrean", mine);
  held.antrean.push({ ...mine, batal: false });
  const janjiId = await lastJanji();
  await klinik.as("pendaftaran", (ctx) => cancelJanji(ctx, janjiId, "Dokter sakit"));
  await klinik.runDeliveries();
  expect(held.antrean).toMatchObject([{ batal: true, alasan: "Dokter sakit" }]);

  await klinik.as("admin", (ctx) => issueAccount(ctx, "fktp"));
  for (let tries = 0; tries < 20; tries++)
    expect((await call("POST antrean", mine)).message).toBe("Token Expired");
  expect((await call("POST antrean", mine)).message).toContain("Terlalu banyak");
});

test.for(["cancelled", "moved"])(
  "a checked-in booking that the desk has %s leaves BPJS's queue",
  async (fate, { klinik }) => {
    const { call, aWish, held, lastJanji, tomorrow } = await mobileJkn(klinik);
    const mine = await aWish();
    await call("POST antrean", mine);
    held.antrean.push({ ...mine, batal: false });
    const [janjiId, other] = [await lastJanji(), await aPoli(klinik, { nama: "Poli Lain" })];
    klinik.now = instantInZone(tomorrow, "08:00", "WIB");
    const { id } = await klinik.as("pendaftaran", (ctx) => checkInJanji(ctx, janjiId));
    await klinik.as("admin", async (ctx) => {
      if (fate === "cancelled") await cancelKunjungan(ctx, id, "Pulang");
      else await moveKunjungan(ctx, { id, poli_id: other.id, dokter_id: null, alasan: "Salah poli" });
    });
    await klinik.runDeliveries();
    expect(held.antrean).toMatchObject([{ batal: true }]);
  },
);

test("a member who booked and never came is reported absent once the day is over", async ({ klinik }) => {
  const { call, aWish, held, tomorrow } = await mobileJkn(klinik);
  const mine = await aWish();
  await call("POST antrean", mine);
  held.antrean.push({ ...mine, batal: false });
  async function statusAt(day, clock) {
    klinik.now = instantInZone(day, clock, "WIB");
    await klinik.as("admin", reportAbsent);
    await klinik.runDeliveries();
    return held.antrean[0].status;
  }
  expect(await statusAt(tomorrow, "23:50")).toBeUndefined();
  expect(await statusAt(addDays(tomorrow, 1), "00:15")).toBe(2);
  expect(held.antrean).toMatchObject([
    { batal: false, waktu: instantInZone(tomorrow, "08:00", "WIB").getTime() },
  ]);
});

test.for([
  { known: null, given: "080000000002", kept: "080000000002" },
  { known: "080000000001", given: "080000000002", kept: "080000000001" },
  { known: null, given: "000", kept: null },
])("a booking with phone $given leaves $known as $kept", async ({ known, given, kept }, { klinik }) => {
  const { call, wish } = await mobileJkn(klinik);
  const { id, no_bpjs } = await aPasien(klinik, { no_bpjs: aCard(), telepon: known });
  expect((await call("POST antrean", { ...wish(no_bpjs), nohp: given })).code).toBe(200);
  expect((await klinik.as("admin", (ctx) => getPasien(ctx, id))).telepon).toBe(kept);
});
