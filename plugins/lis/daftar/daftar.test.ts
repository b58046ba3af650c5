import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPenjamin } from "@nadi/master/testing";
import { aPasien } from "@nadi/pasien/testing";
import { test, TestKlinik } from "@nadi/platform/testing";
import { payBill } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import { listOrderable } from "../katalog/query.server";
import { listReleased } from "../surat/surat.server";
import { stepsOf, withStarter } from "../testing";
import { listMembers, startGroup } from "./rombongan.server";
import { listUnordered, registerWalkIn } from "./walk-in.server";

async function idsFor(klinik, kode) {
  await withStarter(klinik);
  return (await klinik.as("admin", listOrderable)).filter((each) => each.kode === kode).map(({ id }) => id);
}

test("a stand-alone lab takes a walk-in from the desk to a paid and finished visit", async () => {
  const klinik = await TestKlinik.create({
    plugins: ["master", "pasien", "kunjungan", "tagihan", "kasir", "lis"],
  });
  const [pasien, katalog_ids] = [await aPasien(klinik), await idsFor(klinik, "GDS")];

  const order = await klinik.as("laboran", (ctx) =>
    registerWalkIn(ctx, { pasien_id: pasien.id, katalog_ids }),
  );
  const visit = () => klinik.as("laboran", (ctx) => getKunjungan(ctx, order.kunjungan_id));
  await payBill(klinik, order.kunjungan_id);
  expect(await visit()).toMatchObject({ poli_nama: "Laboratorium", status: "active" });
  await stepsOf(klinik, order, await visit()).finish({ GDS: "110" });

  expect(order.pengirim_nama).toBe("Atas permintaan sendiri");
  expect((await visit()).status).toBe("done");
  expect(await klinik.as("laboran", (ctx) => listReleased(ctx, order.kunjungan_id))).toMatchObject([
    { nilai: "110" },
  ]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a patient whom the front desk sent to the lab keeps that visit, and like a walk-in waits for no nurse or doctor", async ({
  klinik,
}) => {
  const katalog_ids = await idsFor(klinik, "GDS");
  const walkIn = (pasien_id) =>
    klinik.as("laboran", (ctx) => registerWalkIn(ctx, { pasien_id, katalog_ids }));
  const { kunjungan_id } = await walkIn((await aPasien(klinik)).id);
  const { poli_id } = await klinik.as("laboran", (ctx) => getKunjungan(ctx, kunjungan_id));
  const visit = await aKunjungan(klinik, { poli_id });
  expect(await klinik.as("laboran", listUnordered)).toMatchObject([{ id: visit.id }]);

  expect((await walkIn(visit.pasien_id)).kunjungan_id).toBe(visit.id);

  for (const id of [visit.id, kunjungan_id]) {
    const waiting = await klinik.as("laboran", (ctx) =>
      ctx.db("kunjungan_tahap").where({ kunjungan_id: id, status: "waiting" }).orderBy("kode").pluck("kode"),
    );
    expect(waiting).toEqual(["kasir", "laboratorium"]);
  }
});

test("a company's check-up orders once for each member, on its guarantor, and names whom it could not", async ({
  klinik,
}) => {
  const katalog_ids = await idsFor(klinik, "MCU");
  const penjamin = await aPenjamin(klinik, { jenis: "perusahaan" });
  const members = [await aPasien(klinik), await aPasien(klinik), await aPasien(klinik)];
  const pasien_ids = members.map(({ id }) => id);
  const badan_usaha_id = await klinik.as("admin", async (ctx) => {
    const [{ id }] = await ctx
      .db("badan_usaha")
      .insert({ nama: "PT Maju", penjamin_id: penjamin.id })
      .returning("id");
    await ctx
      .db("anggota_badan_usaha")
      .insert(pasien_ids.map((pasien_id) => ({ badan_usaha_id: id, pasien_id, hubungan: "karyawan" })));
    await ctx.db("pasien").where({ id: pasien_ids[2] }).update({ meninggal: true });
    return id;
  });
  const start = () =>
    klinik.as("laboran", (ctx) => startGroup(ctx, { badan_usaha_id, pasien_ids, katalog_ids }));

  const jobId = await start();
  await start();
  await klinik.runJobs();

  expect((await klinik.api("laboran", `GET jobs/${jobId}`)).body.data.result).toEqual({
    ordered: 2,
    refused: [{ nama: members[2].nama, message: expect.stringContaining("meninggal") }],
  });
  expect(await klinik.as("admin", (ctx) => ctx.db("kunjungan").pluck("penjamin_id"))).toEqual([
    penjamin.id,
    penjamin.id,
  ]);
  expect(
    (await klinik.as("laboran", (ctx) => listMembers(ctx, badan_usaha_id))).filter(
      (each) => each.kunjungan_id,
    ),
  ).toHaveLength(2);
});
