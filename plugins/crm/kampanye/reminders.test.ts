import { bookJanji, cancelJanji, setCaraPulang } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aDokter, aJadwal, aPoli } from "@nadi/master/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { tendCampaigns } from "../kirim/dispatch.server";
import { openByHand, pauseKampanye } from "./run.server";
import { aCampaign, aContact, admin, anAkun, at, onWhatsapp } from "./testing";

test("an appointment is reminded of once, a day ahead, unless it is cancelled or the patient refuses", async ({
  klinik,
}) => {
  klinik.now = at("10:00:00");
  const poli = await aPoli(klinik);
  const dokter = await aDokter(klinik, { poli_ids: [poli.id] });
  await aJadwal(klinik, { dokter_id: dokter.id, poli_id: poli.id });
  const booked = [];
  for (const [nama, setuju, day] of [
    ["Ani", null, "11"],
    ["Batal", true, "11"],
    ["Lusa", true, "12"],
    ["Menolak", false, "11"],
  ]) {
    const pasien_id = await aContact(klinik, nama, `08120000000${booked.length}`, setuju);
    booked.push(
      await admin(klinik, (ctx) =>
        bookJanji(ctx, { pasien_id, poli_id: poli.id, dokter_id: dokter.id, tanggal: `2026-03-${day}` }),
      ),
    );
  }
  const fields = {
    akun_id: await anAkun(klinik, { jenis: "manual" }),
    jenis: "janji",
    tanpa_persetujuan: true,
  };
  expect((await refusalOf(aCampaign(klinik, { ...fields, isi: "{diagnosa}" }))).errors).toHaveProperty("isi");
  const campaign = await aCampaign(klinik, { ...fields, isi: "{nama}: {tanggal} {jam}" });
  await campaign.start();
  await admin(klinik, tendCampaigns);
  await admin(klinik, (ctx) => cancelJanji(ctx, booked[1].id, "Berhalangan"));

  const links = [];
  for (const { id } of await campaign.messages())
    links.push(await admin(klinik, (ctx) => openByHand(ctx, campaign.id, id)));

  expect(links).toEqual([
    expect.stringContaining(
      `https://wa.me/6281200000000?text=${encodeURIComponent("Ani: Rabu, 11 Maret 2026 08.00 WIB")}`,
    ),
    null,
  ]);
  klinik.now = at("10:00:00", "11");
  await admin(klinik, tendCampaigns);
  expect((await campaign.messages()).map(({ nama, status }) => `${nama} ${status}`)).toEqual([
    "Ani sent",
    "Batal skipped",
    "Lusa queued",
  ]);
  klinik.now = at("10:00:00", "12");
  await admin(klinik, tendCampaigns);
  expect(await campaign.statuses()).toEqual(["sent", "skipped", "skipped"]);
});

test("a follow-up is reminded of unless the patient has come back", async ({ klinik }) => {
  klinik.now = at("10:00:00");
  const { id: poli_id } = await aPoli(klinik);
  const ids = [
    await aContact(klinik, "Belum", "081200000001"),
    await aContact(klinik, "Sudah", "081200000002"),
  ];
  for (const pasien_id of ids) {
    const { id } = await aKunjungan(klinik, { pasien_id, poli_id });
    await admin(klinik, (ctx) => setCaraPulang(ctx, id, { cara: "kontrol", tglKontrol: "2026-03-17" }));
  }
  klinik.now = at("10:00:00", "16");
  await aKunjungan(klinik, { pasien_id: ids[1], poli_id });
  const campaign = await aCampaign(klinik, {
    akun_id: await anAkun(klinik, { jenis: "manual" }),
    jenis: "kontrol",
    isi: "{tanggal}",
  });
  await campaign.start();

  const messages = await campaign.messages();
  expect(messages).toMatchObject([{ nama: "Belum" }]);
  expect(await admin(klinik, (ctx) => openByHand(ctx, campaign.id, messages[0].id))).toContain(
    "17%20Maret%202026",
  );
});

async function aBooking(klinik) {
  const poli = await aPoli(klinik);
  const dokter = await aDokter(klinik, { poli_ids: [poli.id] });
  const place = { dokter_id: dokter.id, poli_id: poli.id };
  await aJadwal(klinik, place);
  return (pasien_id) =>
    admin(klinik, (ctx) => bookJanji(ctx, { ...place, pasien_id, tanggal: "2026-03-11" }));
}

test("a reminder that replaces another tells nobody twice", async ({ klinik }) => {
  const { whatsapp, ids, akun_id, ...first } = await onWhatsapp(klinik, 2, {
    jenis: "janji",
    akun: { per_menit: 1 },
  });
  const book = await aBooking(klinik);
  for (const id of ids) await book(id);
  const pause = ({ id }) => admin(klinik, (ctx) => pauseKampanye(ctx, id));
  const runAt = async (campaign, time) => {
    klinik.now = at(time);
    await campaign.start();
    await campaign.send();
    await pause(campaign);
  };
  const parameter = [{ isi: "{nama}" }, { isi: "janji" }];
  const second = await aCampaign(klinik, { akun_id, jenis: "janji", templat: "promo (id)", parameter });

  await runAt(first, "10:00:00");
  await runAt(second, "10:05:00");
  await runAt(first, "10:10:00");

  expect(whatsapp.sent.map(({ to }) => to).toSorted()).toEqual(["+6281200000001", "+6281200000002"]);
  expect([await first.statuses(), await second.statuses()]).toEqual([["sent", "skipped"], ["sent"]]);
});

test("a number that opted out is not reminded through a newer record that was never asked", async ({
  klinik,
}) => {
  const { whatsapp, notify, ...campaign } = await onWhatsapp(klinik, 1, {
    jenis: "janji",
    tanpa_persetujuan: true,
  });
  await aContact(klinik, "Menolak Tanpa Nomor", null, false);
  await notify({ messages: [{ from: "6281200000001", text: { body: "STOP" } }] });
  const book = await aBooking(klinik);
  await book(await aContact(klinik, "Data Baru", "081200000001", null));
  await book(await aContact(klinik, "Orang Lain", "081200000002", null));

  await campaign.start();
  await campaign.send();

  expect(whatsapp.sent.map(({ to }) => to)).toEqual(["+6281200000002"]);
});
