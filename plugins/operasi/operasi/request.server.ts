import { kunjunganCancelled } from "@nadi/kunjungan/contract";
import { lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { getDokter } from "@nadi/master/contract.server";
import { conflict, defineSeries, insertOne, invalid, listen, type Context } from "@nadi/platform/server";
import { openChart } from "@nadi/rekam-medis/contract.server";
import type * as v from "valibot";
import { getPaket } from "../master/paket.server";
import { lockBooking, operasiQuery, patchOperasi } from "./query.server";
import { isAwaited, type OperasiColumns, type ReasonedInput, type RequestForm } from "./schema";

export const operasiSeries = defineSeries({
  id: "operasi",
  label: "Nomor operasi",
  pattern: "OK{CABANG}{YY}{MM}{N4}",
});

export async function assertActiveDokter(ctx: Context, id: string | null, field: string): Promise<void> {
  const dokter = id ? await getDokter(ctx, id) : null;
  if (dokter && !dokter.aktif) throw invalid(field, `${dokter.nama} sudah tidak aktif.`);
}

/** An operation keeps the name and code that its package had when picked. */
export async function paketColumns(
  ctx: Context,
  id: string,
): Promise<Pick<OperasiColumns, "paket_id" | "tindakan" | "icd9_kode">> {
  const { nama, icd9_kode, aktif } = await getPaket(ctx, id);
  if (!aktif) throw invalid("paket_id", `${nama} sudah tidak tersedia.`);
  return { paket_id: id, tindakan: nama, icd9_kode };
}

/** Puts it on the waiting list, and charges nothing. Gives its id. */
export async function requestOperasi(
  ctx: Context,
  input: v.InferOutput<typeof RequestForm>,
): Promise<string> {
  const visit = await lockOwnKunjungan(ctx, input.kunjungan_id);
  await openChart(ctx, visit.pasien_id);
  if (visit.meninggal) throw conflict("Pasien ini tercatat sudah meninggal.");
  if (input.tanggal_usul && input.tanggal_usul < ctx.today())
    throw invalid("tanggal_usul", "Tanggal ini sudah lewat.");
  await assertActiveDokter(ctx, input.operator_id, "operator_id");
  const [twin] = await operasiQuery(ctx)
    .where({ "k.pasien_id": visit.pasien_id, "o.paket_id": input.paket_id, "o.sisi": input.sisi })
    .whereIn("o.status", ["requested", "scheduled"]);
  if (twin) throw invalid("paket_id", `${twin.tindakan} sudah diminta (${twin.nomor}) dan belum dikerjakan.`);
  const id = await insertOne(ctx.db, "operasi", {
    ...input,
    ...(await paketColumns(ctx, input.paket_id)),
    asal_id: visit.id,
    cabang_id: visit.cabang_id,
    nomor: await operasiSeries.next(ctx),
  });
  await patchOperasi(ctx, { id, status: "requested" }, {}, `Diminta dari ${visit.poli_nama}`);
  return id;
}

/** Possible until the incision. What was used by then stays on the bill. */
export async function cancelOperasi(ctx: Context, { id, alasan }: ReasonedInput): Promise<void> {
  const operasi = await lockBooking(ctx, id);
  if (operasi.insisi_at)
    throw conflict("Operasi ini sudah dimulai. Selesaikan sign out, dan tulis jalannya di laporan.");
  if (operasi.masuk_at) ctx.require("operasi.care");
  await patchOperasi(ctx, operasi, { status: "cancelled", alasan_batal: alasan }, `Dibatalkan: ${alasan}`);
}

export const cancelWithVisit = listen(kunjunganCancelled, async (ctx, { kunjunganId, alasan }) => {
  for (const operasi of await operasiQuery(ctx)
    .where("o.kunjungan_id", kunjunganId)
    .whereNot("o.status", "cancelled")) {
    if (!isAwaited(operasi.status)) throw conflict(`Operasi ${operasi.nomor} dikerjakan pada kunjungan ini.`);
    await patchOperasi(
      ctx,
      operasi,
      { status: "cancelled", alasan_batal: alasan },
      `Kunjungannya dibatalkan: ${alasan}`,
    );
  }
});
