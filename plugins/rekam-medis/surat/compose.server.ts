import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import {
  addDays,
  ageOn,
  formatDateTime,
  formatLongDate,
  formatNumber,
  type PlainDate,
} from "@nadi/platform/format";
import { conflict, invalid, type Context } from "@nadi/platform/server";
import { getAlergi } from "../alergi/alergi.server";
import { describeReadings } from "../asesmen/describe";
import { getCatatan } from "../catatan/catatan.server";
import { describeContent, type Line, type SignedContent } from "../catatan/content";
import { listVersi } from "../catatan/ledger.server";
import { listEntries } from "../linimasa/entries.server";
import { describeAllergy } from "../alergi/schema";
import { describeReadings as describeSet } from "../observasi/describe";
import type { Observasi } from "../observasi/schema";
import { entriesOf } from "../perawatan/entry.server";
import { closingDayOf } from "../perawatan/unit.server";
import { TINDAK_LANJUT, type TindakLanjut } from "../tindak-lanjut/schema";
import { getVitals } from "../vital/history.server";
import type { SuratForm } from "./schema";

export const SURAT_KATEGORI = "Surat";
const ADULT_YEARS = 18;

export interface Wording {
  /** Stands above the patient's identity, and `pernyataan` below it. */
  pembuka: string;
  pernyataan: string;
  rincian: Line[];
  /** Who signs beside the clinician. */
  pihak?: { peran: string; nama: string; ttd: string | null }[];
  berlaku_sampai?: PlainDate;
}

type FormOf<Jenis> = SuratForm & { jenis: Jenis };

const ATTESTS = "Yang bertanda tangan di bawah ini menerangkan bahwa:";

async function diagnosesOf(ctx: Context, kunjunganId: string): Promise<string> {
  return (await getCatatan(ctx, kunjunganId)).diagnosa.map(({ nama }) => nama).join(", ");
}

async function sickLeave(ctx: Context, visit: KunjunganSummary, form: FormOf<"sakit">): Promise<Wording> {
  const closingDay = await closingDayOf(ctx, visit);
  if (form.mulai < visit.tanggal || form.mulai > addDays(closingDay, 1))
    throw invalid("mulai", "Istirahat dimulai pada hari pemeriksaan atau esoknya.");
  const last = addDays(form.mulai, form.hari - 1);
  const days =
    form.hari === 1
      ? `pada ${formatLongDate(last)}`
      : `dari ${formatLongDate(form.mulai)} sampai dengan ${formatLongDate(last)}`;
  return {
    pembuka: ATTESTS,
    pernyataan: `Berdasarkan pemeriksaan pada ${formatLongDate(closingDay)}, perlu beristirahat karena sakit selama ${form.hari} hari, ${days}.`,
    rincian: form.dengan_diagnosis ? [["Diagnosis", await diagnosesOf(ctx, visit.id)]] : [],
  };
}

async function fitness(ctx: Context, visit: KunjunganSummary, form: FormOf<"sehat">): Promise<Wording> {
  return {
    pembuka: ATTESTS,
    pernyataan: `Telah diperiksa pada ${formatLongDate(visit.tanggal)}, dan pada saat itu dinyatakan ${form.kesimpulan.toUpperCase()}.`,
    rincian: [
      ["Hasil pengukuran", describeReadings(await getVitals(ctx, visit.id))],
      ["Penglihatan warna", form.buta_warna ?? ""],
      ["Keperluan", form.keperluan],
    ],
  };
}

async function consent(
  ctx: Context,
  visit: KunjunganSummary,
  form: FormOf<"persetujuan" | "penolakan">,
): Promise<Wording> {
  if (form.hubungan === "Diri sendiri" && ageOn(visit.tgl_lahir, ctx.today()).years < ADULT_YEARS)
    throw invalid("hubungan", "Pasien di bawah 18 tahun diwakili orang tua atau wali.");
  const decision = form.jenis === "persetujuan" ? "MENYETUJUI" : "MENOLAK";
  return {
    pembuka: `Saya, ${form.pemberi} (${form.hubungan.toLowerCase()}), membuat pernyataan ini untuk pasien:`,
    pernyataan: `Saya telah menerima penjelasan di bawah ini, mendapat kesempatan bertanya, dan memahaminya. Dengan sadar dan tanpa paksaan saya ${decision} tindakan berikut.`,
    rincian: [
      ["Tindakan", form.tindakan],
      ["Diagnosis", await diagnosesOf(ctx, visit.id)],
      ["Tujuan dan tata cara", form.tujuan],
      ["Risiko dan komplikasi", form.risiko],
      ["Alternatif dan prognosis", form.alternatif],
    ],
    pihak: [
      { peran: "Yang menyatakan", nama: form.pemberi, ttd: form.ttd_pemberi },
      { peran: "Saksi", nama: form.saksi, ttd: form.ttd_saksi },
    ],
  };
}

function birth(ctx: Context, visit: KunjunganSummary, form: FormOf<"kelahiran">): Wording {
  if (visit.jenis_kelamin !== "P") throw conflict("Surat kelahiran dibuat pada kunjungan ibunya.");
  if (form.tanggal > ctx.today()) throw invalid("tanggal", "Tanggal ini belum tiba.");
  return {
    pembuka: ATTESTS,
    pernyataan: `Telah melahirkan seorang bayi pada ${formatLongDate(form.tanggal)} pukul ${form.jam.replace(":", ".")} ${ctx.cabang.zona}.`,
    rincian: [
      ["Nama bayi", form.nama_bayi ?? ""],
      ["Jenis kelamin bayi", JENIS_KELAMIN[form.jenis_kelamin]],
      ["Berat dan panjang", `${formatNumber(form.berat_gram)} gram, ${formatNumber(form.panjang)} cm`],
      ["Anak ke", String(form.anak_ke)],
      ["Nama ayah", form.ayah ?? ""],
    ],
  };
}

async function signedNote(
  ctx: Context,
  kunjunganId: string,
  outcome?: TindakLanjut["jenis"],
): Promise<SignedContent> {
  const [latest] = await listVersi(ctx, kunjunganId);
  if (!latest || latest.jenis === "withdrawn") throw conflict("Tanda tangani dulu catatan pemeriksaannya.");
  if (outcome && latest.isi.tindak_lanjut.jenis !== outcome)
    throw conflict(
      `Surat ini memerlukan tindak lanjut ${TINDAK_LANJUT[outcome]} pada catatan. Koreksi catatannya dulu.`,
    );
  return latest.isi;
}

/** The note holds the readings on arrival. Whoever takes the patient over needs the latest too. */
async function lastObservasi(ctx: Context, visit: KunjunganSummary): Promise<Line[]> {
  const sets = await entriesOf<Observasi>(ctx, "observasi", [visit.id]).whereNull("alasan_batal").limit(1);
  return sets.map((set) => [
    "Observasi terakhir",
    `${formatDateTime(set.waktu, ctx.cabang.zona)}: ${describeSet(set)}`,
  ]);
}

/** The note, the allergies, and what other plugins recorded at this visit, such as its prescription. */
async function summaryOf(ctx: Context, visit: KunjunganSummary, note: SignedContent): Promise<Line[]> {
  const entries = (await listEntries(ctx, visit.pasien_id)).filter(
    ({ kunjunganId, alasan_batal, kategori, isRoutine }) =>
      kunjunganId === visit.id && !alasan_batal && !isRoutine && kategori !== SURAT_KATEGORI,
  );
  return [
    ["Alergi", describeAllergy(await getAlergi(ctx, visit.pasien_id))],
    ...describeContent(note),
    ...(await lastObservasi(ctx, visit)),
    ...entries.map(({ kategori, judul, isi, ringkasan }): Line => [
      kategori,
      [judul, ringkasan ?? isi].filter(Boolean).join("\n"),
    ]),
  ];
}

const REFERRAL_DAYS = 90;

async function fromNote(
  ctx: Context,
  visit: KunjunganSummary,
  jenis: "rujukan" | "kontrol" | "kematian" | "resume",
): Promise<Wording> {
  const needs = { rujukan: "rujuk", kontrol: "kontrol", kematian: "meninggal", resume: undefined } as const;
  const note = await signedNote(ctx, visit.id, needs[jenis]);
  const { tanggal = visit.tanggal, jam = "", faskes, spesialis, keterangan } = note.tindak_lanjut;
  const seen =
    visit.poli_jenis === "rawat_inap"
      ? `Dirawat inap dari ${formatLongDate(visit.tanggal)} sampai ${formatLongDate(await closingDayOf(ctx, visit))}`
      : `Diperiksa di ${visit.poli_nama} pada ${formatLongDate(visit.tanggal)}`;
  switch (jenis) {
    case "rujukan":
      return {
        pembuka: `Kepada Yth. sejawat di ${[spesialis, faskes?.nama].filter(Boolean).join(", ")}.\nMohon pemeriksaan dan penanganan lebih lanjut untuk pasien:`,
        pernyataan: `${seen}, dengan hasil berikut.`,
        rincian: await summaryOf(ctx, visit, note),
        berlaku_sampai: addDays(ctx.today(), REFERRAL_DAYS - 1),
      };
    case "kontrol":
      return {
        pembuka: ATTESTS,
        pernyataan: `${seen}, dan diminta kembali untuk kontrol pada ${formatLongDate(tanggal)}.`,
        rincian: [
          ["Diagnosis", await diagnosesOf(ctx, visit.id)],
          ["Keperluan", keterangan ?? ""],
        ],
      };
    case "kematian":
      // The cause stays in the record: this letter goes to offices.
      return {
        pembuka: ATTESTS,
        pernyataan: `Telah meninggal dunia pada ${formatLongDate(tanggal)} pukul ${jam.replace(":", ".")} ${ctx.cabang.zona}.`,
        rincian: [],
      };
    case "resume":
      return {
        pembuka: "Ringkasan pelayanan untuk pasien:",
        pernyataan: `${seen}.`,
        rincian: await summaryOf(ctx, visit, note),
      };
  }
}

export async function composeSurat(ctx: Context, visit: KunjunganSummary, form: SuratForm): Promise<Wording> {
  switch (form.jenis) {
    case "sakit":
      return sickLeave(ctx, visit, form);
    case "sehat":
      return fitness(ctx, visit, form);
    case "kelahiran":
      return birth(ctx, visit, form);
    case "persetujuan":
    case "penolakan":
      return consent(ctx, visit, form);
    default:
      return fromNote(ctx, visit, form.jenis);
  }
}
