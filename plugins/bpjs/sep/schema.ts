import { choice, date, flag, id, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { PENYAKIT_PRB, ReadingsForm } from "./prb";

export const ASAL_RUJUKAN = { "1": "Faskes tingkat pertama", "2": "Rumah sakit" } as const;
export const TUJUAN = { "0": "Normal", "1": "Prosedur", "2": "Konsul dokter" } as const;
export const PROSEDUR = { "0": "Tidak berkelanjutan", "1": "Terapi berkelanjutan" } as const;
export const PENUNJANG = {
  "1": "Radioterapi",
  "2": "Kemoterapi",
  "3": "Rehabilitasi medik",
  "4": "Rehabilitasi psikososial",
  "5": "Transfusi darah",
  "6": "Pelayanan gigi",
  "7": "Laboratorium",
  "8": "USG",
  "9": "Farmasi",
  "10": "Lain-lain",
  "11": "MRI",
  "12": "Hemodialisis",
} as const;
export const ASESMEN = {
  "1": "Poli tidak tersedia pada hari sebelumnya",
  "2": "Jam poli berakhir pada hari sebelumnya",
  "3": "Dokter tidak praktik pada hari sebelumnya",
  "4": "Atas instruksi rumah sakit",
  "5": "Tujuan kontrol",
} as const;
export const LAKA = {
  "0": "Bukan kecelakaan",
  "1": "Lalu lintas",
  "2": "Lalu lintas dan kerja",
  "3": "Kerja",
} as const;
export const KELAS_NAIK = { "3": "Kelas 1", "8": "Di atas kelas 1" } as const;
export const PEMBIAYAAN = { "1": "Pribadi", "2": "Pemberi kerja", "3": "Asuransi tambahan" } as const;
export const PENGAJUAN = { "1": "SEP mundur tanggal", "2": "Pembebasan sidik jari" } as const;
export const JENIS_SURAT = { kontrol: "Surat Kontrol", spri: "SPRI", rujukan: "Rujukan Keluar" } as const;
export const TIPE_RUJUKAN = { "0": "Penuh", "1": "Parsial", "2": "Rujuk balik" } as const;

export type JenisSurat = keyof typeof JENIS_SURAT;

const code = (max = 30): v.GenericSchema<unknown, string> => v.pipe(text({ max }), v.toUpperCase());
const icd10 = v.pipe(code(), v.regex(/^[A-Z]\d\d(\.?\d{1,2})?$/, "Isi kode ICD-10, misalnya I10"));

export const SepForm = v.object({
  asal_rujukan: choice(ASAL_RUJUKAN),
  no_rujukan: optional(code()),
  tgl_rujukan: optional(date()),
  ppk_rujukan: optional(code(8)),
  no_surat: optional(code()),
  dokter_id: id(),
  diagnosa: icd10,
  telepon: v.pipe(text({ max: 20 }), v.regex(/^\+?\d{8,15}$/, "Isi 8 sampai 15 angka")),
  catatan: optional(text()),
  eksekutif: flag(),
  cob: flag(),
  katarak: flag(),
  tujuan: choice(TUJUAN),
  prosedur: optional(choice(PROSEDUR)),
  penunjang: optional(choice(PENUNJANG)),
  asesmen: optional(choice(ASESMEN)),
  kelas_naik: optional(choice(KELAS_NAIK)),
  pembiayaan: optional(choice(PEMBIAYAAN)),
  laka: choice(LAKA),
  tgl_kejadian: optional(date()),
  no_lp: optional(text({ max: 60 })),
  kronologi: optional(text()),
  sep_suplesi: optional(code()),
  propinsi: optional(code()),
  kabupaten: optional(code()),
  kecamatan: optional(code()),
});
export type SepForm = v.InferOutput<typeof SepForm>;

export const BLANK_SEP: SepForm = {
  asal_rujukan: "1",
  no_rujukan: null,
  tgl_rujukan: null,
  ppk_rujukan: null,
  no_surat: null,
  dokter_id: "",
  diagnosa: "",
  telepon: "",
  catatan: null,
  eksekutif: false,
  cob: false,
  katarak: false,
  tujuan: "0",
  prosedur: null,
  penunjang: null,
  asesmen: null,
  kelas_naik: null,
  pembiayaan: null,
  laka: "0",
  tgl_kejadian: null,
  no_lp: null,
  kronologi: null,
  sep_suplesi: null,
  propinsi: null,
  kabupaten: null,
  kecamatan: null,
};

/** A control letter and an SPRI name our poli and doctor. A referral names another facility and its poli. */
export const SuratForm = v.object({
  jenis: choice(JENIS_SURAT),
  tanggal: date(),
  poli_id: optional(id()),
  dokter_id: optional(id()),
  tipe: optional(choice(TIPE_RUJUKAN)),
  faskes: optional(text()),
  poli_tujuan: optional(text()),
  diagnosa: optional(icd10),
  rawat_inap: flag(),
  catatan: optional(text()),
  prb_penyakit: optional(choice(PENYAKIT_PRB)),
  prb: ReadingsForm,
});
export type SuratForm = v.InferOutput<typeof SuratForm>;

export const PengajuanForm = v.object({ jenis: choice(PENGAJUAN), alasan: text() });

/** A choice from one of BPJS's lists is kept as its code, a space and its name. */
export const kodeOf = (choice: string | null): string => choice?.split(" ")[0] ?? "";

export interface Referral {
  nomor: string;
  asal: keyof typeof ASAL_RUJUKAN;
  tanggal: string;
  kartu: string;
  poli: { kode: string; nama: string };
  diagnosa: { kode: string; nama: string };
  faskes: { kode: string; nama: string };
}

export const referralFields = (referral: Referral): Partial<SepForm> => ({
  asal_rujukan: referral.asal,
  no_rujukan: referral.nomor,
  tgl_rujukan: referral.tanggal,
  ppk_rujukan: referral.faskes.kode,
  diagnosa: referral.diagnosa.kode,
});
