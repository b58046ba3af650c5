import { bookJanji, prepareRegistration } from "@nadi/kunjungan/contract.server";
import { aDokter, aJadwal, aPoli } from "@nadi/master/testing";
import { aPasien } from "@nadi/pasien/testing";
import { addDays } from "@nadi/platform/format";
import { test, TestBrowser, TestKlinik } from "@nadi/platform/testing";
import { beforeAll, expect } from "vitest";
import { aSitus } from "../testing";
import { describeWeek } from "./praktik.server";

const SITI = {
  nama: "Siti Ma'rifah",
  tgl_lahir: "1990-05-17",
  jenis_kelamin: "P",
  telepon: "0812-3456-7890",
};

beforeAll(() => new TestBrowser().fetch("/healthz"), 180_000);

/** One doctor, with one place every quarter of an hour from 08.00 to 12.00. */
async function setUp(klinik, cabangId = klinik.branches[0].id) {
  const poli = await aPoli(klinik, { cabang_id: cabangId });
  // The helpers below work in the user's branch.
  const there = { as: (role, work) => klinik.as(role, work, { cabangId }) };
  const dokter = await aDokter(there, { poli_ids: [poli.id] });
  const place = { dokter_id: dokter.id, poli_id: poli.id };
  await aJadwal(there, place);
  const base = await aSitus(klinik);
  const tanggal = addDays(await klinik.as("admin", (ctx) => ctx.today()), 3);
  const visitor = new TestBrowser();
  const post = (path, fields) => visitor.fetch(path, { method: "POST", body: new URLSearchParams(fields) });
  const book = (fields) =>
    post(`${base}/daftar`, {
      _intent: "book",
      ...place,
      tanggal,
      jam: "08:00",
      ...SITI,
      setuju: "on",
      ...fields,
    });
  const form = async () =>
    (await visitor.open(`${base}/daftar?${new URLSearchParams({ ...place, tanggal })}`)).html;
  const rows = (table) => klinik.as("admin", (ctx) => ctx.db(table).orderBy("id"));
  return { base, place, tanggal, visitor, post, book, form, rows };
}

test("a booking takes its slot, and its link gives the slot back", async ({ klinik }) => {
  const { book, form, visitor, post, rows, tanggal } = await setUp(klinik);
  expect(await form()).toContain('value="08:00"');

  const link = (await book({ keluhan: "Batuk" })).headers.get("location");

  const [janji] = await rows("janji");
  expect(janji).toMatchObject({
    tanggal,
    jam: "08:00",
    status: "booked",
    catatan: expect.stringContaining("Batuk"),
  });
  expect((await visitor.open(link)).html).toContain(janji.kode);
  expect(await form()).not.toContain('value="08:00"');
  expect((await visitor.open(`${link.slice(0, -4)}xxxx`)).status).toBe(404);
  const elsewhere = await aSitus(await TestKlinik.create());
  expect((await post(`${elsewhere}/janji/${link.split("/").at(-1)}`, { _intent: "cancel" })).status).toBe(
    404,
  );

  await post(link, { _intent: "cancel" });
  expect(await rows("janji")).toMatchObject([{ status: "cancelled" }]);
  expect(await form()).toContain('value="08:00"');
  expect(await klinik.failedChecks()).toEqual([]);
});

test("of two who want one slot, the second keeps their typing and leaves no record", async ({ klinik }) => {
  const { book, rows } = await setUp(klinik);

  const replies = await Promise.all([book({ nama: "Rina A" }), book({ nama: "Rina B" })]);

  expect(replies.map(({ status }) => status).toSorted()).toEqual([303, 409]);
  const refused = await replies.find(({ status }) => status === 409).text();
  expect(refused).toContain("Pukul 08.00 sudah terisi");
  expect(refused).toMatch(/value="Rina [AB]"/);
  expect(await rows("pasien")).toHaveLength(1);
});

test("a booking goes to its poli's branch, and a doctor on leave offers no time", async () => {
  const klinik = await TestKlinik.create({ branches: 2 });
  const { book, form, rows, visitor, place, tanggal } = await setUp(klinik, klinik.branches[1].id);

  const link = (await book({})).headers.get("location");

  expect(await rows("janji")).toMatchObject([{ cabang_id: klinik.branches[1].id }]);
  expect((await visitor.open(link)).html).toContain("<dd>Cabang 2</dd>");
  expect(await form()).toContain(`tanggal=${tanggal}`);
  await klinik.as("admin", (ctx) =>
    ctx.db("cuti_dokter").insert({ dokter_id: place.dokter_id, dari: tanggal, sampai: tanggal }),
  );
  expect(await form()).not.toContain(`tanggal=${tanggal}`);
  expect(await (await book({ jam: "09:00" })).text()).toContain("cuti pada");
});

test("a form that is sent twice books once", async ({ klinik }) => {
  const { book, rows } = await setUp(klinik);

  const [first, second] = [await book({ _once: "k1" }), await book({ _once: "k1" })];

  expect(second.headers.get("location")).toBe(first.headers.get("location"));
  expect(await rows("janji")).toHaveLength(1);
});

test("only the same name, birth date, sex and phone reach a patient's record, which stays as it was", async ({
  klinik,
}) => {
  const { book, rows } = await setUp(klinik);
  const known = await aPasien(klinik, SITI);
  const [before] = await rows("pasien");
  const others = [
    { telepon: "0812-3456-7891" },
    { nama: "Siti" },
    { tgl_lahir: "1990-05-18" },
    { jenis_kelamin: "L" },
  ];

  for (const [index, other] of others.entries())
    await book({ ...other, jam: `${String(8 + index).padStart(2, "0")}:15` });
  await book({ nama: "siti marifah", tgl_lahir: "17/5/1990", telepon: "+62 812 3456 7890" });

  const booked = await rows("janji");
  expect(booked.map(({ pasien_id }) => pasien_id === known.id)).toEqual([false, false, false, false, true]);
  expect((await rows("pasien"))[0]).toEqual(before);
  const warnings = async (id) =>
    (await klinik.as("pendaftaran", (ctx) => prepareRegistration(ctx, id))).warnings.join();
  expect(await warnings(booked[0].pasien_id)).toContain(known.no_rm);
  expect(await warnings(known.id)).not.toContain("kartu identitas");
});

test.for(["no patient", "a patient", "a patient with an appointment", "a deceased patient"])(
  "the answer tells nothing about %s",
  async (who, { klinik }) => {
    const { book, visitor, place, tanggal, rows } = await setUp(klinik);
    const known = who !== "no patient" && (await aPasien(klinik, { ...SITI, nama: "SITI MARIFAH" }));
    if (who.includes("appointment"))
      await klinik.as("admin", (ctx) =>
        bookJanji(ctx, { ...place, tanggal, jam: "10:00", pasien_id: known.id }),
      );
    if (who.includes("deceased"))
      await klinik.as("admin", (ctx) => ctx.db("pasien").update({ meninggal: true }));

    const { html, status } = await visitor.open((await book({})).headers.get("location"));

    expect(status).toBe(200);
    expect(html).toContain("Janji temu Anda tercatat");
    expect(html).toContain("Siti Ma&#x27;rifah");
    for (const secret of ["SITI MARIFAH", "data baru", ...(await rows("pasien")).map(({ no_rm }) => no_rm)])
      expect(html.split("</head>")[1]).not.toContain(secret);
  },
);

test("bad input is answered at its field, with markup kept as text", async ({ klinik }) => {
  const { book, rows, tanggal } = await setUp(klinik);

  const reply = await book({
    nama: '"><b>Siti',
    tgl_lahir: "31-02-1990",
    telepon: "12",
    setuju: "",
    jam: "",
  });

  expect(reply.status).toBe(422);
  const html = await reply.text();
  for (const message of [
    "Tanggal tidak dikenali",
    "Nomor HP tidak dikenali",
    "Centang persetujuan",
    "Pilih jam",
  ])
    expect(html).toContain(message);
  expect(html).toContain('value="&quot;&gt;&lt;b&gt;Siti"');
  expect((await book({ tanggal: addDays(tanggal, 12) })).status).toBe(422);
  expect((await book({ tgl_lahir: "1700-01-01" })).status).toBe(422);
  expect(await rows("pasien")).toEqual([]);
});

test("one phone books six times a day, and one address twenty times an hour", async ({ klinik }) => {
  const { book, tanggal } = await setUp(klinik);
  const statuses = [];
  for (let tries = 0; tries < 21; tries++) {
    const telepon = `08123456${tries < 7 ? "0000" : 1000 + tries}`;
    const slot = { tanggal: addDays(tanggal, tries % 7), jam: `08:${15 * Math.floor(tries / 7) + 15}` };
    statuses.push((await book({ ...slot, telepon })).status);
  }

  expect(statuses).toEqual([...Array(6).fill(303), 429, ...Array(13).fill(303), 429]);
});

test("a referral code follows its visitor to the form, and is in no cached page", async ({ klinik }) => {
  const { base, visitor, form, book, rows } = await setUp(klinik);

  const landing = await visitor.fetch(`${base}?ref=budi7`);

  expect(landing.headers.get("cache-control")).toBe("no-store");
  expect(await landing.text()).toBe((await new TestBrowser().open(base)).html);
  expect(await form()).toContain('value="BUDI7"');
  await book({ kode_referal: " budi7 " });
  expect(await rows("situs_janji")).toMatchObject([{ kode_referal: "BUDI7" }]);
});

test("without appointments, a site offers and takes no booking", async ({ klinik }) => {
  const { base, visitor, book } = await setUp(klinik);
  await aSitus(klinik, { terima_janji: false });
  const alone = await aSitus(await TestKlinik.create({ plugins: ["compro"] }));

  for (const path of [base, alone]) {
    expect(await visitor.open(path)).toMatchObject({
      status: 200,
      html: expect.not.stringContaining("/daftar"),
    });
    expect((await visitor.open(`${path}/daftar`)).status).toBe(404);
  }
  expect((await book({})).status).toBe(404);
});

test("days in a row with the same hours share a line", () => {
  const at = (hari, mulai = "08:00", selesai = "12:00") => ({ hari, mulai, selesai });

  expect(describeWeek([at(0), at(1), at(2), at(3), at(5), at(5, "16:00", "18:00")])).toEqual([
    { hari: "Senin–Rabu", jam: "08.00–12.00" },
    { hari: "Jumat", jam: "08.00–12.00, 16.00–18.00" },
    { hari: "Minggu", jam: "08.00–12.00" },
  ]);
});
