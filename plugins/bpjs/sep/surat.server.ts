import { lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { addDays, formatDate } from "@nadi/platform/format";
import {
  conflict,
  invalid,
  notFound,
  type Context,
  type Courier,
  type Delivery,
} from "@nadi/platform/server";
import * as v from "valibot";
import { code, openClient, route } from "../client/client.server";
import { dpjpMapping, poliRsMapping } from "../vclaim/mappings.server";
import { loadCase, petugasOf, requireCard, type SepCase } from "./case.server";
import { sendSepNow, sepOutbox } from "./deliver.server";
import { REFERRAL_DAYS } from "./rules";
import type { SuratForm } from "./schema";
import { nullInOutage } from "./sep.server";

async function requireUnused(ctx: Context, { surat }: SepCase, id: string): Promise<void> {
  const found = surat.find((one) => one.id === id && !one.alasan_batal);
  if (!found) throw notFound();
  const users = await ctx
    .db("bpjs_kiriman")
    .where({ cabang_id: ctx.cabang.id, jenis: "sep" })
    .whereRaw("no_surat = ?", [found.nomor])
    .whereNotNull("nomor")
    .pluck<string[]>("nomor");
  if (users.length > 0) throw conflict(`Surat ini sudah dipakai SEP ${users.join()}.`);
}

function checkReferral({ faskes, diagnosa, tipe, poli_tujuan, rawat_inap }: SuratForm): void {
  if (!tipe) throw invalid("tipe", "Wajib dipilih");
  if (!faskes) throw invalid("faskes", "Wajib dipilih");
  if (!diagnosa) throw invalid("diagnosa", "Wajib diisi");
  if (tipe !== "2" && !rawat_inap && !poli_tujuan) throw invalid("poli_tujuan", "Wajib dipilih");
}

function checkDay({ visit, stay, wish }: SepCase, { jenis, tanggal }: SuratForm): void {
  if (jenis === "kontrol" ? tanggal <= visit.tanggal : tanggal < visit.tanggal)
    throw invalid(
      "tanggal",
      jenis === "kontrol" ? "Pilih tanggal setelah tanggal SEP." : "Tanggal ini sebelum kunjungannya.",
    );
  const referred = jenis === "kontrol" && !stay && wish?.isian.tgl_rujukan;
  if (referred && tanggal > addDays(referred, REFERRAL_DAYS))
    throw invalid(
      "tanggal",
      `Rujukan habis pada ${formatDate(addDays(referred, REFERRAL_DAYS))}. Pasien perlu rujukan baru.`,
    );
}

async function checkSchedule(courier: Courier, form: SuratForm): Promise<void> {
  const [poli, dokter] = await courier.transact(async (ctx) => [
    await poliRsMapping.find(ctx, form.poli_id),
    await dpjpMapping.find(ctx, form.dokter_id),
  ]);
  if (!poli) throw invalid("poli_id", "Pilih poli yang punya kode BPJS.");
  if (!dokter) throw invalid("dokter_id", "Pilih dokter yang punya kode DPJP.");
  if (form.jenis === "spri") return;
  const client = await openClient(courier, "vclaim");
  const path = route`RencanaKontrol/JadwalPraktekDokter/JnsKontrol/2/KdPoli/${poli.kode}/TglRencanaKontrol/${form.tanggal}`;
  const scheduled = await client.list(path, v.object({ kodeDokter: code })).catch(nullInOutage);
  if (scheduled && !scheduled.some(({ kodeDokter }) => kodeDokter === dokter.kode))
    throw invalid("dokter_id", "Menurut BPJS, dokter ini tidak praktik di poli itu pada tanggal itu.");
}

/** Makes or changes a control letter, an SPRI or an outgoing referral. A visit has one of each. */
export async function saveSurat(
  courier: Courier,
  kunjunganId: string,
  form: SuratForm,
): Promise<Delivery | undefined> {
  if (form.jenis === "rujukan") checkReferral(form);
  else await checkSchedule(courier, form);
  await courier.transact(async (ctx) => {
    await lockOwnKunjungan(ctx, kunjunganId);
    const sepCase = await loadCase(ctx, kunjunganId);
    requireCard(sepCase);
    const hasSep = sepCase.noSep !== null || sepCase.wish?.alasan_batal === null;
    if (form.jenis !== "spri" && !hasSep) throw conflict("Buat SEP kunjungan ini dahulu.");
    checkDay(sepCase, form);
    const before = sepCase.surat.find(
      ({ isian, alasan_batal }) => isian.jenis === form.jenis && !alasan_batal,
    );
    const row = { isian: JSON.stringify(form), petugas: petugasOf(ctx) };
    if (before) {
      await requireUnused(ctx, sepCase, before.id);
      await ctx.db("bpjs_surat").where({ id: before.id }).update(row);
    } else await ctx.db("bpjs_surat").insert({ ...row, kunjungan_id: kunjunganId, jenis: form.jenis });
    await sepOutbox.mark(ctx, kunjunganId);
  });
  return sendSepNow(courier, kunjunganId);
}

export async function deleteSurat(
  courier: Courier,
  kunjunganId: string,
  { id, alasan }: { id: string; alasan: string },
): Promise<Delivery | undefined> {
  await courier.transact(async (ctx) => {
    await lockOwnKunjungan(ctx, kunjunganId);
    await requireUnused(ctx, await loadCase(ctx, kunjunganId), id);
    await ctx.db("bpjs_surat").where({ id }).update({ alasan_batal: alasan });
    await sepOutbox.mark(ctx, kunjunganId);
  });
  return sendSepNow(courier, kunjunganId);
}
