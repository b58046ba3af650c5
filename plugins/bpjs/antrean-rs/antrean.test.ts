import { aServedTiket } from "@nadi/antrean/testing";
import { aResepLine, dispense } from "@nadi/farmasi/testing";
import { aProduk } from "@nadi/inventori/testing";
import {
  cancelKunjungan,
  changePenjamin,
  checkInJanji,
  findJanjiByKode,
  getKunjungan,
  registerKunjungan,
  skipTahap,
  startTahap,
} from "@nadi/kunjungan/contract.server";
import { defaultPenjamin } from "@nadi/master/contract.server";
import { TestOperasi } from "@nadi/operasi/testing";
import { aPasien } from "@nadi/pasien/testing";
import { addDays, instantInZone } from "@nadi/platform/format";
import { test } from "@nadi/platform/testing";
import { aKamar, aRawatInap } from "@nadi/rawat-inap/testing";
import { signVisit } from "@nadi/rekam-medis/testing";
import { expect } from "vitest";
import { reportAbsent } from "../mobile-jkn/absent.server";
import { issueAccount } from "../mobile-jkn/account.server";
import { aCard, connectHospital } from "../testing";
import { sendsOthers } from "./entry.server";
import { antreanRsOutbox } from "./outbound.server";
import { inOrder } from "./tasks.server";

async function mobileJkn(klinik) {
  const { username, password } = await klinik.as("admin", (ctx) => issueAccount(ctx, "rs"));
  return async (path, body) => {
    const base = `${klinik.server.url}/api/bpjs/rs/${klinik.slug}/C1`;
    const login = await (
      await fetch(`${base}/auth`, { headers: { "x-username": username, "x-password": password } })
    ).json();
    const headers = {
      "content-type": "application/json",
      "x-username": username,
      "x-token": login.response.token,
    };
    const { response, metadata } = await (
      await fetch(`${base}/${path}`, { method: "POST", headers, body: JSON.stringify(body) })
    ).json();
    return { ...metadata, ...response };
  };
}

test("task times rise strictly, and stop at the first that has not happened", () => {
  expect(inOrder(3, [new Date(5000), new Date(5000), null, new Date(9000)])).toEqual([
    { taskid: 3, waktu: 5000 },
    { taskid: 4, waktu: 6000 },
  ]);
});

test("a booking is taken, refused as listed, checked in, and timed from the visit's stages", async ({
  klinik,
}) => {
  const { held, today, simulator } = await connectHospital(klinik, ["antrean-rs"]);
  const tomorrow = addDays(today, 1);
  const at = (clock) => instantInZone(tomorrow, clock, "WIB");
  const call = await mobileJkn(klinik);
  async function aWish() {
    const nomorkartu = (await aPasien(klinik, { no_bpjs: aCard() })).no_bpjs;
    const session = {
      kodepoli: "INT",
      kodedokter: 100001,
      tanggalperiksa: tomorrow,
      jampraktek: "08:00-12:00",
    };
    return {
      ...session,
      nomorkartu,
      nik: `999${nomorkartu}`,
      jeniskunjungan: 1,
      nomorreferensi: `INT${nomorkartu}P01`,
    };
  }
  const [mine, other] = [await aWish(), await aWish()];
  const first = await call("antrean/ambil", mine);
  expect(first).toMatchObject({
    nomorantrean: "A001",
    kuotajkn: 3,
    sisakuotajkn: 2,
    estimasidilayani: at("08:00").getTime(),
  });
  expect((await call("antrean/ambil", { ...other, nomorreferensi: mine.nomorreferensi })).message).toBe(
    "Nomor Referensi Sudah Digunakan",
  );
  const second = await call("antrean/ambil", other);
  expect(await call("antrean/status", mine)).toMatchObject({ totalantrean: 2, sisakuotajkn: 1 });
  expect(await call("antrean/sisa", second)).toMatchObject({ sisaantrean: 2 });
  await klinik.runDeliveries();
  expect((await call("antrean/batal", second)).code).toBe(200);
  expect((await call("antrean/batal", second)).message).toBe("Antrean Tidak Ditemukan atau Sudah Dibatalkan");
  expect((await call("antrean/sisa", { kodebooking: "X" })).message).toBe("Antrean Tidak Ditemukan");
  expect((await call("operasi/rs", { tanggalawal: tomorrow, tanggalakhir: today })).code).toBe(201);
  expect((await call("operasi/pasien", { nopeserta: mine.nomorkartu })).list).toEqual([]);

  expect((await call("antrean/checkin", first)).message).toContain("Janji temu ini untuk");

  klinik.now = at("08:00");
  await klinik.as("pendaftaran", async (ctx) =>
    checkInJanji(ctx, (await findJanjiByKode(ctx, first.kodebooking)).id),
  );
  expect((await call("antrean/checkin", first)).message).toBe("Anda Sudah Check-in");
  expect((await call("farmasi/ambil", first)).message).toBe("Resep Tidak Ditemukan");
  const [id] = await klinik.as("admin", (ctx) => ctx.db("kunjungan").pluck("id"));
  klinik.now = at("08:20");
  await klinik.as("dokter", (ctx) => startTahap(ctx, id, "poli"));
  simulator.fail(({ url }) => (url.pathname.endsWith("updatewaktu") ? "drop" : undefined));
  await klinik.runDeliveries();
  simulator.fail(() => undefined);
  klinik.now = at("08:30");
  await signVisit(klinik, id);
  await klinik.runDeliveries();

  const arrived = (await klinik.as("admin", (ctx) => getKunjungan(ctx, id))).waktu;
  expect(held.antrean.map(({ kodebooking, batal }) => [kodebooking, batal])).toEqual([
    [first.kodebooking, false],
    [second.kodebooking, true],
  ]);
  expect(held.tasks).toMatchObject([
    { taskid: 3, waktu: arrived.getTime() },
    { taskid: 4, waktu: at("08:20").getTime() },
    { taskid: 5, waktu: at("08:30").getTime(), jenisresep: "Tidak ada" },
  ]);
});

test("a desk visit joins the queue with its SEP's referral, and leaves it when cancelled", async ({
  klinik,
}) => {
  const { held, aMemberVisit, issue } = await connectHospital(klinik, ["antrean-rs"]);
  const card = aCard();
  const { id } = await aMemberVisit(card);
  await issue(id);
  await klinik.runDeliveries();
  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, id, "Pulang"));
  await klinik.runDeliveries();
  expect(held.antrean).toMatchObject([{ nomorreferensi: `INT${card}P01`, jeniskunjungan: 1, batal: true }]);
});

test("who never came, or was passed over, leaves BPJS's queue once the day is over", async ({ klinik }) => {
  const { held, today, by } = await connectHospital(klinik, ["antrean-rs"]);
  const tomorrow = addDays(today, 1);
  const call = await mobileJkn(klinik);
  async function aBooking() {
    const nomorkartu = (await aPasien(klinik, { no_bpjs: aCard() })).no_bpjs;
    const { kodebooking } = await call("antrean/ambil", {
      ...{ kodepoli: "INT", kodedokter: 100001, tanggalperiksa: tomorrow, jampraktek: "08:00-12:00" },
      ...{ nomorkartu, nik: `999${nomorkartu}`, jeniskunjungan: 1, nomorreferensi: `INT${nomorkartu}P01` },
    });
    return kodebooking;
  }
  const checkIn = (kode) =>
    klinik.as("pendaftaran", async (ctx) => checkInJanji(ctx, (await findJanjiByKode(ctx, kode)).id));
  async function cancelledAt(day, clock) {
    klinik.now = instantInZone(day, clock, "WIB");
    await klinik.as("admin", reportAbsent);
    // `runDeliveries` goes by the real clock, on which the day is not over.
    const due = await klinik.as("admin", (ctx) =>
      ctx.db("outbox").where({ name: antreanRsOutbox.name, status: "pending" }).pluck("subject"),
    );
    for (const subject of due) await antreanRsOutbox.deliverNow(by("admin"), subject);
    await klinik.runDeliveries();
    return held.antrean.filter(({ batal }) => batal).map(({ kodebooking }) => kodebooking);
  }
  const [absent, passedOver, present] = [await aBooking(), await aBooking(), await aBooking()];
  klinik.now = instantInZone(tomorrow, "08:00", "WIB");
  await checkIn(present);
  const { id } = await checkIn(passedOver);
  await klinik.as("dokter", (ctx) => skipTahap(ctx, id, "poli"));

  expect(await cancelledAt(tomorrow, "23:50")).toEqual([]);
  expect((await cancelledAt(addDays(tomorrow, 1), "00:15")).toSorted()).toEqual(
    [absent, passedOver].toSorted(),
  );
});

test("Mobile JKN checks a member in, and tells of their prescription and their operation", async ({
  klinik,
}) => {
  const { held, today } = await connectHospital(klinik, ["antrean-rs"]);
  const call = await mobileJkn(klinik);
  const card = (await aPasien(klinik, { no_bpjs: aCard() })).no_bpjs;
  const ticket = await call("antrean/ambil", {
    ...{ kodepoli: "INT", kodedokter: 100001, tanggalperiksa: addDays(today, 1), jampraktek: "08:00-12:00" },
    ...{ nomorkartu: card, nik: `999${card}`, jeniskunjungan: 1, nomorreferensi: `INT${card}P01` },
  });
  // The server keeps the real time, at which today's session may be over.
  await klinik.as("admin", async (ctx) => {
    for (const table of ["janji", "bpjs_booking"]) await ctx.db(table).update({ tanggal: today });
  });
  expect((await call("antrean/checkin", ticket)).code).toBe(200);
  const visit = await klinik.as("admin", async (ctx) =>
    getKunjungan(ctx, (await ctx.db("kunjungan").first()).id),
  );
  expect(visit).toMatchObject({ no_antrean: ticket.nomorantrean, penjamin_jenis: "bpjs" });

  const operasi = await TestOperasi.request(klinik, { visit });
  await operasi.schedule({ tanggal: addDays(today, 2) });
  const planned = { tanggaloperasi: addDays(today, 2), kodepoli: "INT", terlaksana: 0 };
  expect((await call("operasi/pasien", { nopeserta: card })).list).toMatchObject([planned]);
  const until = (days) => call("operasi/rs", { tanggalawal: today, tanggalakhir: addDays(today, days) });
  expect((await until(2)).list).toMatchObject([{ ...planned, nopeserta: card }]);
  expect((await until(1)).list).toEqual([]);

  const { resepId } = await aResepLine(klinik, {
    kunjunganId: visit.id,
    varianId: (await aProduk(klinik)).id,
  });
  await signVisit(klinik, visit.id);
  expect(await call("farmasi/ambil", ticket)).toMatchObject({ jenisresep: "Non racikan", nomorantrean: 1 });
  expect(await call("farmasi/status", ticket)).toMatchObject({
    totalantrean: 1,
    sisaantrean: 1,
    antreanpanggil: 0,
  });
  await dispense(klinik, resepId);
  expect(await call("farmasi/status", ticket)).toMatchObject({ sisaantrean: 0, antreanpanggil: 1 });
  await klinik.runDeliveries();
  expect(held.tasks.map(({ taskid }) => taskid)).toEqual([3, 4, 5, 6, 7]);
  expect(held.antrean).toMatchObject([{ kodebooking: ticket.kodebooking, farmasi: { nomorantrean: 1 } }]);
});

test("a new patient outside JKN is timed from the counter, and gets a new entry with each guarantor", async ({
  klinik,
}) => {
  const { held, place, today, issue } = await connectHospital(klinik, ["antrean-rs"]);
  const at = (clock) => instantInZone(today, clock, "WIB");
  const umum = (await klinik.as("admin", defaultPenjamin)).id;
  async function register() {
    const pasien_id = (await aPasien(klinik, { no_bpjs: aCard() })).id;
    return klinik.as("pendaftaran", (ctx) =>
      registerKunjungan(ctx, { ...place, penjamin_id: umum, pasien_id }),
    );
  }
  klinik.now = at("08:10");
  const { id } = await register();
  await aServedTiket(klinik, id, { taken: at("08:00"), called: at("08:05") });
  await klinik.runDeliveries();
  expect(held.antrean).toMatchObject([{ jenispasien: "NON JKN", nomorkartu: "", pasienbaru: 1 }]);
  expect(held.tasks).toMatchObject(
    ["08:00", "08:05", "08:10"].map((clock, index) => ({ taskid: index + 1, waktu: at(clock).getTime() })),
  );

  const change = (penjamin_id) =>
    klinik.as("pendaftaran", (ctx) => changePenjamin(ctx, { id, penjamin_id, alasan: "Salah" }));
  await change(place.penjamin_id);
  await issue(id);
  await klinik.runDeliveries();
  await change(umum);
  await klinik.runDeliveries();
  await klinik.as("admin", (ctx) => sendsOthers.set(ctx, false));
  await register();
  await klinik.runDeliveries();
  expect(held.antrean.map(({ jenispasien, batal }) => [jenispasien, batal])).toEqual([
    ["NON JKN", true],
    ["JKN", true],
    ["NON JKN", false],
  ]);
});

test("Aplicares follows the beds", async ({ klinik }) => {
  const { held } = await connectHospital(klinik, ["aplicares"]);
  const [tempat_tidur_id] = await aKamar(klinik, { beds: "A, B" });
  await klinik.runDeliveries();
  expect(held.beds).toMatchObject([{ kodekelas: "KL2", kapasitas: 2, tersedia: 2 }]);
  await aRawatInap(klinik, { tempat_tidur_id });
  await klinik.runDeliveries();
  expect(held.beds).toMatchObject([{ kapasitas: 2, tersedia: 1 }]);
});
