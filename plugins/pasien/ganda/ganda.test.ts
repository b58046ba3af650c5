import { aPenjamin } from "@nadi/master/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { listKartu, saveKartu } from "../kartu/kartu.server";
import { mergePasien } from "../merge/merge.server";
import { undoMerge } from "../merge/undo.server";
import { updatePasien } from "../pasien/pasien.server";
import { getProfil } from "../profil/profil.server";
import { aPasien, editPasien } from "../testing";
import { dismissPair, listMerges, suggestDuplicates } from "./ganda.server";

const merge = (klinik, survivor, merged, choices = {}) =>
  klinik.as("pendaftaran", (ctx) =>
    mergePasien(ctx, { survivorId: survivor.id, mergedId: merged.id, alasan: "Ganda", choices }),
  );
const undo = (klinik, { id }) =>
  klinik.as("pendaftaran", (ctx) => undoMerge(ctx, { id, alasan: "Salah orang" }));
const profilOf = async (klinik, { id }) => {
  const { version, ...profil } = await klinik.as("admin", (ctx) => getProfil(ctx, id));
  return profil;
};

test("records that sound alike are suggested until they are merged or told apart", async ({ klinik }) => {
  const add = (nama, more = {}) => aPasien(klinik, { nama, ...more });
  const ani = [await add("Ani Susanti"), await add("Ny. Anni Soesanty")];
  const yusuf = [
    await add("Muhammad Yusuf", { tgl_lahir: "1970-01-01", telepon: "081234567890" }),
    await add("Moch. Yusup", { tgl_lahir: "1971-01-01", telepon: "+62 812 3456 7890" }),
  ];
  await add("Ani Wijaya");
  await add("Ani Susanti", { tgl_lahir: "1960-01-01" });
  await add("Rina", { nik: "3174025705900010" });
  await add("Rina", { nik: "3174025705900011" });
  const suggested = async () =>
    (await klinik.as("pendaftaran", suggestDuplicates)).data.map(({ older, newer }) => [older.id, newer.id]);

  expect(await suggested()).toEqual([yusuf, ani].map((pair) => pair.map(({ id }) => id)));
  await merge(klinik, ...ani);
  await klinik.as("pendaftaran", (ctx) => dismissPair(ctx, [yusuf[1].id, yusuf[0].id]));
  expect(await suggested()).toEqual([]);
});

test("suggestions follow edits, and a name that too many share suggests nothing", async ({ klinik }) => {
  const add = (nama) => aPasien(klinik, { nama, tgl_lahir: "1980-05-05" });
  const reasons = async () => (await klinik.as("admin", suggestDuplicates)).data.map(({ alasan }) => alasan);
  const [ani, other] = [await add("Ani"), await add("Wulan")];
  expect(await reasons()).toEqual([]);
  await editPasien(klinik, other.id, { nama: "Anni" });
  expect(await reasons()).toEqual(["Nama mirip, tanggal lahir sama"]);
  await editPasien(klinik, other.id, { nama: "Wulan", no_bpjs: "0001234567890" });
  expect(await reasons()).toEqual([]);

  for (let more = 0; more < 7; more++) await add("Ani");
  const total = async () => (await klinik.as("admin", suggestDuplicates)).total;
  expect(await total()).toBe((8 * 7) / 2);
  await add("Ani");
  expect(await total()).toBe(0);
  await editPasien(klinik, ani.id, { nama: "Bunga", no_bpjs: "0001234567890" });
  expect(await total()).toBe((8 * 7) / 2 + 1);
  expect(await klinik.failedChecks()).toEqual([]);

  await klinik.as("admin", (ctx) => ctx.db("dugaan_ganda").delete());
  expect(JSON.stringify(await klinik.failedChecks())).toContain("dugaan ganda");
});

test("an undo gives both their data back, and keeps what was edited since", async ({ klinik }) => {
  const penjamin = await aPenjamin(klinik);
  const a = await aPasien(klinik, { nama: "Ani", no_bpjs: "0001234567890" });
  const b = await aPasien(klinik, {
    nama: "Anik",
    nik: "3174025705900010",
    no_bpjs: "0001234567891",
    telepon: "0812000111",
    wilayah_kode: "31.74",
    agama: "2",
  });
  for (const [{ id }, no_kartu] of [
    [a, "SAMA"],
    [b, "SAMA"],
    [b, "LAIN"],
  ])
    await klinik.as("admin", (ctx) => saveKartu(ctx, { pasien_id: id, penjamin_id: penjamin.id, no_kartu }));
  const cards = async ({ id }) =>
    (await klinik.as("admin", (ctx) => listKartu(ctx, id))).map(({ no_kartu }) => no_kartu);
  const before = [await profilOf(klinik, a), await profilOf(klinik, b)];

  const merged = await merge(klinik, a, b, { no_bpjs: "merged" });
  expect(await cards(a)).toEqual(["0001234567891", "SAMA", "LAIN"]);
  expect(await profilOf(klinik, a)).toMatchObject({ nik: b.nik, agama: "2", wilayah_kode: "31.74" });
  await klinik.as("admin", (ctx) => updatePasien(ctx, { ...merged.pasien, telepon: "0899000222" }));
  await undo(klinik, merged);

  expect([await profilOf(klinik, a), await profilOf(klinik, b)]).toEqual([
    { ...before[0], telepon: "0899000222" },
    before[1],
  ]);
  expect([await cards(a), await cards(b)]).toEqual([
    ["0001234567890", "SAMA"],
    ["0001234567891", "SAMA", "LAIN"],
  ]);
  expect((await klinik.api("admin", "GET pasien?filter=0812000111")).body.data).toMatchObject([{ id: b.id }]);
  expect((await klinik.as("admin", (ctx) => listMerges(ctx, {}))).data).toMatchObject([
    { alasan_batal: "Salah orang" },
  ]);
  expect((await refusalOf(undo(klinik, merged))).status).toBe(409);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("merges are undone from the last to the first", async ({ klinik }) => {
  const [a, b, c] = [await aPasien(klinik), await aPasien(klinik), await aPasien(klinik)];
  const [first, second] = [await merge(klinik, b, c), await merge(klinik, a, b)];

  expect((await refusalOf(undo(klinik, first))).message).toContain("lebih baru");
  await undo(klinik, second);
  expect((await profilOf(klinik, c)).id).toBe(b.id);
  await undo(klinik, first);
  expect((await klinik.api("admin", "GET pasien")).body.total).toBe(3);
});
