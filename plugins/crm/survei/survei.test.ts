import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPoli } from "@nadi/master/testing";
import { openMailbox, refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { answerSurvei, surveyLink } from "./survei.server";

const answer = (klinik, id, nilai, nilai_tunggu = null) =>
  klinik.as("admin", (ctx) =>
    answerSurvei(ctx, id, { nilai, nilai_tunggu, nilai_dokter: null, komentar: "Rahasia" }, "http://uji"),
  );

test("a visit has one link and one answer, a low score is mailed, and scores add up by poli", async ({
  klinik,
}) => {
  const mails = await openMailbox();
  const { id: poli_id } = await aPoli(klinik);
  const [glad, unhappy] = [await aKunjungan(klinik, { poli_id }), await aKunjungan(klinik, { poli_id })];
  const linkOf = ({ id }) => klinik.as("kasir", (ctx) => surveyLink(ctx, id));
  const links = await Promise.all([glad, glad, unhappy].map(linkOf));
  expect(new Set(links).size).toBe(2);

  await answer(klinik, glad.id, 5);
  await answer(klinik, unhappy.id, 4, 2);
  await klinik.runJobs();

  expect((await refusalOf(answer(klinik, glad.id, 1))).status).toBe(409);
  expect(await linkOf(glad)).toBeNull();
  expect(mails).toMatchObject([
    { to: [`admin@${klinik.slug}.test`], text: expect.stringContaining("nilai 2 dari 5") },
  ]);
  expect(mails[0].text).not.toMatch(/Rahasia|Pasien Uji/);
  const { body } = await klinik.api(
    "admin",
    `GET laporan/survey?rekap=poli&tgl_awal=${glad.tanggal}&tgl_akhir=${unhappy.tanggal}`,
  );
  expect(body.data).toMatchObject([{ jawaban: 2, rata: 4.5, rendah: 1 }]);
});
