import type { Dokter, Penjamin, Poli } from "@nadi/master/contract";
import { defaultPenjamin, getDokter, getPenjamin, getPoli } from "@nadi/master/contract.server";
import { lockPasien } from "@nadi/pasien/contract.server";
import { dateInZone, type PlainDate } from "@nadi/platform/format";
import { conflict, insertOne, invalid, nextCount, type Context } from "@nadi/platform/server";
import { kunjunganRegistered, OPEN_STATUSES, POLI_TAHAP, type KunjunganSummary } from "../contract";
import { markArrived } from "../janji/link.server";
import { finishTahap, openTahap } from "../tahap/tahap.server";
import { getKunjungan, summaryQuery } from "./query.server";

export interface NewKunjungan extends Partial<
  Pick<
    KunjunganSummary,
    | "dokter_id"
    | "sumber"
    | "kegiatan_sehat"
    | "keterangan"
    | "faskes_perujuk_id"
    | "asal_id"
    | "induk_id"
    | "prioritas"
  >
> {
  pasien_id: string;
  poli_id: string;
  penjamin_id?: string | null;
  /** Work done on paper, with its real time. */
  susulan?: { waktu: Date; alasan: string };
  /** It is over as soon as it is recorded, and takes no queue number. */
  isOver?: boolean;
  /** A stay or an emergency: see `tanpa_antrean`. Any doctor may take it, and its unit guards against doubles. */
  isUnqueued?: boolean;
  /** When an unqueued patient really came, if that was before now. */
  waktu?: Date;
}

type Place = Pick<KunjunganSummary, "pasien_id" | "poli_id" | "tanggal">;

/** Lock the patient first, so that two desks cannot both find them absent. */
export async function refuseIfWaiting(ctx: Context, { pasien_id, poli_id, tanggal }: Place): Promise<void> {
  const [waiting] = await summaryQuery(ctx)
    .join("kunjungan_tahap as t", "t.kunjungan_id", "k.id")
    .where({ pasien_id, poli_id, tanggal, "t.kode": POLI_TAHAP })
    .whereIn("t.status", OPEN_STATUSES);
  if (!waiting) return;
  const message = `${waiting.nama} masih dalam antrean ${waiting.poli_nama} dengan nomor ${waiting.no_antrean}.`;
  throw conflict(message, { field: "poli_id" });
}

export async function getActiveDokter(ctx: Context, dokterId: string, field = "dokter_id"): Promise<Dokter> {
  const dokter = await getDokter(ctx, dokterId);
  if (!dokter.aktif) throw invalid(field, `${dokter.nama} sudah tidak aktif.`);
  return dokter;
}

export async function getOpenPoli(ctx: Context, poliId: string, { isUnqueued = false } = {}): Promise<Poli> {
  const poli = await getPoli(ctx, poliId);
  if (poli.jenis === "rawat_inap" && !isUnqueued)
    throw invalid("poli_id", "Pasien rawat inap diterima lewat admisi, bukan antrean.");
  if (poli.cabang_id !== ctx.cabang.id) throw invalid("poli_id", `${poli.nama} ini milik cabang lain.`);
  if (!poli.aktif) throw invalid("poli_id", `${poli.nama} sudah tidak aktif.`);
  return poli;
}

export async function getActivePenjamin(ctx: Context, penjaminId?: string | null): Promise<Penjamin> {
  const penjamin = await (penjaminId ? getPenjamin(ctx, penjaminId) : defaultPenjamin(ctx));
  if (!penjamin.aktif) throw invalid("penjamin_id", `${penjamin.nama} sudah tidak aktif.`);
  return penjamin;
}

/** The doctor asked for, or whoever has taken over their queue that day. A doctor with no poli may work in any. */
export async function dokterOnDuty(
  ctx: Context,
  poli: Poli,
  tanggal: PlainDate,
  dokterId?: string | null,
): Promise<string | null> {
  if (!dokterId) return null;
  const substitutes = await ctx
    .db("dokter_pengganti")
    .where({ poli_id: poli.id, tanggal })
    .select<{ dokter_id: string; pengganti_id: string }[]>("dokter_id", "pengganti_id");
  const replacement = substitutes.find(({ dokter_id }) => dokter_id === dokterId);
  const { id, nama, poli_ids } = await getActiveDokter(ctx, replacement?.pengganti_id ?? dokterId);
  const isSubstitute = substitutes.some(({ pengganti_id }) => pengganti_id === id);
  if (poli_ids.length > 0 && !poli_ids.includes(poli.id) && !isSubstitute)
    throw invalid("dokter_id", `${nama} tidak praktik di ${poli.nama}.`);
  return id;
}

export async function takeNumber(
  ctx: Context,
  poli: Poli,
  tanggal: PlainDate,
): Promise<{ nomor: number; no_antrean: string }> {
  const nomor = await nextCount(ctx, `antrean:${poli.id}:${tanggal}`);
  return numbered(poli, nomor);
}

function numbered(poli: Poli, nomor: number): { nomor: number; no_antrean: string } {
  return { nomor, no_antrean: poli.kode + String(nomor).padStart(3, "0") };
}

/** The number that the patient's appointment holds, unless a visit that was cancelled has used it. */
async function numberFor(ctx: Context, poli: Poli, place: Place): ReturnType<typeof takeNumber> {
  const [reserved] = await ctx
    .db("janji")
    .where(place)
    .whereIn("status", ["booked", "no_show"])
    .whereNotNull("nomor")
    .whereNotExists(ctx.db("kunjungan").where(place).whereRaw("kunjungan.nomor = janji.nomor"))
    .pluck<number[]>("nomor");
  return reserved ? numbered(poli, reserved) : takeNumber(ctx, poli, place.tanggal);
}

/** An appointment of the patient for that poli and day becomes this visit. */
export async function registerKunjungan(ctx: Context, input: NewKunjungan): Promise<KunjunganSummary> {
  const { susulan, isOver, isUnqueued = false } = input;
  const pasien = await lockPasien(ctx, input.pasien_id);
  // Paper from an outage may be about someone who has died since.
  if (pasien.meninggal && !susulan)
    throw conflict(`${pasien.nama} tercatat sudah meninggal.`, { field: "pasien_id" });
  const waktu = susulan?.waktu ?? input.waktu ?? ctx.now();
  const poli = await getOpenPoli(ctx, input.poli_id, { isUnqueued });
  const place = { pasien_id: pasien.id, poli_id: poli.id, tanggal: dateInZone(waktu, ctx.cabang.zona) };
  const dokter_id =
    isUnqueued && input.dokter_id
      ? (await getActiveDokter(ctx, input.dokter_id)).id
      : await dokterOnDuty(ctx, poli, place.tanggal, input.dokter_id);
  const penjamin = await getActivePenjamin(ctx, input.penjamin_id);
  const isQueued = !isOver && !isUnqueued;
  if (isQueued) await refuseIfWaiting(ctx, place);

  const { sumber, kegiatan_sehat, keterangan, faskes_perujuk_id, asal_id, induk_id, prioritas } = input;
  const row = {
    ...place,
    ...(isQueued ? await numberFor(ctx, poli, place) : { no_antrean: isOver ? "-" : poli.kode }),
    tanpa_antrean: isUnqueued,
    ...{ sumber, kegiatan_sehat, keterangan, faskes_perujuk_id, asal_id, induk_id, prioritas },
    cabang_id: poli.cabang_id,
    dokter_id,
    penjamin_id: penjamin.id,
    waktu,
    alasan_susulan: susulan?.alasan,
  };
  const id = await insertOne(ctx.db, "kunjungan", row);
  ctx.emit(kunjunganRegistered, { kunjunganId: id, pasienId: pasien.id });
  await openTahap(ctx, id, POLI_TAHAP);
  if (isOver) await finishTahap(ctx, id, POLI_TAHAP);
  else if ((await markArrived(ctx, id, place)) && (!sumber || sumber === "anjungan"))
    await ctx
      .db("kunjungan")
      .where({ id })
      .update({ sumber: sumber ? "janji_anjungan" : "janji" });
  return getKunjungan(ctx, id);
}
