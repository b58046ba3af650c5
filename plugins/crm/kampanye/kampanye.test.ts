import { aKunjungan } from "@nadi/kunjungan/testing";
import { getPersetujuan } from "@nadi/pasien/contract.server";
import { openSmtpServer, test } from "@nadi/platform/testing";
import { aCharge, payBill } from "@nadi/tagihan/testing";
import { expect, onTestFinished } from "vitest";
import { getSender } from "../akun/akun.server";
import { giveUpStale, tendCampaigns } from "../kirim/dispatch.server";
import { pauseKampanye } from "./run.server";
import { aCampaign, aContact, admin, anAkun, at, consent, onWhatsapp } from "./testing";

test("only those who consent when their turn comes are sent to, once for each number", async ({ klinik }) => {
  const { whatsapp, templat, ids, ...campaign } = await onWhatsapp(klinik, 2);
  await aContact(klinik, "Anak", "+62 812 0000 0001", true, { tgl_lahir: "2000-01-01" });
  await aContact(klinik, "Menolak", "081200000003", false);
  await aContact(klinik, "Belum Ditanya", "081200000004", null);
  await aContact(klinik, "Telepon Rumah", "022-5550111");
  await campaign.start();
  await consent(klinik, ids[1], false);

  await campaign.send();

  expect(templat.map(({ nama }) => nama)).toEqual(["promo"]);
  expect(whatsapp.sent).toMatchObject([
    {
      to: "+6281200000001",
      type: "template",
      template: {
        name: "promo",
        language: { code: "id" },
        components: [{ parameters: [{ text: "Pasien 1" }, { text: "diskon" }] }],
      },
    },
  ]);
  expect(await campaign.statuses()).toEqual(["sent", "skipped"]);
  expect((await campaign.get()).status).toBe("done");
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a crash between sending and recording sends nobody a second message", async ({ klinik }) => {
  const { whatsapp, notify, ...campaign } = await onWhatsapp(klinik, 3);
  await campaign.start();
  const dyingAfterSend = (work) =>
    whatsapp.sent.length > 0 ? Promise.reject(new Error("died")) : admin(klinik, work);
  await expect(campaign.send(dyingAfterSend)).rejects.toThrow("died");
  expect(await campaign.statuses()).toEqual(["queued", "queued", "sending"]);

  await Promise.all([campaign.send(), campaign.send()]);
  klinik.now = at("10:15:00");
  await admin(klinik, giveUpStale);
  await admin(klinik, tendCampaigns);
  await campaign.send();

  expect(whatsapp.sent.map(({ to }) => to).toSorted()).toEqual([
    "+6281200000001",
    "+6281200000002",
    "+6281200000003",
  ]);
  expect(await campaign.statuses()).toEqual(["sent", "sent", "unknown"]);
  expect((await campaign.get()).status).toBe("done");
  const { biz_opaque_callback_data } = whatsapp.sent[0];
  await notify({ statuses: [{ id: "wamid.1", status: "delivered", biz_opaque_callback_data }] });
  expect(await campaign.statuses()).toEqual(["delivered", "sent", "sent"]);
});

test("it waits for its time, keeps the rate limit, a pause and the quiet hours", async ({ klinik }) => {
  const { whatsapp, ...campaign } = await onWhatsapp(klinik, 5, {
    akun: { per_menit: 2 },
    tanggal: "2026-03-10",
    jam: "19.57",
  });
  const sentBy = async (moment) => {
    klinik.now = moment;
    await campaign.send();
    return whatsapp.sent.length;
  };
  await campaign.start();
  expect([await sentBy(at("19:56:59")), await sentBy(at("19:57:00")), await sentBy(at("19:57:59"))]).toEqual([
    0, 2, 2,
  ]);
  await admin(klinik, (ctx) => pauseKampanye(ctx, campaign.id));
  expect(await sentBy(at("19:58:30"))).toBe(2);
  await campaign.start();
  expect([
    await sentBy(at("19:58:40")),
    await sentBy(at("20:00:00")),
    await sentBy(at("07:59:00", "11")),
    await sentBy(at("08:00:00", "11")),
  ]).toEqual([4, 4, 4, 5]);
});

test("only a certain refusal is tried again, and a dead token pauses the campaign", async ({ klinik }) => {
  const { whatsapp, ...campaign } = await onWhatsapp(klinik, 3);
  whatsapp.script.push({ status: 401, code: 190 }, { status: 400, code: 130429 }, "cut", {
    status: 400,
    code: 131026,
  });
  await campaign.start();
  await campaign.send();
  expect(await campaign.get()).toMatchObject({
    status: "paused",
    antre: 3,
    alasan_jeda: expect.stringContaining("190"),
  });

  await campaign.start();
  for (let tries = 0; tries < 3; tries++) await campaign.send();

  expect(await campaign.statuses()).toEqual(["failed", "sent", "unknown"]);
  expect(new Set(whatsapp.sent.map(({ to }) => to)).size).toBe(2);
});

test("a fault of the account pauses the campaign, whether it comes as a 500 or by webhook", async ({
  klinik,
}) => {
  const { whatsapp, notify, ...campaign } = await onWhatsapp(klinik, 3, { akun: { per_menit: 1 } });
  whatsapp.script.push({ status: 500, code: 3 });
  await campaign.start();
  await campaign.send();
  expect(await campaign.get()).toMatchObject({ status: "paused", antre: 3 });

  await campaign.start();
  klinik.now = at("10:02:00");
  await campaign.send();
  await notify({ statuses: [{ id: "wamid.1", status: "failed", errors: [{ code: 131042 }] }] });

  expect(await campaign.get()).toMatchObject({
    status: "paused",
    antre: 2,
    alasan_jeda: expect.stringContaining("131042"),
  });
});

test("webhooks need their signature, never move a status back, and carry opt-outs", async ({ klinik }) => {
  const { ids, notify, hook, akun_id, ...campaign } = await onWhatsapp(klinik, 1);
  const relative = await aContact(klinik, "Saudara", "081200000001");
  await campaign.start();
  await campaign.send();
  const status = (value) => ({ statuses: [{ id: "wamid.1", status: value }] });
  const mayWrite = async (id) => (await admin(klinik, (ctx) => getPersetujuan(ctx, id))).pemasaran;

  expect(await notify(status("read"), "lain")).toBe(403);
  expect(await campaign.statuses()).toEqual(["sent"]);
  expect([await notify(status("read")), await notify(status("delivered"))]).toEqual([200, 200]);
  expect(await campaign.statuses()).toEqual(["read"]);
  await notify({ messages: [{ from: "6281200000001", text: { body: "Obatnya boleh berhenti?" } }] });
  expect(await mayWrite(ids[0])).toBe(true);
  await notify({ messages: [{ from: "6281200000001", text: { body: "Berhenti" } }] });
  expect([await mayWrite(ids[0]), await mayWrite(relative)]).toEqual([false, false]);

  const { verify_token } = (await admin(klinik, (ctx) => getSender(ctx, akun_id))).kredensial;
  const verify = (token) => fetch(`${hook}&hub.mode=subscribe&hub.challenge=42&hub.verify_token=${token}`);
  expect([await (await verify(verify_token)).text(), (await verify("lain")).status]).toEqual(["42", 403]);
});

test("a visit and its revenue are credited to the message before it, for 30 days", async ({ klinik }) => {
  const { ids, ...campaign } = await onWhatsapp(klinik, 3);
  const visit = async (pasien_id, moment) => {
    klinik.now = moment;
    const { id } = await aKunjungan(klinik, { pasien_id });
    await aCharge(klinik, id, { harga: 80_000 });
    await payBill(klinik, id);
  };
  await visit(ids[0], at("09:00:00"));
  klinik.now = at("10:00:00");
  await campaign.start();
  await campaign.send();
  await visit(ids[1], at("10:00:00", "20"));
  await visit(ids[2], new Date("2026-04-10T10:00:00+07:00"));

  expect(await campaign.get()).toMatchObject({ terkirim: 3, kunjungan: 1, pendapatan: 80_000 });
  const { body } = await klinik.api(
    "admin",
    "GET crm/laporan-marketing?tgl_awal=2026-03-01&tgl_akhir=2026-04-30",
  );
  expect(body.data.map(({ kampanye }) => kampanye).filter((nama) => nama === "Uji")).toHaveLength(1);
});

test("email goes through SMTP with a way out", async ({ klinik }) => {
  klinik.now = at("10:00:00");
  const { port, received: mails, close } = await openSmtpServer();
  onTestFinished(close);
  const akun_id = await anAkun(klinik, {
    jenis: "email",
    host: "127.0.0.1",
    port,
    keamanan: "none",
    dari: "info@klinik.test",
  });
  await aContact(klinik, "Siti", null, true, { email: "siti@contoh.test" });
  const campaign = await aCampaign(klinik, {
    akun_id,
    subjek: "Untuk {nama}",
    isi: "Halo {nama}, dari {klinik}.",
  });
  await campaign.start();
  await campaign.send();

  expect(mails.map(({ to }) => to)).toEqual([["siti@contoh.test"]]);
  expect(mails[0].text).toMatch(
    /Subject: Untuk Siti.*List-Unsubscribe:.*Halo Siti, dari Klinik Uji\..*http:\/\/uji\/auth\/berhenti\?token=/s,
  );
});
