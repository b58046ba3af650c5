import { aPasien } from "@nadi/pasien/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { renderToStaticMarkup } from "react-dom/server";
import { expect } from "vitest";
import { openResults, openWork } from "../access.server";
import { suratDocument } from "../surat/document.server";
import { listCurrentSurat } from "../surat/surat.server";
import { aLabOrder } from "../testing";
import { openShared } from "./share.server";

const BORN = "1990-05-17";

const visitAs = (klinik, { visit }, born, link = visit.id) =>
  klinik.as("admin", (ctx) => openShared({ ...ctx, link: { id: link } }, visit.id, born));

test("the patient's page and letter hold released results only, and never name a confidential test", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["AST", "ALT", "HIV"]);
  await lab.finish({ AST: "20", HIV: "Reaktif" });
  await lab.enter({ ALT: "77" });
  await lab.validate();
  await lab.verify();

  const page = await visitAs(klinik, lab, BORN);
  const letter = (isShared) =>
    klinik.as("laboran", async (ctx) => {
      const { body } = await suratDocument(ctx, lab.visit, await listCurrentSurat(ctx, lab.visit.id), {
        origin: "",
        isShared,
      });
      return renderToStaticMarkup(body);
    });

  expect(page.orders[0].results.map(({ nama }) => nama)).toEqual(["SGOT (AST)"]);
  expect(page.notice).toContain("belum tersedia");
  expect(await letter(true)).toContain("SGOT");
  expect(await letter(true)).not.toMatch(/HIV|SGPT/);
  expect(await letter(false)).toMatch(/Menyusul: SGPT.*Anti-HIV/s);
});

test("after five wrong birth dates a link refuses the right one too", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["AST"]);
  await lab.finish({ AST: "20" });

  for (let day = 1; day <= 5; day++)
    expect((await refusalOf(visitAs(klinik, lab, `1990-05-0${day}`))).errors).toHaveProperty("tgl_lahir");

  expect((await refusalOf(visitAs(klinik, lab, BORN))).status).toBe(429);
  expect((await visitAs(klinik, lab, BORN, "a new link")).orders).toHaveLength(1);
});

test("a link is made only after a release, and only by those who hand results over", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["AST"]);
  const share = async (role) =>
    (
      await klinik.api(role, "POST share/generate-url", {
        route: "laboratorium",
        payload: { id_kunjungan: lab.visit.id },
      })
    ).status;
  expect(await share("laboran")).toBe(409);

  await lab.finish({ AST: "20" });

  expect([await share("laboran"), await share("kasir")]).toEqual([200, 403]);
});

test("a restricted record lets the bench finish its work, and shows nobody its history without a reason", async ({
  klinik,
}) => {
  const { id: pasien_id } = await aPasien(klinik);
  await klinik.as("admin", (ctx) => ctx.db("pembatasan").insert({ pasien_id, alasan: "Pegawai" }));

  expect(await klinik.as("laboran", (ctx) => openWork(ctx, pasien_id))).toBe(false);
  expect((await refusalOf(klinik.as("laboran", (ctx) => openResults(ctx, pasien_id)))).status).toBe(403);
  expect((await refusalOf(klinik.as("dokter", (ctx) => openWork(ctx, pasien_id)))).status).toBe(403);
});

test("no link is made for a patient who could not know the birth date that opens it", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["AST"]);
  await lab.finish({ AST: "20" });
  const share = () =>
    klinik.api("laboran", "POST share/generate-url", {
      route: "laboratorium",
      payload: { id_kunjungan: lab.visit.id },
    });
  expect((await share()).status).toBe(200);

  await klinik.as("admin", (ctx) => ctx.db("pasien").update({ lahir_perkiraan: true }));

  expect((await share()).body.message).toContain("hanya tercatat umurnya");
});
