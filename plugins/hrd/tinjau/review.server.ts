import { conflict, invalid, notFound, type Context } from "@nadi/platform/server";
import { getAbsensi } from "../absen/query.server";
import type { Absensi } from "../absen/schema";
import { formatMinutes } from "../calendar";
import { absensiChanged } from "../contract";
import { lockKaryawan, refuseOwnCase } from "../karyawan/staff.server";
import type { Review } from "./schema";

export async function getAbsensiHere(ctx: Context, id: string): Promise<Absensi> {
  const entry = await getAbsensi(ctx, id);
  if (entry.cabang_id !== ctx.cabang.id) throw notFound("Absensi tidak ditemukan di cabang ini.");
  return entry;
}

/** The version keeps a supervisor from approving a clock-out that came in after they looked. */
export async function lockForSupervisor(ctx: Context, id: string, version: number | null): Promise<Absensi> {
  const { karyawan_id } = await getAbsensiHere(ctx, id);
  await refuseOwnCase(ctx, karyawan_id);
  await lockKaryawan(ctx, karyawan_id);
  const entry = await getAbsensi(ctx, id);
  if (entry.version !== version) throw conflict("Absensi ini baru saja berubah. Tutup, lalu periksa lagi.");
  return entry;
}

export async function noteChange(
  ctx: Context,
  id: string,
  uraian: string,
  alasan: string | null,
): Promise<Absensi> {
  await ctx.db("absensi_riwayat").insert({ absensi_id: id, uraian, alasan });
  ctx.publish(absensiChanged);
  return getAbsensi(ctx, id);
}

export async function reviewAbsensi(ctx: Context, id: string, review: Review): Promise<Absensi> {
  const entry = await lockForSupervisor(ctx, id, review.version);
  if (entry.status === "ditolak")
    throw conflict("Absensi ini sudah ditolak. Pakai Koreksi untuk memulihkannya.");
  if (review.status === "ditolak") {
    if (!review.alasan) throw invalid("alasan", "Tulis alasan penolakannya.");
    await ctx.db("absensi").where({ id }).update({ status: "ditolak", lembur_diakui: null });
    return noteChange(ctx, id, "Ditolak", review.alasan);
  }
  if (entry.lupa_pulang) throw conflict("Jam pulangnya belum ada. Isi lewat Koreksi.");
  const lembur = review.lembur_diakui ?? entry.lembur;
  if (lembur > entry.lembur)
    throw invalid("lembur_diakui", `Lembur yang tercatat hanya ${entry.lembur} menit.`);
  await ctx.db("absensi").where({ id }).update({ status: "sah", lembur_diakui: lembur });
  const overtime =
    entry.lembur > 0 ? `, lembur diakui ${formatMinutes(lembur)} dari ${formatMinutes(entry.lembur)}` : "";
  return noteChange(ctx, id, `Disetujui${overtime}`, review.alasan);
}
