import { randomUUID } from "node:crypto";
import { getSellables, lokasiOfDepo, takeStock } from "@nadi/inventori/contract.server";
import { Big } from "@nadi/platform/format";
import {
  conflict,
  insertOne,
  invalid,
  isRefusal,
  orNotFound,
  requireUser,
  underSavepoint,
  type Context,
} from "@nadi/platform/server";
import { setCharge } from "@nadi/tagihan/contract.server";
import { dosisDispensed, obatChanged } from "../contract";
import { lockPresentVisit, type CareVisit } from "../instruksi/query.server";
import type { Instruksi } from "../instruksi/types";
import { depoOf } from "./depo";
import { bookLaci, getLaci } from "./laci.server";
import type { DoseLabel, SupplyInput } from "./schema";
import { doseSource, loadSheet, type SheetLine } from "./sheet.server";

/** A smaller part of a unit is drawn from a bottle, not packed by the dose. */
const SMALLEST_PACKED = 0.25;

interface Dispensing {
  order: Instruksi;
  qty: number;
  lokasi_id: string;
  serah_id: string;
  pemberian_id?: string;
  labels?: DoseLabel[];
}

/** Stock, bill and drawer move together. Gives the row's id. */
async function dispense(
  ctx: Context,
  visit: CareVisit,
  { order, labels = [], ...columns }: Dispensing,
): Promise<string> {
  const { qty } = columns;
  const drug = await orNotFound(getSellables(ctx, [order.varian_id], { retired: true }));
  const row = {
    ...columns,
    cabang_id: visit.cabang_id,
    kunjungan_id: visit.id,
    laci_id: order.laci_id,
    instruksi_id: order.id,
    tanggal: ctx.today(),
    etiket: JSON.stringify(labels),
    petugas_nama: requireUser(ctx).nama,
  };
  const id = await insertOne(ctx.db, "dosis_keluar", row);
  const { nama, satuan, harga } = drug;
  await setCharge(ctx, {
    ...{ nama, satuan, harga, qty },
    kunjunganId: visit.id,
    sumber: doseSource(id),
    kategori: "obat",
    itemId: drug.id,
    kenaPpn: drug.kena_ppn,
    stockSourceId: id,
  });
  await takeStock(ctx, {
    sumber: doseSource(id),
    keterangan: `Dosis unit ${visit.poli_nama}`,
    lokasiId: columns.lokasi_id,
    lines: [{ varianId: drug.id, qty }],
  });
  await bookLaci(ctx, order.laci_id, { bersih: qty });
  ctx.emit(dosisDispensed, { kunjunganId: visit.id, keluarId: id });
  return id;
}

/**
 * A dose that the drawer did not cover came from the unit's own shelf, so it is booked out of the depot now.
 * Short stock never stops the record: the dose then waits on the depot's list.
 */
export async function takeForDose(
  ctx: Context,
  visit: CareVisit,
  order: Instruksi,
  pemberianId: string,
): Promise<void> {
  const lacking = -Number((await getLaci(ctx, order.laci_id)).sisa);
  if (lacking <= 0) return;
  const qty = Math.min(lacking, Math.max(Math.ceil(Number(order.qty_dosis)), 1));
  const lokasi_id = (await lokasiOfDepo(ctx, depoOf(visit.poli_jenis))).id;
  try {
    await underSavepoint(ctx, () =>
      dispense(ctx, visit, { order, qty, lokasi_id, serah_id: pemberianId, pemberian_id: pemberianId }),
    );
  } catch (error) {
    if (!isRefusal(error) || error.code !== "stok_kurang") throw error;
  }
}

/** One for each dose that this supply newly covers; otherwise one for the lot. */
function labelsFor({ laci, doses, orders, latest }: SheetLine, qty: number): DoseLabel[] {
  const before = new Big(laci.bersih).minus(laci.habis);
  const labels: DoseLabel[] = [];
  let used = new Big(laci.terpakai);
  for (const { instruksi_id, jadwal } of doses) {
    const each = new Big(orders.find(({ id }) => id === instruksi_id)?.qty_dosis ?? 0);
    used = used.plus(each);
    if (each.gte(SMALLEST_PACKED) && used.gt(before) && used.lte(before.plus(qty)))
      labels.push({ instruksi_id, jadwal: jadwal.toISOString() });
  }
  const asNeeded = orders.find(({ jenis }) => jenis === "prn");
  if (asNeeded || labels.length === 0)
    labels.push({ instruksi_id: (asNeeded ?? orders.at(-1) ?? latest).id, jadwal: null });
  return labels;
}

/** Gives how many orders it approved. One with a warning, no reason and nothing to send stays unreviewed. */
async function review(
  ctx: Context,
  line: SheetLine,
  isSent: boolean,
  alasan: string | null,
): Promise<number> {
  let approved = 0;
  for (const { id, nama, warnings, stopsApoteker, reviewed_at } of line.orders) {
    if (reviewed_at && !stopsApoteker) continue;
    if (!ctx.can("farmasi.review")) {
      if (isSent) throw conflict(`${nama} belum ditelaah apoteker.`);
      continue;
    }
    if (stopsApoteker && !alasan) {
      if (isSent)
        throw invalid(
          "alasan_peringatan",
          `${warnings.join(" ")} Tulis alasan untuk tetap memberikannya, atau isi jumlahnya 0.`,
        );
      continue;
    }
    await ctx
      .db("instruksi_obat")
      .where({ id })
      .update({
        penelaah_nama: requireUser(ctx).nama,
        reviewed_at: ctx.now(),
        ...(stopsApoteker && { peringatan_apoteker: warnings, alasan_apoteker: alasan }),
      });
    approved += 1;
  }
  return approved;
}

/** Reviews a patient's running orders and sends their doses: by default all that is needed. `keluarId` finds the labels. */
export async function sendDoses(
  ctx: Context,
  input: SupplyInput,
): Promise<{ keluarId: string | null; reviewed: number }> {
  ctx.require("farmasi.dispense");
  const visit = await lockPresentVisit(ctx, input.kunjunganId);
  const { lokasi, lines, revision } = await loadSheet(ctx, visit, input.lokasiId);
  if (input.revision && input.revision !== revision)
    throw conflict(
      "Instruksi, alergi atau persediaan pasien baru saja berubah. Periksa lagi sebelum mengirim.",
    );
  const serah_id = randomUUID();
  let keluarId: string | null = null;
  let reviewed = 0;
  // In the order of the products, as stock is always locked.
  for (const line of lines.toSorted((a, b) => a.laci.varian_id.localeCompare(b.laci.varian_id))) {
    const index = input.lines?.findIndex(({ laciId }) => laciId === line.laci.id) ?? -1;
    const qty = input.lines ? (input.lines[index]?.qty ?? 0) : line.perlu;
    if (line.orders.length === 0 && qty > line.perlu)
      throw invalid(`lines[${index}].qty`, `Instruksi ${line.laci.nama} sudah berakhir.`);
    reviewed += await review(ctx, line, qty > 0, input.alasan_peringatan ?? null);
    if (qty === 0) continue;
    keluarId = await dispense(ctx, visit, {
      order: line.orders.at(-1) ?? line.latest,
      qty,
      serah_id,
      lokasi_id: lokasi.id,
      labels: labelsFor(line, qty),
    });
  }
  ctx.publish(obatChanged);
  return { keluarId, reviewed };
}
