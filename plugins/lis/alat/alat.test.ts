import { randomUUID } from "node:crypto";
import { refusalOf, test, TestKlinik } from "@nadi/platform/testing";
import { expect } from "vitest";
import { validateResults } from "../hasil/sign.server";
import { aKontrol } from "../qc/testing";
import { aLabOrder } from "../testing";
import { getAlat, saveProfil } from "./alat.server";
import { assign, dismiss, ignoreUnknownCodes, listInbox, listUnknownCodes } from "./inbox.server";
import { listPesan, viewPesan } from "./log.server";
import { receivePesan, rereadPesan } from "./pesan.server";
import { anAlat, astmResults } from "./testing";
import { findWaitingValues } from "./waiting.server";

const inbox = async (klinik) => (await klinik.as("laboran", (ctx) => listInbox(ctx, {}))).data;
const runsOf = (klinik, { id }) =>
  klinik.as("laboran", (ctx) => ctx.db("lab_hasil").where({ item_id: id }).orderBy("id").pluck("nilai"));

async function potassium(klinik) {
  const alat = await anAlat(klinik);
  await alat.map("K", "K", { satuan: "mmol/L" });
  const order = await aLabOrder(klinik, ["K"]);
  return { alat, order, barcode: (await order.item("K")).barcode };
}

test("a blood count arrives in the catalogue's units, flagged by the lab's own ranges", async ({
  klinik,
}) => {
  const alat = await anAlat(klinik, { preset: "mindray-bc" });
  const order = await aLabOrder(klinik, ["DR"]);
  const { barcode } = await order.item("HGB");

  await alat.send([
    "MSH|^~\\&|BC|Mindray|||20260301080000||ORU^R01|1|P|2.3.1",
    `OBR|1||${barcode}`,
    "OBX|1|NM|718-7^HGB^LN||65|g/L||N",
    "OBX|2|NM|4544-3^HCT^LN||0.405|",
    "OBX|3|NM|777-3^PLT^LN||212|10*9/L||H~A",
    "OBX|4|NM|6690-2^WBC^LN|||10*9/L",
    "OBX|5|NM|787-2^MCV^LN||89.5|fL",
  ]);

  expect(await order.item("HGB")).toMatchObject({
    nilai: "6,5",
    tanda: "LL",
    alat_nama: "Alat uji",
    peringatan: null,
  });
  expect(await order.item("HCT")).toMatchObject({ nilai: "40,5" });
  expect(await order.item("PLT")).toMatchObject({ nilai: "212", peringatan: "Tanda alat: A" });
  expect(await order.item("WBC")).toMatchObject({ status: "received" });
  // MCV was not ordered, which needs nobody's attention.
  expect(await inbox(klinik)).toEqual([]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a repeated delivery and a resend change nothing, and a rerun is kept", async ({ klinik }) => {
  const { alat, order, barcode } = await potassium(klinik);
  const id = randomUUID();
  const message = astmResults(barcode, ["K|4.1|mmol/L"]);

  await Promise.all([alat.send(message, { id }), alat.send(message, { id }), alat.send(message)]);
  await alat.send(astmResults(barcode, ["K|4.3|mmol/L"], { time: "20260301081000" }));
  await alat.send(message);

  expect(await runsOf(klinik, await order.item("K"))).toEqual(["4,1", "4,3"]);
  expect((await klinik.as("laboran", (ctx) => listPesan(ctx, {}))).total).toBe(4);
});

test("a verified result is never overwritten, not even from the inbox", async ({ klinik }) => {
  const { alat, order, barcode } = await potassium(klinik);
  await order.enter({ K: "4,1" });
  await order.validate();
  await order.verify();

  await alat.send(astmResults(barcode, ["K|4.12|mmol/L"]));
  await alat.send(astmResults(barcode, ["K|5.9|mmol/L"]));
  const [entry, ...others] = await inbox(klinik);
  await refusalOf(klinik.as("laboran", (ctx) => assign(ctx, entry.ids, { barcode })));

  expect([entry.sebab, entry.ringkasan, others]).toEqual(["verified", "K 5.9", []]);
  expect(await order.item("K")).toMatchObject({ status: "verified", nilai: "4,1" });
  await klinik.as("laboran", (ctx) => dismiss(ctx, entry.ids, "Tabung salah"));
  expect(await inbox(klinik)).toEqual([]);
});

test("a value that an outage delayed does not replace one typed since", async ({ klinik }) => {
  const { alat, order, barcode } = await potassium(klinik);
  await order.enter({ K: "4,1" });

  await alat.send(astmResults(barcode, ["K|6.0|mmol/L"]), { at: new Date(Date.now() - 3_600_000) });

  expect(await inbox(klinik)).toMatchObject([{ sebab: "newer" }]);
  expect((await order.item("K")).nilai).toBe("4,1");
});

test("an unknown barcode waits until a person names the tube", async ({ klinik }) => {
  const { alat, order, barcode } = await potassium(klinik);
  const other = await (await aLabOrder(klinik, ["HGB"])).item("HGB");
  await alat.send(astmResults("17", ["K|4.1|mmol/L"]));
  const [{ ids, sebab }] = await inbox(klinik);
  const to = (tube) => klinik.as("laboran", (ctx) => assign(ctx, ids, { barcode: tube }));

  expect(sebab).toBe("barcode");
  expect((await refusalOf(to("999"))).errors).toHaveProperty("barcode");
  expect((await refusalOf(to(other.barcode))).message).toContain("Tidak diminta");
  await to(barcode);

  expect((await order.item("K")).nilai).toBe("4,1");
  expect((await refusalOf(to(barcode))).status).toBe(409);
});

test("an unknown code, a changed unit and an unreadable value wait", async ({ klinik }) => {
  const alat = await anAlat(klinik);
  await alat.map("GLU", "GDS", { satuan: "mg/dL" });
  await alat.map("K", "K");
  const order = await aLabOrder(klinik, ["CREA", "GDS", "K"]);
  const { barcode } = await order.item("K");
  const unknown = async () =>
    (await klinik.as("laboran", listUnknownCodes)).map(({ kode, sebab }) => [kode, sebab]);

  await alat.send(astmResults(barcode, ["690|88.4|umol/l", "GLU|5.5|mmol/L", "IDX|3", "K|----"]));
  expect(await unknown()).toEqual([
    ["690", "kode"],
    ["GLU", "satuan"],
    ["IDX", "kode"],
  ]);
  expect(await inbox(klinik)).toMatchObject([{ sebab: "nilai" }]);

  await alat.map("690", "CREA", { satuan: "µmol/L", faktor: "0.011312" });
  await klinik.as("laboran", ignoreUnknownCodes);
  await alat.send(astmResults(barcode, ["K|<1,5"], { time: "20260301081000" }));

  expect((await order.items()).map(({ kode, nilai }) => [kode, nilai])).toEqual([
    ["GDS", null],
    ["CREA", "1,00"],
    ["K", "<1,5"],
  ]);
  expect(await unknown()).toEqual([["GLU", "satuan"]]);
  expect(await inbox(klinik)).toEqual([]);
});

test("a suspicion about the sample takes one answer, and a rerun takes another", async ({ klinik }) => {
  const alat = await anAlat(klinik, { preset: "sysmex-xn" });
  const order = await aLabOrder(klinik, ["WBC", "HGB", "PLT"]);
  const { barcode } = await order.item("WBC");
  const run = (...results) =>
    alat.send(["H|\\^&", `O|1||^^${barcode}`, ...results, "R|9|^^^^Blasts?|200|||A", "L|1"]);
  await run("R|1|^^^^HGB|13|g/dL", "R|2|^^^^WBC|7.1|10*3/uL", "R|3|^^^^PLT|90|10*3/uL||W");

  expect(await order.item("WBC")).toMatchObject({ peringatan: null, peringatan_sampel: "Blasts?" });
  expect(Object.keys((await refusalOf(order.validate())).errors).sort()).toEqual([
    "hasil[0].tanggapan_sampel",
    "hasil[2].tanggapan",
  ]);

  const hasil = [{ ...(await order.item("HGB")), tanggapan_sampel: "Apusan normal" }];
  await klinik.as("laboran", (ctx) => validateResults(ctx, { hasil }));
  await order.validate("WBC");
  expect(await order.item("WBC")).toMatchObject({ status: "validated", tanggapan_sampel: "Apusan normal" });
  expect(Object.keys((await refusalOf(order.validate())).errors)).toEqual(["hasil[0].tanggapan"]);

  await run("R|1|^^^^WBC|30.2|10*3/uL");
  expect((await refusalOf(order.validate("WBC"))).errors).toHaveProperty(["hasil[0].tanggapan_sampel"]);
});

test("a value off the scale is shown beside its test until the tube is measured again", async ({
  klinik,
}) => {
  const { alat, order, barcode } = await potassium(klinik);
  const items = await order.items();
  const shown = async () => [...(await klinik.as("laboran", (ctx) => findWaitingValues(ctx, items)))];

  await alat.send(astmResults(barcode, ["K|++++|mmol/L"]));
  expect(await shown()).toEqual([[items[0].id, "Alat uji mengirim ++++ mmol/L"]]);

  await alat.send(astmResults(barcode, ["K|7.9|mmol/L"]));
  expect(await shown()).toEqual([]);
});

test("a coded result is translated", async ({ klinik }) => {
  const alat = await anAlat(klinik);
  await alat.map("TB", "MTB", { terjemahan: "NOT DETECTED=Tidak terdeteksi; DETECTED=Terdeteksi" });
  const order = await aLabOrder(klinik, ["MTB"]);
  await alat.send(astmResults((await order.item("MTB")).barcode, ["TB|NOT DETECTED^"]));
  expect((await order.item("MTB")).nilai).toBe("Tidak terdeteksi");
});

test("a control run never reaches a patient, even under a patient's barcode", async ({ klinik }) => {
  const { alat, order, barcode } = await potassium(klinik);
  const lot = await aKontrol(klinik, "K", { alat_id: alat.id, nomor_lot: "LOT1" });

  await alat.send(astmResults(barcode, ["K|100|mmol/L"], { control: true }));
  const [{ ids, sebab }] = await inbox(klinik);
  const refused = await refusalOf(klinik.as("laboran", (ctx) => assign(ctx, ids, { barcode })));
  await klinik.as("laboran", (ctx) => assign(ctx, ids, { kontrolId: lot.id }));
  await alat.send(astmResults("lot1", ["K|101|mmol/L"]));

  expect([sebab, refused.message]).toEqual(["lot", "Hasil kontrol tidak boleh masuk ke pasien."]);
  expect((await order.item("K")).nilai).toBeNull();
  expect(await klinik.as("laboran", (ctx) => ctx.db("lab_qc").orderBy("id").pluck("nilai"))).toEqual([
    "100",
    "101",
  ]);
});

test("a message that broke off waits, and the whole one replaces it", async ({ klinik }) => {
  const { alat, order, barcode } = await potassium(klinik);
  const start = astmResults(barcode, ["K|4.1|mmol/L"]).slice(0, -1);

  await alat.send(start);
  expect(await inbox(klinik)).toMatchObject([{ sebab: "terputus" }]);
  await alat.send([...start, "C|1|I|43|I", "L|1|N"]);

  expect(await order.item("K")).toMatchObject({ nilai: "4,1", peringatan: "Tanda alat: 43" });
  expect(await inbox(klinik)).toEqual([]);
});

test("a message is read again after its profile is mended, and junk is kept", async ({ klinik }) => {
  const { alat, order, barcode } = await potassium(klinik);
  const [id, junkId] = [randomUUID(), randomUUID()];
  await alat.send(astmResults(`7^${barcode}`, ["K|4.1|mmol/L"]), { id });
  await alat.send(["\0\u00ff bukan ASTM"], { id: junkId });

  await klinik.as("admin", async (ctx) => {
    const stored = await getAlat(ctx, alat.id);
    await saveProfil(ctx, { ...stored, profil: { ...stored.profil, barcode: "O-3.2" } });
    await rereadPesan(ctx, id);
  });

  expect((await order.item("K")).nilai).toBe("4,1");
  expect(await inbox(klinik)).toEqual([]);
  expect(await klinik.as("laboran", (ctx) => viewPesan(ctx, junkId))).toMatchObject({ jenis: "unreadable" });
});

test("a host query gets the tests that are still to run, cito first for ALL", async ({ klinik }) => {
  const alat = await anAlat(klinik);
  await alat.map("989", "NA");
  await alat.map("990", "K");
  const [plain, cito] = [
    await aLabOrder(klinik, ["ELEK"]),
    await aLabOrder(klinik, ["ELEK"], { cito: true }),
  ];
  await plain.enter({ NA: "140" });
  await cito.receive();
  const [first, second] = [(await plain.item("K")).barcode, (await cito.item("K")).barcode];
  async function ask(asked) {
    const [reply] = await alat.send(["H|\\^&", `Q|1|${asked}`, "L|1"]);
    const orders = reply.split("\r").filter((line) => line.startsWith("O|"));
    return orders.map((line) => [2, 4, 25].map((at) => line.split("|")[at]));
  }

  expect(await ask(`^${first}`)).toEqual([[first, "^^^990", "Q"]]);
  expect(await ask("^404")).toEqual([["404", "", "Y"]]);
  expect(await ask("ALL")).toEqual([
    [second, "^^^989\\^^^990", "Q"],
    [first, "^^^990", "Q"],
  ]);
});

test("a bridge's wrong clock is corrected, and another clinic's analyzer refused", async ({ klinik }) => {
  const alat = await anAlat(klinik);
  klinik.now = new Date("2026-03-01T03:00:00Z");
  const delivery = {
    id: randomUUID(),
    alat_id: alat.id,
    diterima_at: "2001-01-01T00:00:00.000Z",
    dikirim_at: "2001-01-01T00:10:00.000Z",
    isi: "",
  };

  await klinik.as("admin", (ctx) => receivePesan(ctx, delivery));

  const { data } = await klinik.as("laboran", (ctx) => listPesan(ctx, {}));
  expect(data).toMatchObject([{ diterima_at: new Date("2026-03-01T02:50:00Z") }]);
  expect((await (await TestKlinik.create()).api("admin", "POST lab/bridge/pesan", delivery)).status).toBe(
    422,
  );
  expect((await klinik.api("laboran", "POST lab/bridge/pesan", delivery)).status).toBe(403);
});
