import { setCaraPulang } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPenjamin, aPoli } from "@nadi/master/testing";
import { mergePasien } from "@nadi/pasien/contract.server";
import { aPasien } from "@nadi/pasien/testing";
import { test } from "@nadi/platform/testing";
import { aCharge, payBill } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import manifest from "../manifest";
import { countWork } from "./kembali-widget.server";
import { addCatatan, getKontakDetail, setSumber } from "./kontak.server";
import { byLastVisitQuery, kontakQuery } from "./segmen.server";

test("each criterion narrows, with both ends included", async ({ klinik }) => {
  klinik.now = new Date("2026-01-29T03:00:00Z");
  const ani = await aPasien(klinik, { nama: "Ani", tgl_lahir: "1996-02-28", wilayah_kode: "32.73.02" });
  const budi = await aPasien(klinik, { nama: "Budi", tgl_lahir: "1996-02-29", jenis_kelamin: "L" });
  await aPasien(klinik, { nama: "Citra", tgl_lahir: "1996-03-01" });
  const [poli, penjamin] = [await aPoli(klinik), await aPenjamin(klinik)];
  const visit = await aKunjungan(klinik, { pasien_id: ani.id, poli_id: poli.id });
  await aCharge(klinik, visit.id, { harga: 100_000 });
  await payBill(klinik, visit.id);
  klinik.now = new Date("2026-02-28T03:00:00Z");
  await aKunjungan(klinik, { pasien_id: budi.id, penjamin_id: penjamin.id });
  const cases = [
    [{ umur_min: 30, jenis_kelamin: "P" }, "Ani"],
    [{ umur_max: 29, jenis_kelamin: "P" }, "Citra"],
    [{ wilayah: "32.73" }, "Ani"],
    [{ poli_id: poli.id }, "Ani"],
    [{ penjamin_id: penjamin.id }, "Budi"],
    [{ belanja_min: 100_000 }, "Ani"],
    [{ belanja_min: 100_001 }, ""],
    [{ ulang_tahun: "hari" }, "Ani,Budi"],
    [{ ulang_tahun: "minggu" }, "Ani,Budi,Citra"],
    [{ ulang_tahun: "bulan" }, "Ani,Budi"],
    [{ absen_min: 30 }, "Ani"],
    [{ absen_min: 31 }, ""],
    [{ absen_max: 29 }, "Budi"],
  ];
  for (const [kriteria, names] of cases) {
    const found = await klinik.as("admin", (ctx) => kontakQuery(ctx, kriteria).orderBy("nama").pluck("nama"));
    expect(found.join(), JSON.stringify(kriteria)).toBe(names);
  }
  const lastVisits = await klinik.as("admin", (ctx) =>
    byLastVisitQuery(ctx).orderBy("nama").pluck("terakhir"),
  );
  expect(lastVisits).toEqual(["2026-01-29", "2026-02-28", null]);
});

test("notes follow a merge, and the survivor keeps its own source", async ({ klinik }) => {
  const [kept, merged] = [await aPasien(klinik), await aPasien(klinik)];
  await klinik.as("admin", async (ctx) => {
    await setSumber(ctx, kept.id, "google");
    await setSumber(ctx, merged.id, "iklan");
    await addCatatan(ctx, merged.id, "Telepon sore");
    await mergePasien(ctx, { survivorId: kept.id, mergedId: merged.id, alasan: "Ganda" });
  });
  expect(await klinik.as("admin", (ctx) => getKontakDetail(ctx, kept.id))).toMatchObject({
    sumber: "google",
    catatan: [{ isi: "Telepon sore" }],
  });
});

test("the marketing role reads contacts, and no patient's record or visit", async ({ klinik }) => {
  const { id, pasien_id } = await aKunjungan(klinik);
  await klinik.as("admin", (ctx) =>
    ctx
      .db("user_role")
      .where({ user_id: klinik.userIds.laboran })
      .update({ role_id: ctx.db("role").where({ kode: "pemasaran" }).select("id") }),
  );
  const held = await klinik.as("laboran", (ctx) => [...ctx.permissions]);

  expect(held.filter((name) => !/^(affiliator|compro)\./.test(name)).toSorted()).toEqual(
    [...manifest.roles.pemasaran, "hrd.jadwal.read", "kanban.read", "kanban.write"].toSorted(),
  );
  expect((await klinik.api("laboran", "GET crm/kontak")).body.total).toBe(1);
  for (const path of [`pasien/${pasien_id}`, `kunjungan/${id}`])
    expect((await klinik.api("laboran", `GET ${path}`)).status).toBe(403);
});

test("a contact's WhatsApp number follows the patient's phone", async ({ klinik }) => {
  const { id } = await aPasien(klinik);
  const cases = [
    ["0812-3456-7890", "6281234567890"],
    ["+62 812 3456 7890", "6281234567890"],
    ["+65 9123 4567", "6591234567"],
    ["021 5551234", null],
    [null, null],
  ];
  for (const [telepon, whatsapp] of cases) {
    await klinik.as("admin", (ctx) => ctx.db("pasien").where({ id }).update({ telepon }));
    expect(await klinik.as("admin", (ctx) => kontakQuery(ctx).pluck("whatsapp"))).toEqual([whatsapp]);
  }
});

test("the home page counts the follow-ups that are near, and those that were missed", async ({ klinik }) => {
  klinik.now = new Date("2026-03-01T09:00:00+07:00");
  for (const tglKontrol of ["2026-03-09", "2026-03-10", "2026-03-17", "2026-03-18"]) {
    const { id } = await aKunjungan(klinik);
    await klinik.as("admin", (ctx) => setCaraPulang(ctx, id, { cara: "kontrol", tglKontrol }));
  }

  klinik.now = new Date("2026-03-10T09:00:00+07:00");
  expect(await klinik.as("admin", countWork)).toEqual({ dekat: 2, terlewat: 1, kampanye: 0 });
});
