import { cancelKunjungan, getKunjungan, getTahapStatus, openTahap } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { refusalOf, test, TestKlinik } from "@nadi/platform/testing";
import { expect } from "vitest";
import { getClinicalSummary } from "../contract.server";
import { aNote, signVisit, withdrawVisit } from "../testing";
import { listEarlierVisits } from "../workspace/history.server";
import { getCatatan } from "./catatan.server";
import { listVersi } from "./ledger.server";
import { correctCatatan, saveDraft, signCatatan } from "./signing.server";

const read = (klinik, id) => klinik.as("dokter", (ctx) => getCatatan(ctx, id));
const stage = (klinik, id, kode) => klinik.as("dokter", (ctx) => getTahapStatus(ctx, id, kode));
const correct = (klinik, id, changes, { role = "dokter", at = undefined } = {}) =>
  klinik.as(
    role,
    async (ctx) => {
      const { version } = await getCatatan(ctx, id);
      await correctCatatan(ctx, id, { ...aNote({ version, ...changes }), alasan: "Salah ketik" });
    },
    { at },
  );

test("a draft stays on its own chart, and starts the examination", async ({ klinik }) => {
  const [a, b] = [await aKunjungan(klinik), await aKunjungan(klinik)];

  await klinik.as("dokter", (ctx) => saveDraft(ctx, a.id, aNote({ subjektif: "Pusing" })));

  expect(await read(klinik, a.id)).toMatchObject({ subjektif: "Pusing", status: "draft" });
  expect(await read(klinik, b.id)).toMatchObject({ subjektif: null, diagnosa: [] });
  expect([await stage(klinik, a.id, "poli"), await stage(klinik, b.id, "poli")]).toEqual([
    "serving",
    "waiting",
  ]);
});

test("of two first drafts at once, one is told of the other", async ({ klinik }) => {
  const { id } = await aKunjungan(klinik);
  const draft = (subjektif) => klinik.as("dokter", (ctx) => saveDraft(ctx, id, aNote({ subjektif })));

  const results = await Promise.allSettled([draft("Satu"), draft("Dua")]);

  expect(results.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: { code: "stale" } },
  ]);
});

test("a form that is one save behind is refused only for a diagnosis that differs", async ({ klinik }) => {
  const { id } = await aKunjungan(klinik);
  const draft = (kode) =>
    klinik.as("dokter", (ctx) => saveDraft(ctx, id, aNote({ diagnosa: [{ kode, nama: null }] })));
  await draft("I10");

  await draft("I10");

  expect(await refusalOf(draft("J06.9"))).toMatchObject({ code: "stale" });
});

test("signing takes the latest text, titles from the list, and ends the doctor's and nurse's stages", async ({
  klinik,
}) => {
  const { id } = await aKunjungan(klinik);
  await klinik.as("dokter", (ctx) => saveDraft(ctx, id, aNote({ subjektif: "Bat" })));
  const diagnosa = [
    { kode: "I10", nama: "Judul dari peramban" },
    { kode: null, nama: "Observasi benjolan" },
    { kode: "I10", nama: null },
  ];

  await signVisit(klinik, id, { subjektif: "Batuk lama", diagnosa });

  expect(await klinik.as("dokter", (ctx) => listVersi(ctx, id))).toMatchObject([
    { nomor: 1, jenis: "signed", isi: { subjektif: "Batuk lama" } },
  ]);
  expect(await klinik.as("apoteker", (ctx) => getClinicalSummary(ctx, id))).toMatchObject({
    isSigned: true,
    diagnosa: [
      { kode: "I10", nama: "Hipertensi esensial", jenis: "primary" },
      { kode: null, nama: "Observasi benjolan", jenis: "secondary" },
    ],
  });
  expect([await stage(klinik, id, "poli"), await stage(klinik, id, "perawat")]).toEqual(["done", "skipped"]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a note without a diagnosis can be signed, but not an empty one, nor an unknown code", async ({
  klinik,
}) => {
  const { id } = await aKunjungan(klinik);

  const empty = await refusalOf(signVisit(klinik, id, { subjektif: null, diagnosa: [] }));
  const unknown = await refusalOf(signVisit(klinik, id, { diagnosa: [{ kode: "Z99.99", nama: "Apa" }] }));
  await signVisit(klinik, id, { diagnosa: [] });

  expect(empty.errors).toHaveProperty("subjektif");
  expect(unknown.errors).toHaveProperty("diagnosa");
  expect((await read(klinik, id)).status).toBe("signed");
});

test("two signatures at once make one version, and no draft changes it afterwards", async ({ klinik }) => {
  const { id } = await aKunjungan(klinik);
  const sign = () => klinik.as("dokter", (ctx) => signCatatan(ctx, id, aNote()));

  const results = await Promise.allSettled([sign(), sign()]);
  const late = await refusalOf(
    klinik.as("dokter", (ctx) => saveDraft(ctx, id, aNote({ subjektif: "Lain" }))),
  );

  expect(results.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  expect(late.message).toMatch(/sudah ditandatangani/);
  expect(await klinik.as("dokter", (ctx) => listVersi(ctx, id))).toHaveLength(1);
});

test("only its author corrects a note, at 47:59 and not at 48:01, and every version stays", async ({
  klinik,
}) => {
  klinik.now = new Date("2026-03-02T03:00:00Z");
  const { id } = await aKunjungan(klinik);
  await signVisit(klinik, id, { subjektif: "Nyeri kanan" });

  const stranger = await refusalOf(correct(klinik, id, { subjektif: "Lain" }, { role: "admin" }));
  await correct(klinik, id, { subjektif: "Nyeri kiri" }, { at: new Date("2026-03-04T02:59:00Z") });
  const late = await refusalOf(
    correct(klinik, id, { subjektif: "Lain" }, { at: new Date("2026-03-04T03:01:00Z") }),
  );

  expect([stranger.status, late.status]).toEqual([403, 409]);
  expect(await klinik.as("dokter", (ctx) => listVersi(ctx, id))).toMatchObject([
    { jenis: "corrected", alasan: "Salah ketik", isi: { subjektif: "Nyeri kiri" } },
    { jenis: "signed", isi: { subjektif: "Nyeri kanan" } },
  ]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a withdrawn note leaves the history, and its patient waits for the doctor again", async ({
  klinik,
}) => {
  const first = await aKunjungan(klinik);
  await signVisit(klinik, first.id);
  const second = await aKunjungan(klinik, { pasien_id: first.pasien_id });
  const history = () => klinik.as("dokter", (ctx) => listEarlierVisits(ctx, second));
  expect(await history()).toMatchObject([{ id: first.id, diagnosa: [{ kode: "J06.9" }] }]);

  await withdrawVisit(klinik, first.id);

  expect(await history()).toEqual([]);
  expect(await stage(klinik, first.id, "poli")).toBe("waiting");
  expect((await klinik.as("dokter", (ctx) => getKunjungan(ctx, first.id))).status).toBe("active");
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a visit with a signed note cannot be cancelled, even when it is back at the poli", async ({
  klinik,
}) => {
  const { id } = await aKunjungan(klinik);
  await signVisit(klinik, id);
  await klinik.as("admin", (ctx) => openTahap(ctx, id, "poli"));

  const refusal = await refusalOf(klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, id, "Pulang")));

  expect(refusal.message).toMatch(/ditandatangani/);
});

test("another branch cannot write the note", async () => {
  const klinik = await TestKlinik.create({ branches: 2 });
  const { id } = await aKunjungan(klinik, { cabang_id: klinik.branches[1].id });

  expect((await refusalOf(signVisit(klinik, id))).message).toMatch(/cabang lain/);
});

test("the checks find a note that was changed, and a version that was not signed", async ({ klinik }) => {
  const { id } = await aKunjungan(klinik);
  await signVisit(klinik, id);
  const failed = async () => (await klinik.failedChecks()).map(({ name }) => name);

  await klinik.as("admin", (ctx) => ctx.db("catatan").update({ rencana: "Diselipkan" }));
  expect(await failed()).toEqual(["Catatan medis sama dengan versi terakhir yang ditandatangani"]);

  await klinik.as("admin", (ctx) =>
    ctx.db
      .raw(`insert into catatan_versi (catatan_id, nomor, jenis, penulis_id, penulis_nama, isi, perubahan, hash)
                select catatan_id, 2, jenis, penulis_id, penulis_nama, isi, perubahan, hash from catatan_versi`),
  );
  expect(await failed()).toContain("Tanda tangan catatan medis sesuai dengan isinya");
});

test("the API gives the record to clinicians only, and audits the view", async ({ klinik }) => {
  const { id, pasien_id } = await aKunjungan(klinik);
  await signVisit(klinik, id);
  const statusFor = async (role) => (await klinik.api(role, `GET rekam-medis/${id}`)).status;

  const { body } = await klinik.api("perawat", `GET rekam-medis/${id}`);

  expect(body).toMatchObject({
    data: { catatan: { status: "signed" }, alergi: { state: "unrecorded" }, asesmen: null },
  });
  expect([await statusFor("kasir"), await statusFor("pendaftaran")]).toEqual([403, 403]);
  const views = await klinik.as("admin", (ctx) =>
    ctx.db("audit").where({ action: "view", entity_id: pasien_id }).pluck("created_by"),
  );
  expect(views).toEqual([klinik.userIds.perawat]);
});
