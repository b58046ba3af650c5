import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { dokterOfUser, findKaryawanOfUser, getDokter } from "@nadi/master/contract.server";
import {
  conflict,
  forbidden,
  insertOne,
  invalid,
  orNotFound,
  requireUser,
  type Context,
} from "@nadi/platform/server";
import { assertInCorrectionTime } from "../catatan/catatan.server";
import { cpptRetracted, cpptWritten } from "../contract";
import { startEntry } from "../perawatan/entry.server";
import type { NewEntry, RetractEntry } from "../perawatan/schema";
import { rekamMedisChanged } from "../topic";
import { CPPT_PART_NAMES, type Cppt, type CpptForm } from "./schema";

export type NewCppt = NewEntry<CpptForm>;

function assertWritten(input: NewCppt): void {
  if (CPPT_PART_NAMES.every((part) => !input[part]))
    throw invalid("subjektif", "Catatan masih kosong. Isi paling sedikit satu bagian.");
  if (!input.pemberi_id) return;
  if (!input.instruksi) throw invalid("instruksi", "Tulis instruksinya.");
  if (!input.dibaca_ulang)
    throw invalid("dibaca_ulang", "Bacakan ulang instruksi kepada dokter, lalu centang.");
}

/** Signs an entry in the user's name and profession. It never changes afterwards. Gives its id. */
export async function writeCppt(ctx: Context, input: NewCppt): Promise<string> {
  assertWritten(input);
  const user = requireUser(ctx);
  const { visit, stamp } = await startEntry(ctx, input);
  const karyawan = await findKaryawanOfUser(ctx);
  const dokterId = (await dokterOfUser(ctx))?.id ?? null;
  const pemberi = input.pemberi_id ? await getDokter(ctx, input.pemberi_id) : null;
  if (pemberi && pemberi.id === dokterId)
    throw invalid("pemberi_id", "Tulis instruksi Anda sendiri sebagai catatan biasa.");
  const profesi = karyawan?.profesi ?? "lainnya";
  const cpptId = await insertOne(ctx.db, "cppt", {
    ...stamp,
    ...Object.fromEntries(CPPT_PART_NAMES.map((part) => [part, input[part]])),
    penulis_id: user.id,
    profesi,
    dokter_id: dokterId,
    pemberi_id: pemberi?.id,
    pemberi_nama: pemberi?.nama,
    perlu_verifikasi: pemberi !== null || dokterId === null || dokterId !== (visit.dokter_id ?? dokterId),
  });
  ctx.emit(cpptWritten, {
    kunjunganId: visit.id,
    cpptId,
    waktu: stamp.waktu,
    userId: user.id,
    karyawanId: karyawan?.id ?? null,
    dokterId,
    profesi,
    isVerbalOrder: pemberi !== null,
  });
  return cpptId;
}

async function lockCppt(ctx: Context, id: string): Promise<{ entry: Cppt; visit: KunjunganSummary }> {
  const read = (): Promise<Cppt> => orNotFound(ctx.db("cppt_terkini").where({ id }).select<Cppt[]>("*"));
  const visit = await lockOwnKunjungan(ctx, (await read()).kunjungan_id);
  const entry = await read();
  if (entry.alasan_batal) throw conflict("Catatan ini sudah dibatalkan.");
  return { entry, visit };
}

async function follow(
  ctx: Context,
  cppt_id: string,
  jenis: string,
  isi: string | null = null,
): Promise<void> {
  await ctx.db("cppt_lanjutan").insert({ cppt_id, jenis, isi, penulis_nama: requireUser(ctx).nama });
  ctx.publish(rekamMedisChanged);
}

/** The responsible doctor, or any doctor while there is none. A verbal order also by the doctor who gave it. */
export function mayVerify(entry: Cppt, dpjpId: string | null, dokterId: string | undefined): boolean {
  if (!dokterId) return false;
  return dokterId === entry.pemberi_id || dokterId === (dpjpId ?? dokterId);
}

/** Countersigns the entries that the doctor had on screen. Those that no longer wait are passed over. */
export async function verifyCppt(ctx: Context, ids: string[]): Promise<void> {
  const dokter = await dokterOfUser(ctx);
  for (const id of ids.toSorted()) {
    const { entry, visit } = await lockCppt(ctx, id);
    if (!mayVerify(entry, visit.dokter_id, dokter?.id))
      throw forbidden(`Catatan ini diverifikasi oleh ${visit.dokter_nama ?? "dokter penanggung jawab"}.`);
    if (entry.menunggu) await follow(ctx, id, "verifikasi");
  }
}

/** Adds words under an entry, at any time. The entry itself stays as it was. */
export async function addCpptAdendum(ctx: Context, { id, isi }: { id: string; isi: string }): Promise<void> {
  await lockCppt(ctx, id);
  await follow(ctx, id, "adendum", isi);
}

/** For an entry on the wrong patient: its author strikes it through, within 48 hours. */
export async function retractCppt(ctx: Context, { id, alasan }: RetractEntry): Promise<void> {
  const { entry } = await lockCppt(ctx, id);
  if (entry.penulis_id !== ctx.user?.id)
    throw forbidden(`Hanya ${entry.penulis_nama} yang dapat membatalkan catatan ini.`);
  assertInCorrectionTime(ctx, entry.created_at);
  await follow(ctx, id, "batal", alasan);
  ctx.emit(cpptRetracted, { kunjunganId: entry.kunjungan_id, cpptId: id, alasan });
}
