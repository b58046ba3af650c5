import { listPendingLab } from "@nadi/lis/contract.server";
import { daysBetween, formatDate, formatRupiah } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import { listPendingRadiologi } from "@nadi/radiologi/contract.server";
import { UPGRADE_SOURCE, upgradeCost } from "@nadi/rawat-inap/contract.server";
import { isSigned } from "@nadi/rekam-medis/contract.server";
import { basisOf, entitledClass, type Episode } from "./episode.server";
import { deadlineOf, isTuberculosis, sumOf, type KlaimDraft } from "./schema";

const NEWBORN_DAYS = 28;

/** The ward's entitled class decides who pays for an upgrade, and the SEP's decides the tariff. */
export function classMismatch(episode: Episode): string | false {
  const [atWard, onSep] = [episode.stay?.hak_kelas, entitledClass(episode)];
  if (!atWard || atWard === onSep) return false;
  return `Hak kelas pada SEP adalah kelas ${onSep}, tetapi di rawat inap kelas ${atWard}. Betulkan di rawat inap.`;
}

/** The difference follows the tariffs, so one that was charged before the last grouping may be wrong. */
async function upgradeProblem(ctx: Context, { visit, upgrade, klaim }: Episode): Promise<string | false> {
  if (!upgrade) return false;
  const [charged] = await ctx
    .db("biaya")
    .where({ sumber_jenis: UPGRADE_SOURCE, sumber_id: visit.id })
    .whereNot({ status: "removed" })
    .pluck<number[]>("bruto");
  if (charged === undefined) return "Selisih naik kelas belum ditagihkan kepada pasien.";
  if (!klaim?.hasil?.tarif_kelas_1) return false;
  const tariffs = { tarif_kelas_1: klaim.hasil.tarif_kelas_1, tarif_kelas_2: klaim.tarif };
  const least = upgradeCost(upgrade, { ...tariffs, persen: 0 });
  const most = upgradeCost(upgrade, { ...tariffs, persen: null });
  return (
    (charged < least || charged > most) &&
    `Selisih naik kelas ${formatRupiah(charged)} tidak sesuai dengan tarif sekarang. Tagihkan lagi.`
  );
}

async function recordProblems(ctx: Context, { visit, visitIds, stay }: Episode): Promise<(string | false)[]> {
  const rowsIn = (table: string, where: string): Promise<string[]> =>
    ctx.db(table).whereIn("kunjungan_id", visitIds).whereRaw(where).pluck<string[]>("kunjungan_id");
  const kinds = await ctx
    .db("kunjungan_ringkas")
    .whereIn("id", visitIds)
    .whereNot({ status: "cancelled" })
    .pluck<string[]>("poli_jenis");
  const pending = [...(await listPendingLab(ctx, visit.id)), ...(await listPendingRadiologi(ctx, visit.id))];
  return [
    !stay &&
      kinds.includes("rawat_inap") &&
      "Kunjungan ini berlanjut ke rawat inap. Klaim lewat SEP rawat inapnya.",
    !(await isSigned(ctx, visit.id)) && "Resume atau catatan dokter belum ditandatangani.",
    kinds.includes("ugd") && (await rowsIn("triase", "true")).length === 0 && "Triase UGD belum dicatat.",
    (
      await rowsIn(
        "operasi",
        "status in ('running', 'recovery', 'done') and not exists (select from operasi_laporan where operasi_id = operasi.id and jenis = 'operasi')",
      )
    ).length > 0 && "Laporan operasi belum ditandatangani.",
    pending.length > 0 && `Hasil belum keluar: ${pending.join(", ")}.`,
  ];
}

async function billProblems(
  ctx: Context,
  { visit, parts, shares }: Episode,
  form: KlaimDraft,
): Promise<(string | false)[]> {
  const open = await ctx
    .db("biaya as b")
    .join("tagihan as t", "t.id", "b.tagihan_id")
    .where({ "t.kunjungan_id": visit.induk_id ?? visit.id, "b.status": "open", "b.dibayar_pasien": false })
    .pluck<string[]>("b.id");
  return [
    (shares.length === 0 || open.length > 0) &&
      "Tagihan belum selesai: masih ada pelayanan yang berjalan, atau bagian pasien belum diselesaikan kasir.",
    sumOf(form.tarif_rs) !== sumOf(parts) &&
      `Rincian tarif berbeda dari tagihan, ${formatRupiah(sumOf(parts))}. Kelompokkan ulang.`,
  ];
}

/** What would get the claim sent back. */
export async function listProblems(ctx: Context, episode: Episode, form: KlaimDraft): Promise<string[]> {
  const { visit, stay, keluar, pulang, isAdopted, held, wish, upgrade, klaim } = episode;
  const isDischargedThere =
    isAdopted || held.some(({ jenis, status }) => jenis === "sep_pulang" && status === "sent");
  return [
    !episode.isMember && "Kunjungan ini batal, atau tidak lagi dijamin BPJS.",
    !keluar && "Pasien belum pulang.",
    Boolean(stay && keluar) &&
      !isDischargedThere &&
      "Tanggal pulang belum diterima VClaim. Lihat halaman SEP.",
    Boolean(upgrade) &&
      !isAdopted &&
      !wish?.isian.kelas_naik &&
      "Pasien naik kelas, tetapi SEP belum menyebutnya.",
    classMismatch(episode),
    await upgradeProblem(ctx, episode),
    klaim?.status === "grouped" &&
      klaim.hasil?.dasar !== basisOf(episode) &&
      "SEP, kelas atau data pulang berubah sejak dikelompokkan. Kelompokkan ulang.",
    ctx.today() > deadlineOf(pulang) && `Batas pengajuan lewat pada ${formatDate(deadlineOf(pulang))}.`,
    !form.diagnosa && "Diagnosis belum dikode.",
    /^[V-Y]/.test(form.diagnosa) && "Sebab luar (V sampai Y) tidak dapat menjadi diagnosis utama.",
    visit.jenis_kelamin === "L" && /\bO\d\d/.test(form.diagnosa) && "Kode kebidanan pada pasien laki-laki.",
    isTuberculosis(form) && !form.no_sitb && "Tuberkulosis memerlukan nomor register SITB.",
    daysBetween(visit.tgl_lahir, visit.tanggal) <= NEWBORN_DAYS &&
      !form.berat_lahir &&
      "Bayi baru lahir memerlukan berat lahir.",
    ...(await recordProblems(ctx, episode)),
    ...(await billProblems(ctx, episode, form)),
  ].filter((problem) => problem !== false);
}
