import { finishTahap } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPoli } from "@nadi/master/testing";
import { test } from "@nadi/platform/testing";
import { aCharge, payBill } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import { tendCampaigns } from "../kirim/dispatch.server";
import { aContact, admin, onWhatsapp } from "../kampanye/testing";

test("a patient who went on to a ward is not asked for a survey while they lie there", async ({ klinik }) => {
  const { whatsapp, ids, ...campaign } = await onWhatsapp(klinik, 2, {
    jenis: "survei",
    parameter: [{ isi: "{nama}" }, { isi: "{tautan_survei}" }],
  });
  const visits = [];
  for (const pasien_id of ids) {
    const { id } = await aKunjungan(klinik, { pasien_id });
    await admin(klinik, (ctx) => finishTahap(ctx, id, "poli"));
    await aCharge(klinik, id);
    await payBill(klinik, id);
    visits.push(id);
  }
  const { id: poli_id } = await aPoli(klinik, { jenis: "rawat_inap" });
  await aKunjungan(klinik, { pasien_id: ids[1], poli_id, asal_id: visits[1], induk_id: visits[1] });

  await campaign.start();
  await campaign.send();

  expect(whatsapp.sent.map(({ template }) => template.components[0].parameters[0].text)).toEqual([
    "Pasien 1",
  ]);
});

test("a finished visit is invited to its survey once, and only with consent", async ({ klinik }) => {
  const { whatsapp, ids, ...campaign } = await onWhatsapp(klinik, 2, {
    jenis: "survei",
    parameter: [{ isi: "{nama}" }, { isi: "{tautan_survei}" }],
  });
  await aKunjungan(klinik, { pasien_id: ids[1] });
  for (const pasien_id of [ids[0], await aContact(klinik, "Belum Ditanya", "081200000003", null)]) {
    const { id } = await aKunjungan(klinik, { pasien_id });
    await admin(klinik, (ctx) => finishTahap(ctx, id, "poli"));
    await aCharge(klinik, id);
    await payBill(klinik, id);
  }

  await campaign.start();
  await campaign.send();
  await admin(klinik, tendCampaigns);
  await campaign.send();

  const invitation = [
    { text: "Pasien 1" },
    { text: expect.stringContaining("http://uji/auth/survey?token=") },
  ];
  expect(whatsapp.sent).toMatchObject([{ template: { components: [{ parameters: invitation }] } }]);
});
