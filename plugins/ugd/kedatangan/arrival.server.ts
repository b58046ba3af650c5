import { kunjunganMoved, kunjunganRegistered } from "@nadi/kunjungan/contract";
import { getKunjungan, registerKunjungan } from "@nadi/kunjungan/contract.server";
import { listPoli, poliList } from "@nadi/master/contract.server";
import type { NewPasien } from "@nadi/pasien/contract";
import { createPasien, createUnidentified, refuseDuplicates } from "@nadi/pasien/contract.server";
import { dateInZone, type PlainDate } from "@nadi/platform/format";
import { conflict, listen, type Context } from "@nadi/platform/server";
import { timeOfEntry } from "@nadi/rekam-medis/contract.server";
import { ugdChanged, type UgdVisit } from "../contract";
import { saveFacts, type Facts } from "../pelayanan/care.server";
import { getUgdVisit, refuseIfInUnit } from "../query.server";
import { recordTriase } from "../triase/triase.server";
import type { ArrivalForm, Identity } from "./schema";

export type Arrival = Identity &
  Facts &
  Partial<Pick<ArrivalForm, "kategori" | "penjamin_id" | "tanggal" | "jam" | "alasan_susulan">>;

const PREFIXES = ["IGD", "UGD", "GD"];

/** Care must not wait for an administrator, so a branch without an emergency poli gets one. */
async function emergencyPoli(ctx: Context): Promise<string> {
  const find = async (): Promise<string | undefined> =>
    (await listPoli(ctx)).find(({ jenis }) => jenis === "ugd")?.id;
  const known = await find();
  if (known) return known;
  await ctx.db("cabang").where({ id: ctx.cabang.id }).select("id").forNoKeyUpdate();
  const madeMeanwhile = await find();
  if (madeMeanwhile) return madeMeanwhile;
  const all = await ctx
    .db("poli")
    .where({ cabang_id: ctx.cabang.id })
    .select<{ kode: string; nama: string }[]>("kode", "nama");
  const kode = PREFIXES.find(
    (prefix) => !all.some((poli) => poli.kode === prefix || poli.nama.toUpperCase() === prefix),
  );
  if (!kode)
    throw conflict("Cabang ini tidak memiliki poli gawat darurat yang aktif. Minta admin mengaktifkannya.");
  return (await poliList.create(ctx, { nama: kode, kode, jenis: "ugd" })).id;
}

function identityOf({
  nama,
  jenis_kelamin,
  tgl_lahir,
  umur,
  nik,
  no_bpjs,
  telepon,
  alamat,
  wilayah_kode,
}: NewPasien): NewPasien {
  return { nama, jenis_kelamin, tgl_lahir, umur, nik, no_bpjs, telepon, alamat, wilayah_kode };
}

/** The patient's id. A new one is made, after the usual warning of a duplicate. */
export async function resolvePasien(ctx: Context, who: Identity, umurPada?: PlainDate): Promise<string> {
  if (who.identitas === "terdaftar") return who.pasien_id;
  if (who.identitas === "tanpa") return (await createUnidentified(ctx, { ...who, umurPada })).id;
  await refuseDuplicates(ctx, { ...identityOf(who), force: who.force ?? false });
  return (await createPasien(ctx, { ...identityOf(who), umurPada })).id;
}

/** Puts a visit to an emergency poli on the board, wherever it was registered. Safe to repeat. */
async function enrol(ctx: Context, { kunjunganId }: { kunjunganId: string }): Promise<void> {
  const visit = await getKunjungan(ctx, kunjunganId);
  if (visit.poli_jenis !== "ugd" || visit.kegiatan_sehat) return;
  if (await ctx.db("ugd_kunjungan").where({ kunjungan_id: kunjunganId }).first("id")) return;
  await refuseIfInUnit(ctx, visit.pasien_id);
  await ctx.db("ugd_kunjungan").insert({ kunjungan_id: kunjunganId });
  ctx.publish(ugdChanged);
}

export const arrivalListeners = [listen(kunjunganRegistered, enrol), listen(kunjunganMoved, enrol)];

/** Starts care in one step: the patient, the visit with its bill, and the triage if it is given. */
export async function recordArrival(ctx: Context, input: Arrival): Promise<UgdVisit> {
  const { kategori, tanggal, jam, alasan_susulan } = input;
  if (kategori) ctx.require("ugd.triase");
  const waktu = timeOfEntry(ctx, input);
  const poli_id = await emergencyPoli(ctx);
  const { id } = await registerKunjungan(ctx, {
    pasien_id: await resolvePasien(ctx, input, dateInZone(waktu, ctx.cabang.zona)),
    poli_id,
    penjamin_id: input.penjamin_id,
    isUnqueued: true,
    waktu,
    susulan: alasan_susulan ? { waktu, alasan: alasan_susulan } : undefined,
  });
  await enrol(ctx, { kunjunganId: id });
  await saveFacts(ctx, await getUgdVisit(ctx, id), input);
  if (kategori) return recordTriase(ctx, { kunjungan_id: id, kategori, tanggal, jam, alasan_susulan });
  return getUgdVisit(ctx, id);
}
