import { reserveStock } from "@nadi/inventori/contract.server";
import { aProduk, stockOf } from "@nadi/inventori/testing";
import { cancelKunjungan, getKunjungan, getTahapStatus } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { listPenjamin } from "@nadi/master/contract.server";
import { refusalOf, test, TestKlinik } from "@nadi/platform/testing";
import { detachNote, recordAllergy, signVisit, withdrawVisit } from "@nadi/rekam-medis/testing";
import { getBillStatus, isPkp } from "@nadi/tagihan/contract.server";
import { chargesOf, payBill } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import { changeQuantity, withholdLine } from "./apotek/adjust.server";
import { cancelResep, handOver, reviewResep, undoHandOver } from "./apotek/dispense.server";
import { findResepDetail } from "./apotek/proses.server";
import { listResep } from "./apotek/worklist.server";
import { correctLine } from "./resep/prescribe.server";
import { dropLine } from "./resep/resep.server";
import { listHistory } from "./riwayat/history.server";
import { aDraft, apoteker, aResepLine, aSigned, dispense } from "./testing";

const queue = (klinik) =>
  klinik.as("apoteker", (ctx) => listResep(ctx, { tab: "open", tanggal: ctx.today() }));
const charged = async (klinik, visit) =>
  (await chargesOf(klinik, visit.id))
    .filter(({ kategori }) => kategori === "obat")
    .map(({ qty }) => Number(qty));
const onShelf = async (klinik) =>
  Number((await klinik.as("admin", (ctx) => ctx.db("stok_nilai").sum("qty").first())).sum);

test("a drug is charged at prescribing, sent at signing, reserved at review and taken at hand-over", async ({
  klinik,
}) => {
  const { drug, visit, resepId } = await aDraft(klinik);
  expect([await charged(klinik, visit), await queue(klinik)]).toEqual([[10], []]);
  expect((await refusalOf(apoteker(klinik, reviewResep, { resepId }))).message).toContain(
    "belum ditandatangani",
  );

  await signVisit(klinik, visit.id);
  expect(await queue(klinik)).toMatchObject([{ id: resepId, status: "waiting", bill: { isSettled: false } }]);
  expect((await refusalOf(apoteker(klinik, handOver, { resepId }))).message).toContain("belum ditelaah");
  await apoteker(klinik, reviewResep, { resepId });
  expect([await stockOf(klinik, drug.id), await onShelf(klinik)]).toEqual([90, 100]);

  await apoteker(klinik, handOver, { resepId });
  await payBill(klinik, visit.id);
  expect([await stockOf(klinik, drug.id), await onShelf(klinik), await queue(klinik)]).toEqual([90, 90, []]);
  expect((await apoteker(klinik, getKunjungan, visit.id)).status).toBe("done");
  expect(await klinik.failedChecks()).toEqual([]);
});

test("paying first reserves the stock, and the visit ends at the hand-over", async ({ klinik }) => {
  const { drug, visit, resepId, itemId } = await aSigned(klinik);
  await payBill(klinik, visit.id);
  expect([await stockOf(klinik, drug.id), await onShelf(klinik)]).toEqual([90, 100]);
  expect((await apoteker(klinik, getKunjungan, visit.id)).status).toBe("active");
  expect((await refusalOf(apoteker(klinik, changeQuantity, itemId, "5", "Uji"))).message).toContain(
    "sudah dibayar",
  );
  await dispense(klinik, resepId);
  expect([await stockOf(klinik, drug.id), await onShelf(klinik)]).toEqual([90, 90]);
  expect((await apoteker(klinik, getKunjungan, visit.id)).status).toBe("done");
});

test("one prescription handed over on two screens leaves stock once", async ({ klinik }) => {
  const { visit, resepId } = await aSigned(klinik);
  await apoteker(klinik, reviewResep, { resepId });
  const results = await Promise.allSettled([1, 2].map(() => apoteker(klinik, handOver, { resepId })));
  expect(results.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  expect([await onShelf(klinik), await charged(klinik, visit)]).toEqual([90, [10]]);
});

test("an allergy stops the doctor and then the pharmacist, until each gives a reason", async ({ klinik }) => {
  const drug = await aProduk(klinik, { zat: ["Amoksisilin"] });
  const visit = await aKunjungan(klinik);
  await recordAllergy(klinik, visit.pasien_id, "Amoksisilin");
  const line = { kunjunganId: visit.id, varianId: drug.id };
  expect((await refusalOf(aResepLine(klinik, line))).code).toBe("peringatan");
  expect(await charged(klinik, visit)).toEqual([]);

  const { resepId } = await aResepLine(klinik, { ...line, alasan_peringatan: "Hanya mual" });
  await signVisit(klinik, visit.id);
  expect((await refusalOf(apoteker(klinik, reviewResep, { resepId }))).code).toBe("peringatan");
  await apoteker(klinik, reviewResep, { resepId, alasan_peringatan: "Dokter sudah dihubungi" });
  await apoteker(klinik, handOver, { resepId });
  expect((await apoteker(klinik, findResepDetail, visit.id, null)).lines).toMatchObject([
    { alasan_dokter: "Hanya mual", alasan_apoteker: "Dokter sudah dihubungi" },
  ]);
});

test("an allergy that is recorded late stops the signing and the hand-over", async ({ klinik }) => {
  const produk = { zat: ["Amoksisilin"] };
  const draft = await aDraft(klinik, { produk });
  await recordAllergy(klinik, draft.visit.pasien_id, "Amoksisilin");
  expect((await refusalOf(signVisit(klinik, draft.visit.id))).code).toBe("peringatan");

  const { visit, resepId } = await aSigned(klinik, { produk });
  await apoteker(klinik, reviewResep, { resepId });
  await recordAllergy(klinik, visit.pasien_id, "Amoksisilin");
  expect((await refusalOf(apoteker(klinik, handOver, { resepId }))).code).toBe("peringatan");
});

test("short stock is named at review and at payment, and the bill follows a lower quantity", async ({
  klinik,
}) => {
  const { drug, visit, resepId, itemId } = await aSigned(klinik, { produk: { batches: [{ qty: 6 }] } });
  expect((await refusalOf(apoteker(klinik, reviewResep, { resepId }))).message).toContain(drug.nama);
  expect((await refusalOf(payBill(klinik, visit.id))).message).toContain(drug.nama);
  expect((await refusalOf(apoteker(klinik, changeQuantity, itemId, "11", "Uji"))).status).toBe(422);
  await apoteker(klinik, changeQuantity, itemId, "6", "Stok kurang");
  await dispense(klinik, resepId);
  expect([await charged(klinik, visit), await onShelf(klinik), await klinik.failedChecks()]).toEqual([
    [6],
    0,
    [],
  ]);
});

test("a BPJS visit is signed whatever the stock, and ends at the hand-over", async ({ klinik }) => {
  const bpjs = (await klinik.as("admin", listPenjamin)).find(({ jenis }) => jenis === "bpjs");
  const { visit, resepId, itemId } = await aSigned(klinik, {
    kunjungan: { penjamin_id: bpjs.id },
    produk: { batches: [{ qty: 6 }] },
  });
  await apoteker(klinik, changeQuantity, itemId, "6", "Stok kurang");
  await dispense(klinik, resepId);
  expect((await apoteker(klinik, getKunjungan, visit.id)).status).toBe("done");
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a BPJS patient's drug of 13.000 with VAT costs them nothing, leaves the stock and is booked in balance", async ({
  klinik,
}) => {
  await klinik.as("admin", (ctx) => isPkp.set(ctx, true));
  const bpjs = (await klinik.as("admin", listPenjamin)).find(({ jenis }) => jenis === "bpjs");
  const { visit, drug, resepId } = await aSigned(klinik, {
    kunjungan: { penjamin_id: bpjs.id },
    produk: { harga: 13_000 },
    qty: "1",
  });
  await dispense(klinik, resepId);

  expect((await apoteker(klinik, getBillStatus, visit.id)).due).toBe(0);
  expect([(await apoteker(klinik, getKunjungan, visit.id)).status, await stockOf(klinik, drug.id)]).toEqual([
    "done",
    99,
  ]);
  const posted = await klinik.as("admin", (ctx) =>
    ctx
      .db("jurnal_baris")
      .whereIn("jurnal_id", ctx.db("jurnal_baris").where({ pos: "tanggungan_bpjs" }).select("jurnal_id"))
      .orderBy("pos")
      .select("pos", "debit", "kredit"),
  );
  // 13.000 ÷ 1,11 = 11.711,71.
  expect(posted).toEqual([
    { pos: "pendapatan_obat", debit: 0, kredit: 11_712 },
    { pos: "ppn_keluaran", debit: 0, kredit: 1288 },
    { pos: "tanggungan_bpjs", debit: 13_000, kredit: 0 },
  ]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("dropping a line frees its charge and stock, and dropping the last cancels the prescription", async ({
  klinik,
}) => {
  const { drug, visit, resepId, itemId } = await aSigned(klinik);
  const second = await aResepLine(klinik, {
    kunjunganId: visit.id,
    varianId: (await aProduk(klinik)).id,
    qty: "3",
  });
  await apoteker(klinik, reviewResep, { resepId });
  expect((await refusalOf(klinik.as("dokter", (ctx) => dropLine(ctx, itemId, null)))).status).toBe(422);
  await apoteker(klinik, withholdLine, itemId, "Pasien masih punya");
  expect([await charged(klinik, visit), await stockOf(klinik, drug.id)]).toEqual([[3], 100]);
  await apoteker(klinik, withholdLine, second.itemId, "Pasien menolak");
  expect([await queue(klinik), await apoteker(klinik, getTahapStatus, visit.id, "farmasi")]).toEqual([
    [],
    "skipped",
  ]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("what the doctor changes must be reviewed again, on a screen that shows it", async ({ klinik }) => {
  const { drug, visit, resepId, itemId } = await aSigned(klinik);
  const { revision } = await apoteker(klinik, findResepDetail, visit.id, null);
  await apoteker(klinik, reviewResep, { resepId, revision });
  await klinik.as("dokter", (ctx) =>
    correctLine(ctx, itemId, { signa: "2x1", qty: "14", alasan: "Salah dosis" }),
  );
  expect([await charged(klinik, visit), await stockOf(klinik, drug.id)]).toEqual([[14], 86]);
  expect((await refusalOf(apoteker(klinik, reviewResep, { resepId, revision }))).code).toBe("resep_berubah");
});

test("an undone hand-over returns the stock, and the prescription can then be cancelled", async ({
  klinik,
}) => {
  const { drug, visit, resepId } = await aSigned(klinik);
  await dispense(klinik, resepId);
  expect((await refusalOf(apoteker(klinik, cancelResep, resepId, "Uji"))).status).toBe(409);
  await apoteker(klinik, undoHandOver, resepId, "Salah pasien");
  expect([await onShelf(klinik), await apoteker(klinik, getTahapStatus, visit.id, "farmasi")]).toEqual([
    100,
    "waiting",
  ]);
  await apoteker(klinik, reviewResep, { resepId });
  await apoteker(klinik, cancelResep, resepId, "Tidak ditebus");
  expect([await stockOf(klinik, drug.id), await charged(klinik, visit), await klinik.failedChecks()]).toEqual(
    [100, [], []],
  );
});

test("paid drugs stay reserved when their hand-over is undone", async ({ klinik }) => {
  const { drug, visit, resepId } = await aSigned(klinik);
  await payBill(klinik, visit.id);
  await dispense(klinik, resepId);
  await apoteker(klinik, undoHandOver, resepId, "Salah pasien");
  expect([await stockOf(klinik, drug.id), await onShelf(klinik), await klinik.failedChecks()]).toEqual([
    90,
    100,
    [],
  ]);
});

test("when reserved drugs expire, the pharmacist can drop them one by one", async ({ klinik }) => {
  const { visit, resepId, itemId } = await aDraft(klinik);
  const expiring = [];
  for (const nama of ["Lama Satu", "Lama Dua"]) {
    const drug = await aProduk(klinik, { nama, batches: [{ qty: 10, kedaluwarsa: "2090-01-01" }] });
    expiring.push(await aResepLine(klinik, { kunjunganId: visit.id, varianId: drug.id }));
  }
  await signVisit(klinik, visit.id);
  await apoteker(klinik, reviewResep, { resepId });
  klinik.now = new Date("2090-01-02T03:00:00Z");
  expect((await refusalOf(apoteker(klinik, handOver, { resepId }))).code).toBe("stok_kurang");

  await apoteker(klinik, changeQuantity, itemId, "6", "Permintaan pasien");
  for (const line of expiring) await apoteker(klinik, withholdLine, line.itemId, "Kedaluwarsa");
  await apoteker(klinik, handOver, { resepId });
  expect([await charged(klinik, visit), await klinik.failedChecks()]).toEqual([[6], []]);
});

test("a withdrawn note recalls its prescription, and a cancelled visit frees its stock", async ({
  klinik,
}) => {
  const { drug, visit, resepId } = await aSigned(klinik);
  await apoteker(klinik, reviewResep, { resepId });
  await withdrawVisit(klinik, visit.id);
  expect(await queue(klinik)).toEqual([]);
  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, visit.id, "Salah pasien"));
  expect([await stockOf(klinik, drug.id), await klinik.failedChecks()]).toEqual([100, []]);
});

test("a note taken off the wrong patient cancels its prescription, which a later signing does not revive", async ({
  klinik,
}) => {
  const { drug, visit } = await aSigned(klinik);
  await detachNote(klinik, visit.id);
  await signVisit(klinik, visit.id);
  expect([await queue(klinik), await charged(klinik, visit)]).toEqual([[], []]);
  expect([await stockOf(klinik, drug.id), await klinik.failedChecks()]).toEqual([100, []]);
});

test("a drug added after the hand-over is a new prescription, and the next visit sees both", async ({
  klinik,
}) => {
  const { drug, visit, resepId } = await aSigned(klinik);
  await dispense(klinik, resepId);
  const added = await aResepLine(klinik, { kunjunganId: visit.id, varianId: drug.id, signa: "1x1 hs" });
  expect((await queue(klinik)).map(({ id }) => id)).toEqual([added.resepId]);
  const next = await aKunjungan(klinik, { pasien_id: visit.pasien_id });
  expect(
    (await apoteker(klinik, listHistory, visit.pasien_id, next.id)).map(({ lines }) => lines[0].aturan),
  ).toEqual(["1 kali sehari 1 tablet sebelum tidur", "3 kali sehari 1 tablet sesudah makan"]);
});

test("another branch's pharmacy cannot dispense it", async () => {
  const klinik = await TestKlinik.create({ branches: 2 });
  const { resepId } = await aSigned(klinik);
  const review = klinik.as("admin", (ctx) => reviewResep(ctx, { resepId }), {
    cabangId: klinik.branches[1].id,
  });
  expect((await refusalOf(review)).message).toContain("cabang lain");
});

test("the checks find a line that differs from its charge and stock, and a stray reservation", async ({
  klinik,
}) => {
  const { drug, resepId } = await aSigned(klinik);
  await dispense(klinik, resepId);
  await klinik.as("admin", (ctx) => ctx.db("resep_item").update({ qty: 9 }));
  await apoteker(klinik, reserveStock, {
    sumber: { jenis: "resep", id: resepId },
    lines: [{ varianId: drug.id, qty: 1 }],
  });
  expect(await klinik.failedChecks()).toHaveLength(3);
});
