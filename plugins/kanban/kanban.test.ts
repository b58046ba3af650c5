import { refusalOf, test } from "@nadi/platform/testing";
import fc from "fast-check";
import { expect } from "vitest";
import { addKartu, archiveKartu, getKartuDetail, moveKartu, updateKartu } from "./kartu/kartu.server";
import { addKomentar, removeKomentar } from "./kartu/parts.server";
import { removeKolom, shiftKolom } from "./papan/kolom.server";
import {
  addLabel,
  createPapan,
  removeAnggota,
  removeLabel,
  setAnggota,
  takeOverPapan,
} from "./papan/papan.server";
import { getBoard, listDue } from "./papan/query.server";

async function aBoard(klinik, titles = "ABCD") {
  const owner = (work) => klinik.as("perawat", work);
  const { id } = await owner((ctx) => createPapan(ctx, { nama: "Mutu", keterangan: null }));
  const board = () => owner((ctx) => getBoard(ctx, id));
  const columns = (await board()).kolom.map((kolom) => kolom.id);
  const cards = {};
  await owner(async (ctx) => {
    await setAnggota(ctx, id, { user_id: klinik.userIds.dokter, peran: "anggota" });
    await setAnggota(ctx, id, { user_id: klinik.userIds.laboran, peran: "pengamat" });
    for (const judul of titles) cards[judul] = await addKartu(ctx, id, { kolom_id: columns[0], judul });
  });
  return {
    id,
    owner,
    board,
    columns,
    cards,
    layout: async () => (await board()).kolom.map(({ kartu }) => kartu.map(({ judul }) => judul).join("")),
    move: (title, column, before, role = "perawat") =>
      klinik.as(role, (ctx) =>
        moveKartu(ctx, {
          kartu_id: cards[title].id,
          kolom_id: columns[column],
          sebelum_id: cards[before]?.id ?? null,
        }),
      ),
  };
}

test("a card lands before the one it names, or last if that one has left", async ({ klinik }) => {
  const { move, layout } = await aBoard(klinik);
  await move("D", 0, "B");
  await move("C", 1);
  expect(await layout()).toEqual(["ADB", "C", ""]);
  await move("A", 0, "C");
  expect(await layout()).toEqual(["DBA", "C", ""]);
  // Each halves one gap, further than a double can.
  for (let turn = 0; turn < 60; turn++) await move(...(turn % 2 ? ["B", 0, "A"] : ["A", 0, "B"]));
  expect(await layout()).toEqual(["DBA", "C", ""]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("moves made at once lose no card and double none", async ({ klinik }) => {
  const { move, layout } = await aBoard(klinik);
  await Promise.all([..."ABCD"].map((title) => move(title, 1)));
  expect(await klinik.failedChecks()).toEqual([]);
  const title = fc.constantFrom(..."ABCD");
  const aMove = fc.tuple(title, fc.nat(2), title, fc.constantFrom("perawat", "dokter"));
  for (const moves of fc.sample(fc.array(aMove, { minLength: 4, maxLength: 4 }), { seed: 15, numRuns: 8 })) {
    await Promise.all(moves.map((each) => move(...each)));
    expect([...(await layout()).join("")].sort().join("")).toBe("ABCD");
  }
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a board, its cards and its attachments open only for members", async ({ klinik }) => {
  const { id, owner, cards, move } = await aBoard(klinik);
  const form = new FormData();
  form.set("kartu_id", cards.A.id);
  form.set("berkas", new File(["%PDF-1.4"], "sop.pdf"));
  const { file_id } = (await klinik.api("dokter", "POST kanban/lampiran", form)).body.data;
  const paths = [`kanban/papan/${id}`, `kanban/kartu/${cards.A.id}`, `files/${file_id}`];
  const statuses = (role) =>
    Promise.all(paths.map(async (path) => (await klinik.api(role, `GET ${path}`)).status));

  expect(await statuses("laboran")).toEqual([200, 200, 200]);
  expect(await statuses("admin")).toEqual([404, 404, 404]);
  expect((await refusalOf(move("A", 1, null, "kasir"))).status).toBe(404);
  expect((await refusalOf(move("A", 1, null, "laboran"))).status).toBe(403);
  expect(
    (
      await refusalOf(
        klinik.as("dokter", (ctx) =>
          setAnggota(ctx, id, { user_id: klinik.userIds.kasir, peran: "anggota" }),
        ),
      )
    ).status,
  ).toBe(403);
  expect((await refusalOf(owner((ctx) => removeAnggota(ctx, id, klinik.userIds.perawat)))).status).toBe(409);
  await owner((ctx) => removeAnggota(ctx, id, klinik.userIds.dokter));
  expect(await statuses("dokter")).toEqual([404, 404, 404]);
  expect((await refusalOf(klinik.as("kasir", (ctx) => takeOverPapan(ctx, id)))).status).toBe(403);
  await klinik.as("admin", (ctx) => takeOverPapan(ctx, id));
  expect(await statuses("admin")).toEqual([200, 200, 200]);
});

test("a card keeps its history, falls due for its assignee, and outlives its column", async ({ klinik }) => {
  klinik.now = new Date("2025-03-10T03:00:00Z");
  const { id, owner, board, columns, cards, move, layout } = await aBoard(klinik, "A");
  await owner((ctx) => addLabel(ctx, id, { nama: "Mendesak", warna: "danger" }));
  const [label] = (await board()).label;
  const detail = () => owner((ctx) => getKartuDetail(ctx, cards.A.id));
  const edit = (more) =>
    owner((ctx) =>
      updateKartu(ctx, cards.A.id, {
        version: 1,
        judul: "A",
        uraian: null,
        tenggat: "2025-03-13",
        label_ids: [label.id],
        ...more,
      }),
    );
  await move("A", 1, null, "dokter");
  expect((await refusalOf(edit({ petugas_id: klinik.userIds.kasir }))).errors).toHaveProperty("petugas_id");
  await edit({ petugas_id: klinik.userIds.dokter });
  expect((await refusalOf(edit({ petugas_id: null }))).code).toBe("stale");
  expect(await klinik.as("dokter", listDue)).toMatchObject([{ judul: "A" }]);
  await move("A", 2);
  expect(await klinik.as("dokter", listDue)).toEqual([]);
  expect((await detail()).riwayat.map(({ teks }) => teks).toReversed()).toEqual([
    "membuat kartu di Akan dikerjakan",
    "memindahkan dari Akan dikerjakan ke Dikerjakan",
    "menugaskan Dokter Uji",
    "menetapkan tenggat 13 Mar 2025",
    "memberi label Mendesak",
    "memindahkan dari Dikerjakan ke Selesai",
  ]);

  await klinik.as("dokter", (ctx) => addKomentar(ctx, { kartu_id: cards.A.id, teks: "Beres" }));
  const [komentar] = (await detail()).komentar;
  expect((await refusalOf(owner((ctx) => removeKomentar(ctx, komentar.id)))).status).toBe(403);
  await owner((ctx) => removeLabel(ctx, id, label.id));
  expect((await detail()).label_ids).toEqual([]);
  expect((await refusalOf(owner((ctx) => removeKolom(ctx, id, columns[2])))).status).toBe(409);
  await owner(async (ctx) => {
    await archiveKartu(ctx, cards.A.id, true);
    await removeKolom(ctx, id, columns[2]);
    await archiveKartu(ctx, cards.A.id, false);
    await shiftKolom(ctx, id, columns[0], 1);
  });
  expect(await layout()).toEqual(["", "A"]);
});
