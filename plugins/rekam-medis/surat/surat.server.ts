import { lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { dokterOfUser } from "@nadi/master/contract.server";
import { JENIS_KELAMIN, type Pasien } from "@nadi/pasien/contract";
import { getPasien } from "@nadi/pasien/contract.server";
import { formatBirthDate, formatShortAge, type PlainDate } from "@nadi/platform/format";
import {
  conflict,
  defineSeries,
  forbidden,
  orNotFound,
  requireUser,
  signDocument,
  sqlOne,
  withdrawDocument,
  type Context,
} from "@nadi/platform/server";
import type { Line } from "../catatan/content";
import { addRecordEntry, retractRecordEntry } from "../linimasa/entries.server";
import { composeSurat, SURAT_KATEGORI, type Wording } from "./compose.server";
import { FROM_NOTE, SURAT, suratPath, type JenisSurat, type SuratForm } from "./schema";

export const SURAT_DOCUMENT = "surat";

export const suratSeries = defineSeries({
  id: "surat",
  label: "Surat medis",
  pattern: "{N4}/SM/{CABANG}/{MM}/{YYYY}",
});

export interface Surat {
  id: string;
  kunjungan_id: string;
  jenis: JenisSurat;
  nomor: string;
  created_at: Date;
  penulis_id: string;
  penulis_nama: string;
  alasan_batal: string | null;
}

export interface SuratContent extends Wording {
  identitas: Line[];
  tanggal: PlainDate;
  no_sip: string | null;
}

const COLUMNS = [
  "id",
  "kunjungan_id",
  "jenis",
  "nomor",
  "created_at",
  "penulis_id",
  "penulis_nama",
  "alasan_batal",
];

export function identityOf(pasien: Pasien, on: PlainDate): Line[] {
  return [
    ["Nama", pasien.nama],
    ["No. RM", pasien.no_rm],
    ["NIK", pasien.nik ?? ""],
    ["Tanggal lahir", `${formatBirthDate(pasien)} (${formatShortAge(pasien.tgl_lahir, on)})`],
    ["Jenis kelamin", JENIS_KELAMIN[pasien.jenis_kelamin]],
    ["Alamat", pasien.alamat ?? ""],
  ];
}

/** Numbers and signs a letter. It cannot be changed afterwards, only withdrawn. */
export async function issueSurat(
  ctx: Context,
  kunjunganId: string,
  form: SuratForm,
): Promise<{ id: string; nomor: string }> {
  const user = requireUser(ctx);
  const visit = await lockOwnKunjungan(ctx, kunjunganId);
  const wording = await composeSurat(ctx, visit, form);
  const isi: SuratContent = {
    ...wording,
    rincian: [...wording.rincian, ["Catatan", form.catatan ?? ""]],
    identitas: identityOf(await getPasien(ctx, visit.pasien_id), visit.tanggal),
    tanggal: ctx.today(),
    no_sip: (await dokterOfUser(ctx))?.no_sip ?? null,
  };
  const [judul, nomor] = [SURAT[form.jenis], await suratSeries.next(ctx)];
  const { id } = await sqlOne<{ id: string }>(
    ctx.db,
    "insert into surat (kunjungan_id, jenis, nomor, isi, penulis_id, penulis_nama) values (?, ?, ?, ?, ?, ?) returning id",
    [kunjunganId, form.jenis, nomor, JSON.stringify(isi), user.id, user.nama],
  );
  await signDocument(ctx, {
    jenis: SURAT_DOCUMENT,
    sourceId: id,
    judul,
    nomor,
    validUntil: wording.berlaku_sampai,
  });
  const details = FROM_NOTE.includes(form.jenis)
    ? []
    : isi.rincian.filter(([, text]) => text).map((line) => line.join(": "));
  await addRecordEntry(ctx, {
    pasienId: visit.pasien_id,
    kunjunganId,
    plugin: "rekam-medis",
    sumber: { jenis: SURAT_DOCUMENT, id },
    kategori: SURAT_KATEGORI,
    judul: `${judul} ${nomor}`,
    isi: [wording.pernyataan, ...details].join("\n"),
    href: suratPath(id),
  });
  return { id, nomor };
}

export function listSurat(ctx: Context, kunjunganId: string): Promise<Surat[]> {
  return ctx
    .db("surat")
    .where({ kunjungan_id: kunjunganId })
    .orderBy("created_at", "desc")
    .select<Surat[]>(COLUMNS);
}

export function getSurat(ctx: Context, id: string): Promise<Surat & { isi: SuratContent }> {
  return orNotFound(
    ctx
      .db("surat")
      .where({ id })
      .select<(Surat & { isi: SuratContent })[]>(...COLUMNS, "isi"),
    "Surat tidak ditemukan.",
  );
}

async function markWithdrawn(ctx: Context, id: string, alasan: string): Promise<void> {
  const changed = await ctx.db("surat").where({ id, alasan_batal: null }).update({ alasan_batal: alasan });
  if (changed === 0) throw conflict("Surat ini sudah ditarik.");
  await withdrawDocument(ctx, { jenis: SURAT_DOCUMENT, sourceId: id }, alasan);
  await retractRecordEntry(ctx, { jenis: SURAT_DOCUMENT, id }, alasan);
}

export async function withdrawSurat(ctx: Context, id: string, alasan: string): Promise<void> {
  const { penulis_id, penulis_nama } = await getSurat(ctx, id);
  if (penulis_id !== ctx.user?.id && !ctx.can("rekam-medis.approve"))
    throw forbidden(`Hanya ${penulis_nama} atau perekam medis yang dapat menarik surat ini.`);
  await markWithdrawn(ctx, id, alasan);
}

export async function withdrawSuratOf(
  ctx: Context,
  kunjunganId: string,
  alasan: string,
  which: "all" | JenisSurat[],
): Promise<void> {
  for (const { id, jenis, alasan_batal } of await listSurat(ctx, kunjunganId)) {
    if (!alasan_batal && (which === "all" || which.includes(jenis))) await markWithdrawn(ctx, id, alasan);
  }
}
