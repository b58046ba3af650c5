import { addMonths, type PlainDate } from "@nadi/platform/format";
import { choice, date, id, integer, optional, rupiah, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const STATUS_KLAIM = {
  draft: "Belum dikelompokkan",
  grouped: "Dikelompokkan",
  final: "Final",
  sent: "Diajukan",
  pending: "Pending",
  dispute: "Sengketa",
  approved: "Disetujui",
  paid: "Dibayar",
  rejected: "Tidak layak",
} as const;
export type StatusKlaim = keyof typeof STATUS_KLAIM;

/** Sent, and not yet judged for good. */
export const AWAITING: StatusKlaim[] = ["sent", "pending", "dispute"];
export const PAYABLE: StatusKlaim[] = [...AWAITING, "approved"];

/** E-Klaim's parts of the hospital's own tariff. */
export const TARIF_RS = {
  prosedur_non_bedah: "Prosedur non-bedah",
  prosedur_bedah: "Prosedur bedah",
  konsultasi: "Konsultasi",
  tenaga_ahli: "Tenaga ahli",
  keperawatan: "Keperawatan",
  penunjang: "Penunjang",
  radiologi: "Radiologi",
  laboratorium: "Laboratorium",
  pelayanan_darah: "Pelayanan darah",
  rehabilitasi: "Rehabilitasi",
  kamar: "Kamar",
  rawat_intensif: "Rawat intensif",
  obat: "Obat",
  obat_kronis: "Obat kronis",
  obat_kemoterapi: "Obat kemoterapi",
  alkes: "Alkes",
  bmhp: "BMHP",
  sewa_alat: "Sewa alat",
} as const;
export type Part = keyof typeof TARIF_RS;
export const PARTS = Object.keys(TARIF_RS) as Part[];
export type Parts = Partial<Record<Part, number | null>>;

export const KODE_TARIF = {
  AP: "A pemerintah",
  AS: "A swasta",
  BP: "B pemerintah",
  BS: "B swasta",
  CP: "C pemerintah",
  CS: "C swasta",
  DP: "D pemerintah",
  DS: "D swasta",
} as const;

/** Codes as typed, with any separator, become one space apart. */
const codes = (each: RegExp, message: string): v.GenericSchema<unknown, string> =>
  v.pipe(
    text({ max: 400 }),
    v.transform((typed) =>
      typed
        .toUpperCase()
        .split(/[\s,;#]+/)
        .filter(Boolean),
    ),
    v.check((all) => all.length > 0 && all.every((code) => each.test(code)), message),
    v.transform((all) => all.join(" ")),
  );
const diagnoses = codes(/^[A-Z]\d\d(\.\d{1,3})?$/, "Isi kode ICD-10, dipisah spasi");
const procedures = codes(/^\d\d(\.\d{1,3})?(\+\d+)?$/, "Isi kode ICD-9-CM, dipisah spasi");

const PartsForm: v.GenericSchema<unknown, Parts> = v.optional(
  v.object(v.entriesFromList(PARTS, optional(rupiah()))),
  {},
);

export const KlaimForm = v.object({
  diagnosa: diagnoses,
  prosedur: optional(procedures),
  diagnosa_inacbg: optional(diagnoses),
  prosedur_inacbg: optional(procedures),
  special_cmg: optional(codes(/^[A-Z0-9-]+$/, "Isi kode yang ditawarkan grouper")),
  coder_nik: v.pipe(text(), v.regex(/^\d{16}$/, "NIK terdiri dari 16 angka")),
  kode_tarif: choice(KODE_TARIF),
  berat_lahir: optional(integer({ min: 200, max: 8000 })),
  jam_ventilator: optional(integer({ max: 10_000 })),
  no_sitb: optional(text({ max: 40 })),
  tarif_rs: PartsForm,
});
export type KlaimForm = v.InferOutput<typeof KlaimForm>;

/** The hospital's class sets the tariff, so it is never guessed. */
export type KlaimDraft = Omit<KlaimForm, "kode_tarif"> & Partial<Pick<KlaimForm, "kode_tarif">>;

export const PayForm = v.object({
  tanggal: date(),
  dibayar: rupiah(),
  metode_bayar_id: optional(id()),
  alasan: optional(text()),
});
export type PayForm = v.InferOutput<typeof PayForm>;

export const FpkPayForm = v.object({
  no_fpk: text(),
  tanggal: date(),
  jumlah: rupiah(),
  metode_bayar_id: optional(id()),
});
export type FpkPayForm = v.InferOutput<typeof FpkPayForm>;

export const HoldForm = v.object({ status: choice(["pending", "dispute"]), alasan: text({ max: 500 }) });

export interface Grouping {
  drg: string;
  cbg_kode: string;
  cbg_nama: string;
  tarif: number;
  /** Top-ups that the grouper offers. */
  options: { code: string; description: string }[];
  /** For a patient who chose a higher class. */
  tarif_kelas_1: number | null;
  /** The facts with which it was grouped, as `basisOf` gives them. */
  dasar?: string;
}

const CLAIM_MONTHS = 6;
/** The last day on which BPJS takes a claim, or takes it again. */
export const deadlineOf = (pulang: PlainDate): PlainDate => addMonths(pulang, CLAIM_MONTHS);

export const isTuberculosis = ({ diagnosa }: KlaimDraft): boolean => /\bA1[5-9]/.test(diagnosa);

export const sumOf = (parts: Parts): number =>
  Object.values(parts).reduce<number>((sum, amount) => sum + (amount ?? 0), 0);
