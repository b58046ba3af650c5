import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import type { PlainDate } from "@nadi/platform/format";
import { defineEvent, defineTopic } from "@nadi/platform/plugin";
import type { KelasRawat } from "@nadi/tagihan/contract";

export { rawatInapPath } from "./paths";

/** Open from admission to discharge, which keeps the stay's visit active. */
export const RAWAT_INAP_TAHAP = "rawat-inap";

export const CARA_KELUAR = {
  persetujuan: "Atas persetujuan dokter",
  rujuk: "Dirujuk",
  aps: "Atas permintaan sendiri",
  kabur: "Pergi tanpa izin",
  meninggal: "Meninggal",
} as const;

export type CaraKeluar = keyof typeof CARA_KELUAR;

/** A request for a bed. */
export interface Admisi extends Pick<
  KunjunganSummary,
  | "pasien_id"
  | "nama"
  | "no_rm"
  | "tgl_lahir"
  | "lahir_perkiraan"
  | "jenis_kelamin"
  | "dokter_id"
  | "dokter_nama"
> {
  id: string;
  cabang_id: string;
  status: "waiting" | "admitted" | "cancelled";
  /** The visit that asked. */
  asal_id: string | null;
  asal_nama: string | null;
  indikasi: string;
  kelas: KelasRawat | null;
  cito: boolean;
  rencana: PlainDate | null;
  dari_catatan: boolean;
  /** The bed that is kept for the patient, and where it is. */
  tempat_tidur_id: string | null;
  lokasi: string | null;
  /** The stay that it became. */
  kunjungan_id: string | null;
  alasan_batal: string | null;
  created_at: Date;
}

/** A row of the view `rawat_inap_ringkas`. `dokter_id` is the DPJP, and the place is the present or last one. */
export interface RawatInap extends Pick<
  KunjunganSummary,
  | "cabang_id"
  | "pasien_id"
  | "no_rm"
  | "nama"
  | "tgl_lahir"
  | "lahir_perkiraan"
  | "jenis_kelamin"
  | "asal_id"
  | "induk_id"
  | "dokter_id"
  | "dokter_nama"
  | "penjamin_id"
  | "penjamin_nama"
  | "penjamin_jenis"
> {
  /** The id of the stay's visit. */
  id: string;
  no_rawat: string;
  status: "admitted" | "discharged" | "cancelled";
  admisi_id: string | null;
  /** For a baby born here: the mother's stay. */
  ibu_id: string | null;
  indikasi: string;
  masuk_at: Date;
  keluar_at: Date | null;
  cara_keluar: CaraKeluar | null;
  catatan_keluar: string | null;
  /** The class that the guarantor pays for. */
  hak_kelas: KelasRawat | null;
  /** The room's class. */
  kelas: KelasRawat;
  /** The class that is charged. It differs from `kelas` while the patient is parked (titip). */
  kelas_tagih: KelasRawat;
  /** Null for a baby who rooms in: the names are then of the mother's place. */
  tempat_tidur_id: string | null;
  bed_nama: string;
  kamar_nama: string;
  bangsal_id: string;
  bangsal_nama: string;
  pj_nama: string | null;
  pj_hubungan: string | null;
  pj_telepon: string | null;
  persetujuan_nama: string | null;
  persetujuan_at: Date | null;
  boleh_pulang_at: Date | null;
  boleh_pulang_nama: string | null;
}

/** A stretch of a stay in one bed and class. */
export interface BedPeriod {
  id: string;
  kunjungan_id: string;
  /** Null, with the names, while a baby rooms in. */
  tempat_tidur_id: string | null;
  bed_nama: string | null;
  kamar_nama: string | null;
  bangsal_nama: string | null;
  kelas: KelasRawat;
  kelas_tagih: KelasRawat;
  /** The room's own daily rate, in place of the class's. */
  harga: number | null;
  mulai: Date;
  selesai: Date | null;
}

/** The beds in use of one class in one ward. */
export interface BedCount {
  bangsal_id: string;
  bangsal_nama: string;
  kelas: KelasRawat;
  total: number;
  free: number;
  reserved: number;
  occupied: number;
  cleaning: number;
  /** Of the free ones: those that only a man, or only a woman, may take. */
  free_l: number;
  free_p: number;
}

export function describePlace(place: Pick<BedPeriod, "bangsal_nama" | "kamar_nama" | "bed_nama">): string {
  return place.bed_nama ? `${place.bangsal_nama} ${place.kamar_nama}/${place.bed_nama}` : "Rawat gabung";
}

type Stay = { kunjunganId: string };

/** `asalId` is the visit that asked, whether or not the stay shares its bill. */
export const pasienAdmitted = defineEvent<Stay & { asalId: string | null }>("rawat-inap.admitted");
/** To another bed, or another class. */
export const pasienTransferred = defineEvent<Stay>("rawat-inap.transferred");
/** A listener may refuse it. */
export const pasienDischarged = defineEvent<Stay>("rawat-inap.discharged");
/** A listener may refuse it. */
export const dischargeUndone = defineEvent<Stay & { alasan: string }>("rawat-inap.dischargeUndone");
/** What `countBeds` gives for the branch may have changed. */
export const bedsChanged = defineEvent<{ cabangId: string }>("rawat-inap.bedsChanged");

export const rawatInapChanged = defineTopic("rawatInapChanged");
