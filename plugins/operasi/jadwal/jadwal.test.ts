import { cancelKunjungan } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPasien } from "@nadi/pasien/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { loadBoard, maskName } from "../display/board.server";
import { TestOperasi } from "../testing";
import { undoLastStep } from "../tilik/undo.server";
import { listJadwalOperasi, listWaiting } from "./jadwal.server";
import { blocksOn, inLanes } from "./layout";
import { MAY_DISPLACE } from "./schema";

test("a room or doctor is booked once at a time, in whichever role", async ({ klinik }) => {
  const [first, second] = [await TestOperasi.request(klinik), await TestOperasi.request(klinik)];
  await first.schedule({ jam: "08:00", menit: 60 });
  const { kamar_id, operator_id, anestesi_id } = first.own;
  const { nomor } = await first.get();

  for (const shared of [
    { kamar_id },
    { operator_id },
    { anestesi_id },
    { anestesi_id: operator_id },
    { operator_id: anestesi_id },
  ]) {
    const refusal = await refusalOf(second.schedule({ ...shared, jam: "08:59" }));
    expect(refusal.message).toContain(`08.00–09.00 untuk ${first.visit.nama} (${nomor})`);
  }
  await second.schedule({ jam: "08:00" });
  expect((await refusalOf(second.edit({ operator_id }))).message).toContain(nomor);
  await second.schedule({ ...first.own, jam: "09:00" });
  await second.schedule({ ...first.own, jam: "07:00" });

  const bypass = klinik.as("admin", (ctx) =>
    ctx
      .db("operasi")
      .where({ id: second.id })
      .update({ selesai: ctx.db.raw("selesai + interval '1 minute'") }),
  );
  expect((await refusalOf(bypass)).code).toBe("operasi_slot_bentrok");
});

test("of two bookings of one room at once, one succeeds", async ({ klinik }) => {
  const both = [await TestOperasi.request(klinik), await TestOperasi.request(klinik)];
  const results = await Promise.allSettled(
    both.map((each) => each.schedule({ kamar_id: both[0].own.kamar_id })),
  );

  expect(results.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  expect(results.find(({ reason }) => reason).reason.status).toBe(409);
});

test("an urgent case displaces an elective one with a reason, but no urgent or running one", async ({
  klinik,
}) => {
  const elective = await TestOperasi.request(klinik);
  const [urgent, later] = [
    await TestOperasi.request(klinik, { cito: true }),
    await TestOperasi.request(klinik, { cito: true }),
  ];
  const { kamar_id } = elective.own;
  await elective.schedule();

  expect((await refusalOf(urgent.schedule({ kamar_id }))).code).toBe(MAY_DISPLACE);
  await urgent.schedule({ kamar_id, alasan_geser: "Perdarahan" });
  expect(await klinik.as("perawat", listWaiting)).toMatchObject([
    { id: later.id },
    { id: elective.id, mulai: null, alasan_geser: "Perdarahan" },
  ]);

  const forced = { kamar_id, alasan_geser: "Mendesak" };
  expect((await refusalOf(later.schedule(forced))).status).toBe(409);
  expect((await refusalOf(elective.schedule(forced))).status).toBe(409);
  await elective.prepare({ jam: "10:00" });
  await elective.signIn();
  expect((await refusalOf(later.schedule({ ...forced, jam: "10:30" }))).status).toBe(409);
});

test("a room holds one patient, and is free from sign-out", async ({ klinik }) => {
  klinik.now = new Date("2026-03-02T08:00:00+07:00");
  const [first, second] = [await TestOperasi.request(klinik), await TestOperasi.request(klinik)];
  await first.prepare({ menit: 120 });
  await second.prepare({ ...first.own, jam: "10:00" });
  await first.signIn();
  const refusal = await refusalOf(second.signIn());
  expect(refusal.code).toBe("operasi_kamar_dipakai");
  expect(refusal.message).toContain((await first.get()).nomor);

  klinik.now = new Date("2026-03-02T08:45:00+07:00");
  await first.timeOut();
  await first.signOut();
  await second.schedule({ ...first.own, jam: "08:45" });
  await second.signIn();
  expect((await second.get()).status).toBe("running");
});

test("a surgeon whose case runs late cannot be signed in to a second room", async ({ klinik }) => {
  klinik.now = new Date("2026-03-02T08:00:00+07:00");
  const [first, second] = [await TestOperasi.request(klinik), await TestOperasi.request(klinik)];
  await first.prepare();
  await second.prepare({ operator_id: first.own.operator_id, jam: "09:00" });
  await first.signIn();

  klinik.now = new Date("2026-03-02T09:00:00+07:00");
  const refusal = await refusalOf(second.signIn());
  expect(refusal.code).toBe("operasi_operator_sibuk");
  expect(refusal.message).toContain((await first.get()).nomor);
  await first.timeOut();
  await first.signOut();
  await second.signIn();
  expect((await second.get()).status).toBe("running");
});

test("nor is such a surgeon swapped into a running case, or put back in one by undoing its sign-out", async ({
  klinik,
}) => {
  klinik.now = new Date("2026-03-02T08:00:00+07:00");
  const [first, second] = [await TestOperasi.request(klinik), await TestOperasi.request(klinik)];
  const { operator_id } = first.own;
  await first.prepare();
  await second.prepare({ jam: "09:00" });
  await first.signIn();
  await first.timeOut();
  klinik.now = new Date("2026-03-02T09:00:00+07:00");
  await second.signIn();

  expect((await refusalOf(second.edit({ operator_id }))).code).toBe("operasi_operator_sibuk");
  await first.signOut();
  await second.edit({ operator_id });
  expect(
    (
      await refusalOf(
        klinik.as("perawat", (ctx) => undoLastStep(ctx, { id: first.id, alasan: "Salah tekan" })),
      )
    ).code,
  ).toBe("operasi_operator_sibuk");
});

test("the schedule is read by days in the branch's zone and by patient, and drops a cancelled visit's", async ({
  klinik,
}) => {
  klinik.now = new Date("2026-03-02T08:00:00+07:00");
  const [done, night] = [await TestOperasi.request(klinik), await TestOperasi.request(klinik)];
  await done.operate();
  await night.schedule({ tanggal: "2026-03-03", jam: "00:30" });
  const list = (filter) => klinik.as("admin", (ctx) => listJadwalOperasi(ctx, filter));

  expect(await list({ from: "2026-03-02", to: "2026-03-02" })).toMatchObject([
    { id: done.id, terlaksana: true },
  ]);
  expect(await list({ pasienId: night.visit.pasien_id })).toMatchObject([
    { tanggal: "2026-03-03", terlaksana: false, poli_id: night.visit.poli_id },
  ]);
  const cancel = ({ visit }) =>
    klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, visit.id, "Salah daftar"));
  await cancel(night);
  expect(await list({ from: "2026-03-03" })).toEqual([]);
  expect((await refusalOf(cancel(done))).message).toContain("dikerjakan pada kunjungan ini");
});

test("the family's screen gets initials and a code, and nothing else of the patient", async ({ klinik }) => {
  klinik.now = new Date("2026-03-02T07:00:00+07:00");
  const pasien = await aPasien(klinik, { nama: "Siti Nur'aini" });
  const operasi = await TestOperasi.request(klinik, {
    visit: await aKunjungan(klinik, { pasien_id: pasien.id }),
  });
  await operasi.schedule();

  expect(await klinik.as("pendaftaran", loadBoard)).toEqual([
    { kode: "0001", nama: "S*** N***", kabar: "Dijadwalkan", jam: "08.00", isUnderWay: false },
  ]);
  expect(["Ai", "123"].map(maskName)).toEqual(["A***", "***"]);
});

test("cases whose real times overlap share their room's column", () => {
  const blocks = [
    [0, 60],
    [30, 90],
    [60, 120],
    [120, 180],
  ].map(([from, to]) => ({ from, to }));
  expect(inLanes(blocks).map(({ lane, lanes }) => `${lane}/${lanes}`)).toEqual(["0/2", "1/2", "0/2", "0/1"]);
});

test.for([
  ["running", "09:00", 0],
  ["running", "09:25", 25],
  ["scheduled", "09:25", 0],
])("a %s case booked until 09.00 has at %s overrun by %i minutes", ([status, now, overrun]) => {
  const at = (time) => new Date(`2026-03-02T${time}:00+07:00`);
  const masuk_at = status === "running" ? at("08:10") : null;
  const operasi = { status, mulai: at("08:00"), selesai: at("09:00"), masuk_at };
  expect(blocksOn([operasi], at("00:00"), at(now))).toMatchObject([{ overrun }]);
});
