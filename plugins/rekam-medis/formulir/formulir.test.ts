import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPoli } from "@nadi/master/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { saveTabs } from "../tab/tabs.server";
import { loadWorkspace } from "../workspace/load.server";
import { formulirList } from "./formulir.server";
import { getFilledForm, retractJawaban, saveJawaban } from "./jawaban.server";
import { describeAnswers } from "./schema";

const field = (jenis, label, rincian = null, wajib = false) => ({ jenis, label, rincian, wajib });
const FIRST = [
  field("bagian", "Luka", "Ringan = 0; Berat = 3"),
  field("skor", "Nanah", "Tidak = 0; Ya = 2", true),
  field("skor", "Bau", "Tidak = 0; Ya = 1"),
  field("angka", "Panjang", "cm"),
];

test("answers keep the version that they were given to", async ({ klinik }) => {
  const [old, next] = [await aKunjungan(klinik), await aKunjungan(klinik)];
  const { id, version } = await klinik.as("admin", (ctx) =>
    formulirList.create(ctx, { nama: "Luka", bidang: FIRST }),
  );
  const open = (visit) => klinik.as("perawat", (ctx) => getFilledForm(ctx, visit.id, id));
  const submission = { formulir_id: id, versi_id: (await open(old)).versi.id, sebelumnya: 0, alasan: null };
  const answer = (fields, more) =>
    klinik.as("perawat", (ctx) => saveJawaban(ctx, old.id, { ...submission, ...more }, fields));

  expect((await refusalOf(answer({ b2: "Ya" }))).errors).toHaveProperty("b1");
  await answer({ b1: "Ya", b2: "Ya", b3: "2,5" });
  await klinik.as("admin", (ctx) =>
    formulirList.update(ctx, { id, version }, { nama: "Luka", bidang: [field("teks", "Uraian")] }),
  );

  const { versi, entries } = await open(old);
  expect(describeAnswers(versi.bidang, entries[0].jawaban)).toBe(
    "LUKA · Skor 3: Berat\nNanah: Ya\nBau: Ya\nPanjang: 2,5 cm",
  );
  expect((await open(next)).versi).toMatchObject({ nomor: 2, bidang: [{ label: "Uraian" }] });
  expect((await refusalOf(answer({ b1: "Tidak" }))).message).toMatch(/baru saja diisi/);
  expect((await refusalOf(answer({ b1: "Tidak" }, { sebelumnya: 1 }))).errors).toHaveProperty("alasan");

  await klinik.as("perawat", (ctx) => retractJawaban(ctx, old.id, id, "Salah pasien"));
  expect((await open(old)).entries.map(({ jawaban }) => jawaban.length)).toEqual([4, 0]);
  const { body } = await klinik.api("dokter", `GET pasien/${old.pasien_id}/riwayat`);
  expect(body.data[0].entries).toMatchObject([{ judul: "Luka", alasan_batal: "Salah pasien" }]);
});

test("a section has no total while a scored question is open", () => {
  expect(describeAnswers(FIRST, [null, "Tidak", null, null])).toBe("LUKA\nNanah: Tidak");
});

test("a poli chooses its tabs and their order, and one that it has not placed comes last", async ({
  klinik,
}) => {
  const visit = await aKunjungan(klinik);
  const chosen = [
    { name: "gambar", isShown: true },
    { name: "surat", isShown: false },
    { name: "tanda-vital", isShown: true },
  ];
  await klinik.as("admin", (ctx) => saveTabs(ctx, visit.poli_id, chosen));

  const labels = (await klinik.as("dokter", (ctx) => loadWorkspace(ctx, visit.id, "perawat"))).tabs.map(
    ({ label }) => label,
  );

  expect(labels.slice(2, 4)).toEqual(["Gambar", "Tanda Vital"]);
  expect(labels.slice(-2)).toEqual(["Asesmen Awal", "Edukasi"]);
  expect(labels).not.toContain("Surat");
});

test("the dental and midwifery tabs start in their own kind of poli, and another may choose them", async ({
  klinik,
}) => {
  const visitIn = async (jenis) => aKunjungan(klinik, { poli_id: (await aPoli(klinik, { jenis })).id });
  const specialTabs = async ({ id }) =>
    (await klinik.as("dokter", (ctx) => loadWorkspace(ctx, id, "perawat"))).tabs
      .map(({ name }) => name)
      .filter((name) => ["odontogram", "kia"].includes(name));
  const general = await visitIn("umum");

  expect(await specialTabs(general)).toEqual([]);
  expect(await specialTabs(await visitIn("gigi"))).toEqual(["odontogram"]);
  expect(await specialTabs(await visitIn("kia"))).toEqual(["kia"]);

  await klinik.as("admin", (ctx) => saveTabs(ctx, general.poli_id, [{ name: "kia", isShown: true }]));
  expect(await specialTabs(general)).toEqual(["kia"]);
});
