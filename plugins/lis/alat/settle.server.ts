/** Decides where each of an analyzer's values goes: to a patient, to quality control, or to the inbox. */
import { lockKunjungan } from "@nadi/kunjungan/contract.server";
import { Big, dateInZone } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import { recordResult } from "../hasil/record.server";
import { isSameUnit } from "../katalog/satuan";
import { isSigned, type Item } from "../order/types";
import { listKontrol } from "../qc/kontrol.server";
import { recordRun } from "../qc/run.server";
import type { Kontrol } from "../qc/schema";
import { findTube, type Tube } from "../sampel/tube.server";
import { listKode } from "./alat.server";
import { convert, isPlainNumber } from "./convert";
import { alatChanged, type Alat, type Kiriman, type Kode, type Sebab } from "./schema";

type Outcome = Pick<Kiriman, "status"> & Partial<Pick<Kiriman, "sebab" | "keterangan" | "item_id">>;

const wait = (sebab: Sebab, keterangan?: string): Outcome => ({ status: "waiting", sebab, keterangan });
const skip = (keterangan: string): Outcome => ({ status: "skipped", keterangan });

/** A person's word on where the values belong, in place of the sample id that was sent. */
export interface Assignment {
  barcode?: string;
  kontrolId?: string;
}

interface Case {
  alat: Alat;
  kiriman: Kiriman;
  kode: Kode;
  /** In the catalogue's unit. */
  nilai: string;
}

function isSameValue(item: Item, { kode, nilai }: Case): boolean {
  if (!item.angka || item.pembanding || !isPlainNumber(nilai)) return item.nilai === nilai;
  return new Big(nilai).round(kode.desimal ?? 0, Big.roundHalfUp).eq(item.angka);
}

async function toPatient(ctx: Context, tube: Tube, found: Case, isAssigned: boolean): Promise<Outcome> {
  const { alat, kiriman, kode, nilai } = found;
  if (["rejected", "cancelled"].includes(tube.sampel.status)) return wait("sampel");
  const item = tube.items.find(({ tes_id }) => tes_id === kode.tes_id);
  if (!item || item.rujuk_at) return skip("Tidak diminta pada sampel ini");
  if (item.rumus) return skip("Dihitung oleh Nadi");
  // After an outage, the analyst may have typed or rerun it meanwhile.
  const isOvertaken = !isAssigned && item.diukur_at !== null && item.diukur_at > kiriman.diterima_at;
  if (isSigned(item) || isOvertaken) {
    if (!kiriman.tanda && !kiriman.tanda_sampel && isSameValue(item, found))
      return skip("Sama dengan hasil yang ada");
    return wait(isSigned(item) ? "verified" : "newer", `${item.nama} tercatat ${item.nilai}`);
  }
  const source = { id: alat.id, nama: alat.nama, tanda: kiriman.tanda, tanda_sampel: kiriman.tanda_sampel };
  const recorded = await recordResult(ctx, item.id, { nilai, alat: source, diukur_at: kiriman.diterima_at });
  if (!recorded.ok) return wait("nilai", recorded.message);
  Object.assign(item, recorded.item);
  return {
    status: "recorded",
    item_id: item.id,
    keterangan: `${item.nama} ${item.nilai}, sampel ${item.barcode}`,
  };
}

async function toControl(
  ctx: Context,
  kontrol: Kontrol,
  { alat, kiriman, kode, nilai }: Case,
): Promise<Outcome> {
  const target = kontrol.target.find(({ tes_id }) => tes_id === kode.tes_id);
  if (!target) return skip("Lot ini tidak punya target untuk pemeriksaan itu");
  if (kontrol.kedaluwarsa < dateInZone(kiriman.diterima_at, ctx.cabang.zona)) return wait("kedaluwarsa");
  if (!isPlainNumber(nilai)) return wait("nilai", "Nilai kontrol harus berupa angka");
  await recordRun(ctx, { target_id: target.id, nilai, waktu: kiriman.diterima_at, oleh: alat.nama });
  return { status: "control", keterangan: `${kontrol.nama} level ${kontrol.level}` };
}

/** Read again under the visit's lock, since a rejection moves tests to another tube. */
async function lockTube(ctx: Context, barcode: string): Promise<Tube | undefined> {
  const seen = await findTube(ctx, barcode);
  if (!seen) return undefined;
  await lockKunjungan(ctx, seen.visit.id);
  return findTube(ctx, barcode);
}

/** A later value for the same test answers whatever kept an earlier one waiting. */
async function dropOlder(ctx: Context, { alat_id, sampel, kode, diterima_at }: Kiriman): Promise<void> {
  await ctx
    .db("lab_kiriman")
    .where({ alat_id, sampel, kode, status: "waiting" })
    .whereIn("sebab", ["nilai", "terputus"])
    .where("diterima_at", "<=", diterima_at)
    .update({ status: "skipped", sebab: null, keterangan: "Diganti oleh pengukuran berikutnya" });
}

/** Gives what became of each. The caller holds the analyzer's lock. */
export async function settle(
  ctx: Context,
  alat: Alat,
  all: Kiriman[],
  assigned: Assignment = {},
): Promise<Kiriman[]> {
  const codes = await listKode(ctx, alat.id);
  const controls = (await listKontrol(ctx)).filter(({ alat_id }) => alat_id === alat.id);
  const tubes = new Map<string, Tube | undefined>();

  async function decide(kiriman: Kiriman, kontrol: Kontrol | undefined): Promise<Outcome> {
    const kode = codes.find((each) => each.kode === kiriman.kode);
    if (kode && !kode.tes_id) return skip("Kode ini diabaikan");
    if (!kiriman.utuh) return wait("terputus", "Kirim ulang dari alat, atau pakai setelah diperiksa");
    const isControl = kiriman.kontrol || kontrol !== undefined;
    const barcode = assigned.barcode ?? kiriman.sampel;
    if (!isControl && !tubes.has(barcode)) tubes.set(barcode, await lockTube(ctx, barcode));
    const tube = isControl ? undefined : tubes.get(barcode);
    if (!kontrol && !tube) return wait(isControl ? "lot" : "barcode");
    if (!kode) return wait("kode");
    if (!isSameUnit(kode.satuan, kiriman.satuan)) return wait("satuan");
    const found = { alat, kiriman, kode, nilai: convert(kiriman.nilai, kode) };
    if (kontrol) return toControl(ctx, kontrol, found);
    return tube ? toPatient(ctx, tube, found, assigned.barcode !== undefined) : wait("barcode");
  }

  const settled: Kiriman[] = [];
  for (const kiriman of all) {
    // A control is often run as an ordinary sample, under its lot's id.
    const kontrol = controls.find(({ id, kode }) =>
      assigned.kontrolId ? id === assigned.kontrolId : kode.toUpperCase() === kiriman.sampel.toUpperCase(),
    );
    const { status, sebab = null, keterangan = null, item_id = null } = await decide(kiriman, kontrol);
    const patch = {
      ...{ status, sebab, keterangan, item_id },
      kontrol: kiriman.kontrol || kontrol !== undefined,
      sampel: assigned.barcode ?? (assigned.kontrolId && kontrol ? kontrol.kode : kiriman.sampel),
    };
    await ctx.db("lab_kiriman").where({ id: kiriman.id }).update(patch);
    if (status === "recorded" || status === "control") await dropOlder(ctx, kiriman);
    settled.push({ ...kiriman, ...patch });
  }
  ctx.publish(alatChanged);
  return settled;
}
