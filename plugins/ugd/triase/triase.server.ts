import { setPrioritas } from "@nadi/kunjungan/contract.server";
import { conflict, insertOne, invalid, type Context } from "@nadi/platform/server";
import { addRecordEntry, hasReadings, recordObservasi, startEntry } from "@nadi/rekam-medis/contract.server";
import { pasienTriaged, ugdChanged, type UgdVisit } from "../contract";
import { ugdPath } from "../paths";
import { noteDoctorContact } from "../pelayanan/care.server";
import { getUgdVisit, patchUgdVisit } from "../query.server";
import { ATS, describeTriase } from "./ats";
import { SURVEI_PARTS, surveiLines, type SurveiAnswers, type SurveiForm, type TriaseForm } from "./schema";

interface Finding {
  table: "triase" | "survei_primer";
  row: { waktu: Date; alasan_susulan: string | null } & Record<string, unknown>;
  judul: string;
  isi?: string | null;
}

async function append(ctx: Context, visit: UgdVisit, { table, row, judul, isi }: Finding): Promise<void> {
  const id = await insertOne(ctx.db, table, row);
  await addRecordEntry(ctx, {
    pasienId: visit.pasien_id,
    kunjunganId: visit.id,
    plugin: "ugd",
    sumber: { jenis: table, id },
    kategori: "Gawat darurat",
    waktu: row.waktu,
    judul,
    isi: [isi, row.alasan_susulan && `Susulan: ${row.alasan_susulan}`].filter(Boolean).join("\n"),
    href: ugdPath(visit.id),
  });
  ctx.publish(ugdChanged);
}

export type NewTriase = Pick<TriaseForm, "kunjungan_id" | "kategori"> & Partial<TriaseForm>;

/** Appends a triage, with the observations taken at it. The newest stands. */
export async function recordTriase(ctx: Context, input: NewTriase): Promise<UgdVisit> {
  const { kunjungan_id: id, kategori, catatan, tempat } = input;
  const { stamp } = await startEntry(ctx, input);
  const before = await getUgdVisit(ctx, id);
  if (before.keluar_at && !input.jam) throw conflict(`${before.nama} sudah keluar dari IGD.`);
  if (before.triase && before.triase !== kategori && !catatan)
    throw invalid("catatan", "Isi alasan perubahan kategori.");
  const judul = `${before.triase ? "Triase ulang" : "Triase"}: ${describeTriase(kategori)}`;
  await append(ctx, before, { table: "triase", row: { ...stamp, kategori, catatan }, judul, isi: catatan });
  if (tempat) await patchUgdVisit(ctx, id, { tempat });
  if (hasReadings(input)) await recordObservasi(ctx, { ...input, catatan: null });
  // A late entry may not be the newest.
  const { triase } = await getUgdVisit(ctx, id);
  // The laboratory, the pharmacy and the cashier then serve this patient first.
  const level = ATS[triase ?? kategori];
  await setPrioritas(
    ctx,
    id,
    level.warna === "Merah" || level.warna === "Kuning" ? `IGD ${level.label}` : null,
  );
  ctx.emit(pasienTriaged, { kunjunganId: id, kategori });
  return getUgdVisit(ctx, id);
}

/** Appends a primary survey. One by a doctor ends the patient's wait. */
export async function recordSurvei(
  ctx: Context,
  input: Pick<SurveiForm, "kunjungan_id"> & SurveiAnswers & Partial<SurveiForm>,
): Promise<void> {
  const { stamp } = await startEntry(ctx, input);
  const visit = await getUgdVisit(ctx, input.kunjungan_id);
  const answers = Object.fromEntries(
    [...SURVEI_PARTS, "paparan" as const, "tindakan" as const].map((part) => [part, input[part]]),
  );
  const isi = surveiLines(input)
    .map(({ label, value }) => `${label}: ${value}`)
    .join("\n");
  await append(ctx, visit, {
    table: "survei_primer",
    row: { ...stamp, ...answers },
    judul: "Survei primer",
    isi,
  });
  if (hasReadings(input)) await recordObservasi(ctx, input);
  await noteDoctorContact(ctx, visit, stamp.waktu);
}
