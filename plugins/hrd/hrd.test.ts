import { findKaryawanOfUser } from "@nadi/master/contract.server";
import { refusalOf, test, TestKlinik } from "@nadi/platform/testing";
import { expect } from "vitest";
import { clock } from "./absen/clock.server";
import { discardOldPhotos } from "./absen/photos.server";
import { decideCuti, requestCuti, withdrawCuti } from "./cuti/cuti.server";
import { balanceOf } from "./cuti/query.server";
import { applyPattern, copyRoster } from "./jadwal/fill.server";
import { addLibur } from "./jadwal/libur.server";
import { listJadwal, setRoster } from "./jadwal/roster.server";
import { shiftList } from "./jadwal/shift.server";
import { saveKepegawaian } from "./karyawan/kepegawaian.server";
import { lokasiList } from "./karyawan/lokasi.server";
import { refuseOwnCase } from "./karyawan/staff.server";
import { matchesFaces } from "./settings.server";
import { correctAbsensi } from "./tinjau/correction.server";
import { getDetail, listMissing } from "./tinjau/lists.server";
import { reviewAbsensi } from "./tinjau/review.server";
import { forgetFace } from "./wajah/wajah.server";

const SITE = { latitude: -6.2, longitude: 106.8 };
const GOOD = {
  ...SITE,
  akurasi: 10,
  foto_id: crypto.randomUUID(),
  skor_wajah: 0.5,
  ciri_wajah: null,
  catatan: null,
};
const wib = (moment) => new Date(`${moment}:00+07:00`);

async function aWorkplace(klinik) {
  const admin = (work) => klinik.as("admin", work);
  const shifts = {};
  await admin(async (ctx) => {
    for (const role of ["perawat", "kasir"])
      await ctx.db("karyawan").insert({ nama: role, profesi: "lainnya", user_id: klinik.userIds[role] });
    for (const [kode, mulai, selesai] of [
      ["P", "07:00", "14:00"],
      ["M", "21:00", "07:00"],
      ["D", "06:00", "12:00"],
    ])
      shifts[kode] = (
        await shiftList.create(ctx, { kode, nama: kode, mulai, selesai, istirahat: 0, toleransi: 10 })
      ).id;
    await lokasiList.create(ctx, { nama: "Klinik", titik: SITE, radius: 100 });
  });
  const [id, other] = [
    (await klinik.as("perawat", findKaryawanOfUser)).id,
    (await klinik.as("kasir", findKaryawanOfUser)).id,
  ];
  return {
    id,
    other,
    admin,
    shifts,
    plan: (days) =>
      admin((ctx) =>
        setRoster(
          ctx,
          Object.entries(days).map(([tanggal, kode]) => ({
            karyawan_id: id,
            tanggal,
            shift_id: shifts[kode] ?? null,
          })),
        ),
      ),
    roster: async (who, from, to) =>
      (await admin((ctx) => listJadwal(ctx, [who], { from, to })))
        .map(({ tanggal, shift }) => `${Number(tanggal.slice(8))}${shift}`)
        .join(" "),
    clockAt: async (moment, arah, more = {}) =>
      (await klinik.as("perawat", (ctx) => clock(ctx, { ...GOOD, arah, ...more }), { at: wib(moment) }))
        .absensi,
    review: ({ id, version }, more = {}) =>
      admin((ctx) =>
        reviewAbsensi(ctx, id, { version, status: "sah", lembur_diakui: null, alasan: null, ...more }),
      ),
    ask: (dari, sampai, jenis = "tahunan") =>
      klinik.as("perawat", (ctx) => requestCuti(ctx, { jenis, dari, sampai, alasan: "Keluarga" })),
    decide: (cuti, status) => admin((ctx) => decideCuti(ctx, cuti.id, { status, alasan: "Diputuskan" })),
    sheet: async (from, to) =>
      (await klinik.api("keuangan", `GET laporan/absensi?rekap=karyawan&tgl_awal=${from}&tgl_akhir=${to}`))
        .body.data,
  };
}

function formOf(fields) {
  const form = new FormData();
  form.set("foto", new File([new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 0, 0])], "absen.jpg"));
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

test("a night shift across a month's end belongs to the month in which it began", async ({ klinik }) => {
  const { plan, clockAt, review, sheet, ask, decide } = await aWorkplace(klinik);
  klinik.now = wib("2025-01-20T08:00");
  await plan({ "2025-01-28": "P", "2025-01-29": "P", "2025-01-31": "M", "2025-02-01": "M" });
  await decide(await ask("2025-01-28", null, "sakit"), "disetujui");

  expect(await clockAt("2025-01-31T21:25", "masuk")).toMatchObject({ status: "sah", terlambat: 25 });
  const night = await clockAt("2025-02-01T08:00", "pulang");
  expect(night).toMatchObject({ tanggal: "2025-01-31", lembur: 60, menunggu: true });
  expect(await sheet("2025-01-01", "2025-01-31")).toMatchObject([{ menit_lembur: 0, menunggu: 1 }]);
  expect((await refusalOf(review(night, { lembur_diakui: 61 }))).errors).toHaveProperty("lembur_diakui");
  await review(night, { lembur_diakui: 55 });
  expect(await clockAt("2025-02-02T00:30", "masuk")).toMatchObject({ tanggal: "2025-02-01", terlambat: 210 });
  await clockAt("2025-02-02T06:30", "pulang");

  const [[january], [february]] = [
    await sheet("2025-01-01", "2025-01-31"),
    await sheet("2025-02-01", "2025-02-28"),
  ];
  expect(january).toMatchObject({
    hadir: 1,
    sakit: 1,
    alpa: 1,
    menit_terlambat: 25,
    menit_lembur: 55,
    menunggu: 0,
  });
  expect(february).toMatchObject({ hadir: 1, alpa: 0, menit_pulang_cepat: 30 });
  expect([Number(january.jam_kerja), Number(february.jam_kerja)]).toEqual([10.5, 6]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("what cannot be confirmed waits for a supervisor, and counts only once approved", async ({ klinik }) => {
  const { plan, clockAt, review, sheet } = await aWorkplace(klinik);
  await plan({ "2025-03-03": "P", "2025-03-04": "P" });
  const far = { latitude: -6.21 };
  expect((await refusalOf(clockAt("2025-03-03T07:00", "masuk", far))).errors.catatan[0]).toContain("1.113 m");
  const away = await clockAt("2025-03-03T07:00", "masuk", { ...far, catatan: "Posyandu", skor_wajah: 0.49 });
  expect(away.masalah).toEqual(["di-luar-radius", "tanpa-wajah"]);
  const blind = await clockAt("2025-03-03T14:00", "pulang", { latitude: null, foto_id: null });
  expect(blind.masalah).toEqual(["di-luar-radius", "tanpa-wajah", "tanpa-lokasi", "tanpa-foto"]);
  expect(await sheet("2025-03-03", "2025-03-03")).toMatchObject([{ hadir: 0, alpa: 0, menunggu: 1 }]);
  expect((await refusalOf(review(away))).status).toBe(409);
  await review(blind);

  await clockAt("2025-03-04T07:00", "masuk");
  await clockAt("2025-03-04T07:01", "pulang");
  const again = await clockAt("2025-03-04T07:02", "masuk");
  expect(again).toMatchObject({ masuk: wib("2025-03-04T07:00"), pulang: null, masalah: ["masuk-lagi"] });
  await review(again, { status: "ditolak", alasan: "Bukan dia" });
  await clockAt("2025-03-05T09:00", "masuk");
  expect(await clockAt("2025-03-05T11:00", "pulang")).toMatchObject({
    masalah: ["di-luar-jadwal"],
    lembur: 120,
  });
  expect(await sheet("2025-03-01", "2025-03-31")).toMatchObject([{ hadir: 1, alpa: 1, menunggu: 1 }]);
});

test("two taps clock in once, and a forgotten clock-out is corrected with a trace", async ({ klinik }) => {
  const { id, admin, shifts, plan, roster, clockAt } = await aWorkplace(klinik);
  await plan({ "2025-03-03": "P", "2025-03-04": "P" });
  const taps = await Promise.allSettled([1, 2].map(() => clockAt("2025-03-03T06:20", "masuk")));
  expect(taps.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  expect(await clockAt("2025-03-04T07:00", "masuk")).toMatchObject({ tanggal: "2025-03-04" });
  expect(await plan({ "2025-03-03": "M" })).toEqual({ diubah: 0, dilewati: 1 });

  const entry = await admin((ctx) => getDetail(ctx, taps.find(({ value }) => value).value.id));
  expect(entry).toMatchObject({ lupa_pulang: true, menunggu: true });
  const correct = (more) =>
    admin((ctx) =>
      correctAbsensi(ctx, { ...entry, shift_id: shifts.D, masuk: "06:20", alasan: "Tukar shift", ...more }),
    );
  expect((await refusalOf(correct({}))).errors).toHaveProperty("pulang");
  expect(await correct({ pulang: "12:00" })).toMatchObject({ terlambat: 20, kerja: 340, menunggu: false });
  expect(await roster(id, "2025-03-01", "2025-03-31")).toBe("3D 4P");
  expect((await admin((ctx) => getDetail(ctx, entry.id))).riwayat).toMatchObject([
    {
      uraian: "Dikoreksi dari P 06.20–belum pulang menjadi D 06.20–12.00",
      alasan: "Tukar shift",
      oleh: "Administrator Uji",
    },
  ]);
  expect((await refusalOf(correct({ id: null, shift_id: null, pulang: "09:00" }))).errors).toHaveProperty(
    "masuk",
  );
  expect((await refusalOf(klinik.as("perawat", (ctx) => refuseOwnCase(ctx, id)))).status).toBe(403);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("patterns rotate, copies repeat, and shifts never overlap", async ({ klinik }) => {
  const { id, other, admin, shifts, plan, roster } = await aWorkplace(klinik);
  await admin((ctx) => addLibur(ctx, { tanggal: "2025-05-05", nama: "Libur" }));
  const fill = {
    karyawan_ids: [id, other],
    dari: "2025-05-01",
    sampai: "2025-05-06",
    lewati_libur: true,
    timpa: false,
  };
  await plan({ "2025-05-01": "D" });
  await admin((ctx) => applyPattern(ctx, { ...fill, pola: "pml", geser: 1 }));
  expect(await roster(id, "2025-05-01", "2025-05-31")).toBe("1D 2M 4P");
  expect(await roster(other, "2025-05-01", "2025-05-31")).toBe("1M 3P 4M 6P");
  expect(
    (await refusalOf(admin((ctx) => applyPattern(ctx, { ...fill, pola: "P X" })))).errors.pola[0],
  ).toContain("Kode X");
  await admin((ctx) =>
    copyRoster(ctx, {
      ...fill,
      sumber_dari: "2025-05-01",
      sumber_sampai: "2025-05-03",
      dari: "2025-06-01",
      sampai: "2025-06-05",
    }),
  );
  expect(await roster(id, "2025-06-01", "2025-06-30")).toBe("1D 2M 4D 5M");
  expect((await refusalOf(plan({ "2025-05-03": "D" }))).message).toContain("3 Mei 2025");

  klinik.now = wib("2025-05-20T08:00");
  await admin((ctx) =>
    shiftList.update(
      ctx,
      { id: shifts.M, version: 1 },
      { kode: "M", nama: "M", mulai: "22:00", selesai: "06:00", istirahat: 0, toleransi: 5 },
    ),
  );
  const nights = (
    await admin((ctx) => listJadwal(ctx, [id], { from: "2025-05-01", to: "2025-06-02" }))
  ).filter(({ shift }) => shift === "M");
  expect(nights.map(({ selesai }) => selesai)).toEqual([wib("2025-05-03T07:00"), wib("2025-06-03T06:00")]);
});

test("leave takes working days from the balance of each day's year", async ({ klinik }) => {
  const { id, admin, plan, ask, decide } = await aWorkplace(klinik);
  klinik.now = wib("2025-12-01T08:00");
  const left = async (year) => (await admin((ctx) => balanceOf(ctx, id, year))).sisa;
  await admin((ctx) => saveKepegawaian(ctx, { karyawan_id: id, version: 0, jatah_cuti: 6 }));
  await admin((ctx) => addLibur(ctx, { tanggal: "2026-01-01", nama: "Tahun Baru" }));
  // Tuesday to Monday: two days of the old year, then Friday, Saturday and Monday.
  const newYear = await decide(await ask("2025-12-30", "2026-01-05"), "disetujui");
  expect([newYear.jumlah, await left(2025), await left(2026)]).toEqual([5, 4, 3]);
  expect((await refusalOf(ask("2026-01-05", null, "izin"))).errors).toHaveProperty("dari");
  expect(await plan({ "2025-12-31": "P" })).toEqual({ diubah: 0, dilewati: 1 });

  await plan({ "2025-12-05": "P", "2025-12-07": "P", "2025-12-09": "P" });
  const rostered = await ask("2025-12-06", "2025-12-08");
  expect(rostered.jumlah).toBe(1);
  const both = await Promise.allSettled([ask("2025-12-22", "2025-12-23"), ask("2025-12-26", "2025-12-27")]);
  expect(both.find(({ reason }) => reason).reason.message).toContain("tinggal 1 hari");
  await decide(rostered, "ditolak");
  expect((await refusalOf(klinik.as("kasir", (ctx) => withdrawCuti(ctx, newYear.id)))).status).toBe(404);
  await klinik.as("perawat", (ctx) => withdrawCuti(ctx, newYear.id));
  expect([await left(2025), await left(2026)]).toEqual([4, 6]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("someone called in from leave gets that day back, and is not counted twice", async ({ klinik }) => {
  const { id, admin, plan, clockAt, review, sheet, ask, decide } = await aWorkplace(klinik);
  klinik.now = wib("2025-03-01T08:00");
  await plan({ "2025-03-03": "P", "2025-03-04": "P" });
  await decide(await ask("2025-03-03", "2025-03-04"), "disetujui");
  const left = async () => (await admin((ctx) => balanceOf(ctx, id, 2025))).sisa;

  await clockAt("2025-03-04T07:00", "masuk");
  const calledIn = await clockAt("2025-03-04T14:00", "pulang");
  expect([calledIn.masalah, await left()]).toEqual([["sedang-cuti"], 10]);
  await review(calledIn);

  expect(await left()).toBe(11);
  expect(await sheet("2025-03-01", "2025-03-31")).toMatchObject([{ hadir: 1, cuti: 1, alpa: 0 }]);
});

test("a missed shift is the same on the supervisor's list and on the sheet", async ({ klinik }) => {
  const { admin, plan, clockAt, review, sheet } = await aWorkplace(klinik);
  const missingAt = async (moment) => {
    klinik.now = wib(moment);
    const { data } = await admin((ctx) => listMissing(ctx, { q: null, page: null }, ctx.today()));
    return data.map(({ tanggal, shift }) => `${tanggal} ${shift}`);
  };
  // Clocked in before there was a roster.
  await clockAt("2025-03-03T07:00", "masuk");
  await plan({ "2025-03-03": "P", "2025-03-04": "M" });
  expect(await missingAt("2025-03-03T08:00")).toEqual([]);
  await clockAt("2025-03-03T14:00", "pulang");

  // A morning's meeting does not stand in for that night's shift.
  await clockAt("2025-03-04T09:00", "masuk");
  await review(await clockAt("2025-03-04T10:00", "pulang"));
  expect(await missingAt("2025-03-04T21:30")).toEqual(["2025-03-04 M"]);
  expect(await missingAt("2025-03-05T00:30")).toEqual(["2025-03-04 M"]);
  expect(await missingAt("2025-03-05T07:00")).toEqual([]);
  expect(await sheet("2025-03-01", "2025-03-31")).toMatchObject([{ hadir: 2, alpa: 1, menit_lembur: 60 }]);
});

test("a supervisor of another branch cannot open a clock-in's photo", async () => {
  const klinik = await TestKlinik.create({ branches: 2 });
  const { admin } = await aWorkplace(klinik);
  const entry = (await klinik.api("perawat", "POST hrd/absen", formOf({ arah: "masuk" }))).body.data;
  const [{ foto_id }] = (await admin((ctx) => getDetail(ctx, entry.id))).bukti;
  const statusIn = async (cabang) => {
    await admin(async (ctx) => {
      const user_id = klinik.userIds.keuangan;
      await ctx
        .db("role")
        .where({ kode: "keuangan" })
        .update({ granted: ["hrd.absensi.read"] });
      await ctx.db("user_cabang").where({ user_id }).delete();
      await ctx.db("user_cabang").insert({ user_id, cabang_id: cabang.id });
    });
    return (await klinik.api("keuangan", `GET files/${foto_id}`)).status;
  };
  expect([await statusIn(klinik.branches[0]), await statusIn(klinik.branches[1])]).toEqual([200, 404]);
});

test("a face is matched only with consent, and photos are private and short-lived", async ({ klinik }) => {
  const { id, admin } = await aWorkplace(klinik);
  const face = (value) => Array(128).fill(value).join(" ");
  const enrol = (more) => klinik.api("perawat", "POST hrd/wajah", formOf({ ciri_wajah: face(0), ...more }));
  const clockWith = async (arah, ciri_wajah) =>
    (
      await klinik.api(
        "perawat",
        "POST hrd/absen",
        formOf({ arah, ciri_wajah, latitude: "-6,2", longitude: "106,8", akurasi: "8", skor_wajah: "0,9" }),
      )
    ).body.data;
  await admin((ctx) => matchesFaces.set(ctx, true));
  expect((await enrol({})).status).toBe(422);
  expect((await enrol({ setuju: "on" })).status).toBe(201);

  // 128 equal differences of 0.05 are 0.57 apart, and of 0.06 are 0.68.
  const matched = await clockWith("masuk", face(0.05));
  expect(matched.masalah).toEqual([]);
  expect((await clockWith("pulang", face(0.06))).masalah).toEqual(["wajah-beda"]);
  const { wajah_foto_id } = await admin((ctx) => getDetail(ctx, matched.id));
  await admin((ctx) => forgetFace(ctx, id));
  expect((await klinik.api("admin", `GET files/${wajah_foto_id}`)).status).toBe(404);
  const unmatched = await clockWith("masuk", face(0.06));
  expect(unmatched.masalah).toEqual([]);

  const photoOf = async (entry) => (await admin((ctx) => getDetail(ctx, entry.id))).bukti[0].foto_id;
  expect((await klinik.api("kasir", `GET files/${await photoOf(unmatched)}`)).status).toBe(403);
  await klinik.as("admin", discardOldPhotos, { at: new Date(Date.now() + 91 * 86_400_000) });
  expect([await photoOf(unmatched), await photoOf(matched)]).toEqual([null, expect.any(String)]);
});
