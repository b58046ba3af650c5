import type { Decimal } from "@nadi/platform/format";
import { defineTopic } from "@nadi/platform/plugin";
import { choice, id, integer, optional, quantity, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { PRESET_NAMES, type PresetId } from "./presets";
import { Profil, splitList } from "./profil";

export const ALAT_PATH = "/admin/klinik/lis";

export const alatChanged = defineTopic("labAlatChanged");

export const AlatForm = v.object({
  nama: text({ max: 60 }),
  preset: choice(PRESET_NAMES),
  host: optional(
    v.pipe(text({ max: 100 }), v.regex(/^[\w.:-]+$/, "Tulis alamat IP saja, misalnya 192.168.1.50")),
  ),
  port: integer({ min: 1, max: 65_535, outOfRange: "Port antara 1 dan 65535" }),
});
export type AlatForm = v.InferOutput<typeof AlatForm>;

export const AlatEdit = v.object({ id: id(), version: integer(), ...AlatForm.entries });
export const ProfilEdit = v.object({ id: id(), version: integer(), profil: Profil });

export interface Alat {
  id: string;
  version: number;
  aktif: boolean;
  nama: string;
  preset: PresetId;
  profil: Profil;
  host: string | null;
  port: number;
}

export const CONNECTION_STATES = {
  connected: { label: "Tersambung", tone: "success" },
  // Many analyzers connect only while they send.
  listening: { label: "Siap, menunggu alat", tone: "info" },
  failing: { label: "Bermasalah", tone: "danger" },
  silent: { label: "Bridge tidak melapor", tone: "danger" },
  unseen: { label: "Bridge belum berjalan", tone: "warning" },
  off: { label: "Nonaktif", tone: "neutral" },
} as const;

export interface AlatStatus extends Omit<Alat, "profil"> {
  sambungan: keyof typeof CONNECTION_STATES;
  masalah: string | null;
  /** Messages that the bridge still holds. */
  antrean: number | null;
  pesan_at: Date | null;
  jumlah_kode: number;
}

export const KodeForm = v.object({
  alat_id: id(),
  kode: text({ max: 100 }),
  tes_id: optional(id()),
  satuan: optional(text({ max: 100 })),
  faktor: quantity({ places: 6 }),
  terjemahan: optional(
    v.pipe(
      text({ max: 1000 }),
      v.check(
        (typed) => splitList(typed, ";").every((pair) => splitList(pair, "=").length === 2),
        "Tulis seperti POS=Positif; NEG=Negatif",
      ),
    ),
  ),
});
export type KodeForm = v.InferOutput<typeof KodeForm>;

export interface Kode extends KodeForm {
  id: string;
  tes_nama: string | null;
  tes_satuan: string | null;
  desimal: number | null;
  faktor: Decimal;
}

export const PESAN_KINDS = {
  result: "Hasil",
  qc: "Kontrol",
  query: "Tanya order",
  other: "Tanpa hasil",
  unreadable: "Tidak terbaca",
} as const;

export const KIRIMAN_STATES = {
  waiting: { label: "Menunggu", tone: "warning" },
  recorded: { label: "Masuk ke hasil", tone: "success" },
  control: { label: "Masuk ke kendali mutu", tone: "info" },
  skipped: { label: "Dilewati", tone: "neutral" },
  dismissed: { label: "Dibuang", tone: "neutral" },
} as const;

/** Why a value waits. */
export const SEBAB = {
  barcode: "Barcode tidak dikenal",
  kode: "Kode belum dipetakan",
  satuan: "Satuan berubah",
  nilai: "Nilai tidak terbaca",
  sampel: "Sampel ditolak atau batal",
  verified: "Sudah disetujui dokter",
  newer: "Ada hasil lebih baru",
  terputus: "Pesan terputus",
  lot: "Lot kontrol tidak dikenal",
  kedaluwarsa: "Lot kontrol kedaluwarsa",
} as const;
export type Sebab = keyof typeof SEBAB;

export interface Kiriman {
  id: string;
  pesan_id: string;
  alat_id: string;
  diterima_at: Date;
  sampel: string;
  kontrol: boolean;
  utuh: boolean;
  kode: string;
  nama: string;
  nilai: string;
  satuan: string;
  tanda: string | null;
  tanda_sampel: string | null;
  status: keyof typeof KIRIMAN_STATES;
  sebab: Sebab | null;
  keterangan: string | null;
  item_id: string | null;
}

/** The waiting values of one sample in one message, for one reason. */
export interface InboxEntry extends Pick<
  Kiriman,
  "pesan_id" | "alat_id" | "diterima_at" | "sampel" | "kontrol"
> {
  id: string;
  ids: string[];
  alat: string;
  sebab: Sebab;
  keterangan: string | null;
  ringkasan: string;
}

export interface UnknownCode extends Pick<Kiriman, "alat_id" | "kode" | "nama" | "nilai" | "satuan"> {
  id: string;
  alat: string;
  sebab: "kode" | "satuan";
  jumlah: number;
  tes_id: string | null;
}
