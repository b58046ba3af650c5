import { dokterOfUser } from "@nadi/master/contract.server";
import {
  conflict,
  insertOne,
  invalid,
  requireUser,
  signDocument,
  withdrawDocument,
  type Context,
} from "@nadi/platform/server";
import { retractRecordEntry } from "@nadi/rekam-medis/contract.server";
import { operasiChanged } from "../contract";
import { addToTimeline, lockOperasi, rowsOf } from "../operasi/query.server";
import { describeTindakan } from "../operasi/schema";
import { composeLaporan } from "./compose.server";
import { JENIS_LAPORAN, type Laporan, type LaporanInput } from "./schema";

export const LAPORAN = "operasi_laporan";

/** Every version of both reports, oldest first. */
export async function listLaporan(ctx: Context, operasiId: string): Promise<Laporan[]> {
  return (await rowsOf<Laporan>(ctx, LAPORAN, operasiId)).sort((a, b) => a.versi - b.versi);
}

/** A signed report changes only by a new version with a reason. Gives the version's id. */
export async function signLaporan(ctx: Context, input: LaporanInput): Promise<string> {
  const { id: operasi_id, versi: seen, alasan, jenis, ...isian } = input;
  const operasi = await lockOperasi(ctx, operasi_id);
  const isStopped = operasi.status === "cancelled" && jenis === "anestesi";
  if (!operasi.keluar_at && !isStopped) throw conflict("Laporan ditandatangani setelah sign out.");
  const before = (await listLaporan(ctx, operasi_id)).findLast((each) => each.jenis === jenis);
  if (before && before.versi !== seen)
    throw conflict(`${before.penanda_nama} baru saja menandatangani laporan ini. Baca dulu versi itu.`);
  if (before) {
    if (!alasan) throw invalid("alasan", "Laporan ini sudah ditandatangani. Tulis alasan ralatnya.");
    await withdrawDocument(ctx, { jenis: LAPORAN, sourceId: before.id }, `Diralat: ${alasan}`);
    await retractRecordEntry(ctx, { jenis: LAPORAN, id: before.id }, `Diralat: ${alasan}`);
  }
  const versi = (before?.versi ?? 0) + 1;
  const dokumen = await composeLaporan(ctx, operasi, input);
  const id = await insertOne(ctx.db, LAPORAN, {
    ...{ operasi_id, jenis, versi },
    isian: JSON.stringify(isian),
    dokumen: JSON.stringify(dokumen),
    alasan_ralat: before ? alasan : null,
    penanda_nama: requireUser(ctx).nama,
    no_sip: (await dokterOfUser(ctx))?.no_sip ?? null,
  });
  await signDocument(ctx, {
    jenis: LAPORAN,
    sourceId: id,
    judul: JENIS_LAPORAN[jenis],
    nomor: `${operasi.nomor} versi ${versi}`,
  });
  await addToTimeline(ctx, operasi, {
    sumber: { jenis: LAPORAN, id },
    judul: `${JENIS_LAPORAN[jenis]}: ${describeTindakan(operasi)}${before ? ` (ralat, versi ${versi})` : ""}`,
    facts: dokumen.sections[0]?.facts ?? [],
  });
  ctx.publish(operasiChanged);
  return id;
}
