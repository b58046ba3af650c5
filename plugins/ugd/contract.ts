import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { defineEvent, defineTopic } from "@nadi/platform/plugin";
import type { Kategori } from "./triase/ats";

export { type Kategori } from "./triase/ats";

export const KASUS = {
  non_trauma: "Non-trauma",
  trauma: "Trauma",
  kll: "Kecelakaan lalu lintas",
  kerja: "Kecelakaan kerja",
  kebidanan: "Hamil atau bersalin",
} as const;

export const CARA_DATANG = {
  sendiri: "Kendaraan pribadi",
  umum: "Kendaraan umum",
  ambulans: "Ambulans",
  polisi: "Diantar polisi",
  jalan: "Berjalan kaki",
} as const;

export const HASIL = {
  pulang: "Pulang",
  rawat: "Rawat inap",
  rujuk: "Dirujuk",
  aps: "Pulang atas permintaan sendiri",
  pergi: "Pergi tanpa pamit",
  meninggal: "Meninggal",
  doa: "Meninggal saat tiba",
  batal: "Dibatalkan",
} as const;

export type Hasil = keyof typeof HASIL;

/** A row of the view `ugd_ringkas`. Its `id` is the visit's, and `waktu` the arrival. */
export interface UgdVisit extends KunjunganSummary {
  keluhan: string | null;
  kasus: keyof typeof KASUS | null;
  cara_datang: keyof typeof CARA_DATANG | null;
  pengantar: string | null;
  tempat: string | null;
  tanpa_identitas: boolean;
  /** The newest triage. */
  triase: Kategori | null;
  triase_at: Date | null;
  /** How long that level may wait for a doctor. It comes from the settings, not the view. */
  target_menit: number | null;
  /** When a doctor first saw the patient. */
  ditangani_at: Date | null;
  pergi: "aps" | "pergi" | null;
  alasan_pergi: string | null;
  hasil: Hasil | null;
  /** Null while the patient is in the unit. With `hasil` `rawat`, they are waiting for a bed. */
  keluar_at: Date | null;
}

/** For the first triage and each later one. */
export const pasienTriaged = defineEvent<{ kunjunganId: string; kategori: Kategori }>("ugd.triaged");

export const ugdChanged = defineTopic("ugdChanged");
