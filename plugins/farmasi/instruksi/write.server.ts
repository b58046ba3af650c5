import type { Sellable } from "@nadi/inventori/contract";
import { getSellables } from "@nadi/inventori/contract.server";
import { formatDateTime } from "@nadi/platform/format";
import { conflict, insertOne, invalid, orNotFound, requireUser, type Context } from "@nadi/platform/server";
import { instruksiChanged, obatChanged } from "../contract";
import { openLaci } from "../depo/laci.server";
import { weightFor, type Weight } from "../resep/weight.server";
import { bagMinutes, describeOrder, doseUnits, toMeasure, unitsPerDose } from "./dosing";
import { whyNoOrders } from "./in-care.server";
import { toMinute, typedMoment } from "./moment.server";
import { listInstruksi, lockPresentVisit, type CareVisit } from "./query.server";
import type { InstruksiInput } from "./schema";
import { assertRunning, endInstruksi } from "./stop.server";
import { addMinutes, DAY_MINUTES, isRunning, type Instruksi } from "./types";
import { findOrderWarnings } from "./warnings.server";

const SHORTEST_BAG_MINUTES = 30;
const DAYS_AHEAD = 7;
/** More than this in one dose is a slip of the unit, such as 500 tablets for 500 mg. */
const MOST_UNITS = 20;

type Frequency = Pick<Instruksi, "interval_menit" | "maks_sehari" | "ml_per_jam">;

/** The weight from the note, or else the last one that came with an order. */
export async function weightForOrders(ctx: Context, visit: CareVisit, orders: Instruksi[]): Promise<Weight> {
  const { berat_badan, alasan_berat } = orders.at(-1) ?? {};
  return weightFor(ctx, {
    pasien_id: visit.pasien_id,
    kunjungan_id: visit.id,
    tanggal: ctx.today(),
    berat_badan,
    alasan_berat,
  });
}

function readFrequency({
  jenis,
  interval_jam,
  maks_sehari,
  ml_per_jam,
  ...input
}: InstruksiInput): Frequency {
  const none = { interval_menit: null, maks_sehari: null, ml_per_jam: null };
  if (jenis === "sekali") return none;
  if (jenis === "infus") {
    if (input.satuan_dosis !== "ml") throw invalid("satuan_dosis", "Infus ditulis dalam ml.");
    if (!ml_per_jam) throw invalid("ml_per_jam", "Isi kecepatannya.");
    const interval_menit = bagMinutes(input.dosis, ml_per_jam);
    if (interval_menit < SHORTEST_BAG_MINUTES)
      throw invalid("ml_per_jam", "Habis dalam kurang dari 30 menit. Tulis sebagai pemberian sekali.");
    if (interval_menit > DAYS_AHEAD * DAY_MINUTES)
      throw invalid("ml_per_jam", "Terlalu lambat untuk volume ini.");
    return { ...none, interval_menit, ml_per_jam };
  }
  if (!interval_jam) throw invalid("interval_jam", "Pilih jarak antardosis.");
  if (jenis === "rutin") return { ...none, interval_menit: interval_jam * 60 };
  if (!maks_sehari) throw invalid("maks_sehari", "Isi batasnya dalam 24 jam.");
  if (!input.catatan)
    throw invalid("catatan", "Tulis kapan obat ini diberikan, misalnya suhu di atas 38 °C.");
  return { ...none, interval_menit: interval_jam * 60, maks_sehari };
}

function readUnits(drug: Sellable, { dosis, satuan_dosis }: InstruksiInput): string {
  const qty = unitsPerDose(drug, dosis, satuan_dosis);
  if (qty === undefined)
    throw invalid("satuan_dosis", `Tulis dosis obat ini dalam ${doseUnits(drug).join(", ")}.`);
  if (Number(qty) > MOST_UNITS)
    throw invalid(
      "dosis",
      `Satu dosis menjadi lebih dari ${MOST_UNITS} ${drug.satuan}. Periksa angka dan satuannya.`,
    );
  return qty;
}

/** It may lie in the past, because in an emergency the drug is given first and written after. */
function readStart(ctx: Context, visit: CareVisit, input: InstruksiInput): Date {
  const mulai = toMinute(typedMoment(ctx, input));
  if (mulai < toMinute(visit.since))
    throw invalid("jam", `Pasien baru masuk ${formatDateTime(visit.since, ctx.cabang.zona)}.`);
  if (mulai > addMinutes(ctx.now(), DAYS_AHEAD * DAY_MINUTES))
    throw invalid("tanggal", `Paling jauh ${DAYS_AHEAD} hari ke depan.`);
  return mulai;
}

/** Ends the order that is being changed, and gives those that go on. */
async function makeRoom(ctx: Context, orders: Instruksi[], input: InstruksiInput): Promise<Instruksi[]> {
  if (input.penggantiDari) {
    const old = orders.find(({ id }) => id === input.penggantiDari);
    if (!old) throw conflict("Instruksi yang diubah bukan milik pasien ini.");
    assertRunning(ctx, old);
    if (!input.alasan) throw invalid("alasan", "Tulis alasan perubahannya.");
    await endInstruksi(ctx, old, `Diubah: ${input.alasan}`);
  }
  return orders.filter((order) => isRunning(order, ctx.now()) && order.id !== input.penggantiDari);
}

async function answerWarnings(
  ctx: Context,
  visit: CareVisit,
  running: Instruksi[],
  input: InstruksiInput,
): Promise<Pick<Instruksi, "peringatan_dokter" | "alasan_dokter">> {
  const { varianId, rute, dosis, satuan_dosis, dilihat, alasan_peringatan = null } = input;
  const all = [...running, { id: "new", varian_id: varianId, rute, dosis, satuan_dosis }];
  const warnings = (await findOrderWarnings(ctx, visit.pasien_id, all)).get("new") ?? [];
  const isSeen = dilihat === undefined || warnings.every((warning) => dilihat?.includes(warning));
  if (warnings.length > 0 && !(alasan_peringatan && isSeen))
    throw conflict(warnings.join(" "), { code: "peringatan", detail: { warnings } });
  return { peringatan_dokter: warnings, alasan_dokter: warnings.length > 0 ? alasan_peringatan : null };
}

async function readWeight(
  ctx: Context,
  visit: CareVisit,
  orders: Instruksi[],
  { berat_badan, alasan_berat }: InstruksiInput,
): Promise<Pick<Instruksi, "berat_badan" | "alasan_berat">> {
  if (berat_badan || alasan_berat)
    return { berat_badan: berat_badan ?? null, alasan_berat: alasan_berat ?? null };
  const { isChild, isMissing, kg, alasan } = await weightForOrders(ctx, visit, orders);
  if (isMissing) throw invalid("berat_badan", "Isi berat badan anak, atau alasan tidak ditimbang.");
  return { berat_badan: isChild ? kg : null, alasan_berat: alasan };
}

/** The order holds at once: it waits for no signature, review or payment. Gives its id. */
export async function writeInstruksi(ctx: Context, input: InstruksiInput): Promise<string> {
  ctx.require("farmasi.prescribe");
  const visit = await lockPresentVisit(ctx, input.kunjunganId);
  const refusal = await whyNoOrders(ctx, visit);
  if (refusal) throw conflict(refusal);
  const drug = await orNotFound(getSellables(ctx, [input.varianId]), "Obat ini sudah tidak tersedia.");
  const { jenis, dosis, satuan_dosis, rute, hari } = input;
  const dosing = {
    jenis,
    dosis,
    satuan_dosis,
    rute,
    takaran: toMeasure(drug, dosis, satuan_dosis),
    ...readFrequency(input),
  };
  const qty_dosis = readUnits(drug, input);
  const mulai = readStart(ctx, visit, input);
  const orders = await listInstruksi(ctx, visit.episodeId);
  const weight = await readWeight(ctx, visit, orders, input);
  const answered = await answerWarnings(ctx, visit, await makeRoom(ctx, orders, input), input);
  const row = {
    ...{ ...dosing, ...weight, ...answered, qty_dosis, mulai },
    cabang_id: visit.cabang_id,
    kunjungan_id: visit.id,
    ditulis_di: visit.id,
    laci_id: await openLaci(ctx, visit, drug.id),
    pengganti_dari: input.penggantiDari,
    varian_id: drug.id,
    nama: drug.nama,
    cito: input.cito,
    waspada_tinggi: drug.waspada_tinggi || drug.golongan === "narkotika",
    catatan: input.catatan,
    aturan: describeOrder(dosing, hari),
    sampai: hari && jenis !== "sekali" ? addMinutes(mulai, hari * DAY_MINUTES) : null,
    penulis_id: requireUser(ctx).id,
    penulis_nama: requireUser(ctx).nama,
  };
  const id = await insertOne(ctx.db, "instruksi_obat", row);
  ctx.emit(instruksiChanged, { kunjunganId: visit.id, instruksiId: id });
  ctx.publish(obatChanged);
  return id;
}
