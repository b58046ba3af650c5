import type { Penjamin, Poli, Praktik } from "@nadi/master/contract";
import type { NewPasien, Pasien } from "@nadi/pasien/contract";
import type { PlainDate } from "@nadi/platform/format";
import { defineEvent, defineSlot, defineTopic } from "@nadi/platform/plugin";

export { describeKunjungan } from "./kunjungan/describe";
export { PENDAFTARAN_PATH } from "./paths";
export { useAttending } from "./tahap/use-attending";

export type KunjunganStatus = "active" | "done" | "cancelled";
export type TahapStatus = "waiting" | "serving" | "held" | "done" | "skipped";

/** The doctor's stage, which every visit starts with. */
export const POLI_TAHAP = "poli";
export const OPEN_STATUSES: readonly TahapStatus[] = ["waiting", "serving", "held"];

export const SUMBER_KUNJUNGAN = {
  loket: "Loket",
  anjungan: "Anjungan",
  janji: "Janji temu",
  janji_anjungan: "Janji temu, di anjungan",
  rujukan: "Rujukan internal",
  admisi: "Admisi rawat inap",
  impor: "Sistem lama",
} as const;

export const KEGIATAN_SEHAT = {
  konseling: "Konseling",
  imunisasi: "Imunisasi",
  olahraga: "Olahraga",
  "kunjungan-rumah": "Kunjungan rumah",
  lainnya: "Lainnya",
} as const;

export const CARA_PULANG = {
  pulang: "Pulang",
  kontrol: "Kontrol",
  rujuk: "Dirujuk",
  rawat: "Rawat inap",
  meninggal: "Meninggal",
  aps: "Atas permintaan sendiri",
} as const;

export const STATUS_JANJI = {
  booked: "Terjadwal",
  arrived: "Hadir",
  no_show: "Tidak hadir",
  cancelled: "Batal",
} as const;

/** An appointment. */
export interface Janji {
  id: string;
  cabang_id: string;
  kode: string;
  tanggal: PlainDate;
  /** `HH:MM` in the branch's zone. */
  jam: string;
  status: keyof typeof STATUS_JANJI;
  catatan: string | null;
  alasan_batal: string | null;
  kunjungan_id: string | null;
  /** The visit whose follow-up it is. */
  asal_id: string | null;
  pasien_id: string;
  nama: string;
  no_rm: string;
  telepon: string | null;
  poli_id: string;
  poli_nama: string;
  dokter_id: string;
  dokter_nama: string;
  penjamin_id: string | null;
}

/** A doctor's session on one date, with what is taken of it. */
export interface Sesi extends Praktik {
  dokter_nama: string;
  poli_nama: string;
  /** Appointments and walk-in patients. */
  terpakai: number;
  /** `sisa` is how many more can book that time now. */
  slots: { jam: string; sisa: number }[];
}

/** A poli, or one doctor in it, as offered today to a patient who registers alone. */
export interface WalkIn {
  poli_id: string;
  poli_nama: string;
  dokter_id: string | null;
  dokter_nama: string | null;
  /** The session's hours, in words. */
  jam: string | null;
  /** Why it takes nobody now, in words. */
  closed: string | null;
}

/** A row of the view `kunjungan_ringkas`. */
export interface KunjunganSummary {
  id: string;
  cabang_id: string;
  tanggal: PlainDate;
  /** When the patient arrived. */
  waktu: Date;
  /** Counts from 1 per poli and day. Null for a visit that joined no queue. */
  nomor: number | null;
  /** Its own unit keeps it: it is on no doctor's or nurse's queue, is never called, and outlasts its day. */
  tanpa_antrean: boolean;
  /** As printed and called: `A007`. Without a number it is `-`, or with `tanpa_antrean` the poli's prefix. */
  no_antrean: string;
  /** Why the patient goes first, in words to show. */
  prioritas: string | null;
  status: KunjunganStatus;
  alasan_batal: string | null;
  sumber: keyof typeof SUMBER_KUNJUNGAN;
  /** Set for a well visit. */
  kegiatan_sehat: keyof typeof KEGIATAN_SEHAT | null;
  /** The question of an internal referral, or what a well visit was about. */
  keterangan: string | null;
  /** The visit that referred the patient here. */
  asal_id: string | null;
  /** The first visit of a chain of internal referrals, whose bill this one shares. */
  induk_id: string | null;
  faskes_perujuk_id: string | null;
  /** Set when it was entered afterwards, from paper. Such a visit is never called. */
  alasan_susulan: string | null;
  cara_pulang: keyof typeof CARA_PULANG | null;
  tgl_kontrol: PlainDate | null;
  pasien_id: string;
  no_rm: string;
  nama: string;
  tgl_lahir: PlainDate;
  lahir_perkiraan: boolean;
  jenis_kelamin: "L" | "P";
  meninggal: boolean;
  poli_id: string;
  poli_nama: string;
  /** `ugd` makes it an emergency visit, and `rawat_inap` a stay. */
  poli_jenis: Poli["jenis"];
  dokter_id: string | null;
  dokter_nama: string | null;
  penjamin_id: string;
  penjamin_nama: string;
  penjamin_jenis: Penjamin["jenis"];
  created_at: Date;
}

/** A longer queue is shown in pages. */
export const WORKLIST_PAGE_SIZE = 50;

export interface WorklistRow extends KunjunganSummary {
  tahap_status: TahapStatus;
  tahap_since: Date;
  /** Back from where the doctor sent them. */
  tahap_kembali: boolean;
}

export const kunjunganRegistered = defineEvent<{ kunjunganId: string; pasienId: string }>(
  "kunjunganRegistered",
);
/** A listener may refuse it. */
export const kunjunganCancelled = defineEvent<{ kunjunganId: string; alasan: string }>("kunjunganCancelled");
/** It went to another poli, under a new number. */
export const kunjunganMoved = defineEvent<{ kunjunganId: string }>("kunjunganMoved");
/** For the first visit of a bill; its internal referrals have changed with it. A listener may refuse it. */
export const penjaminChanged = defineEvent<{ kunjunganId: string; alasan: string }>(
  "kunjunganPenjaminChanged",
);
/** It was booked, moved or cancelled, or the patient came or did not. */
export const janjiChanged = defineEvent<{ janjiId: string }>("janjiChanged");
export const tahapChanged = defineEvent<{ kunjunganId: string; kode: string; status: TahapStatus }>(
  "tahapChanged",
);

export const kunjunganChanged = defineTopic("kunjunganChanged");

/** A strip above the registration form. */
export const registrationHeader = defineSlot<object>("kunjungan.registrationHeader");

/** What the browser knows of the person at the desk. */
export interface RegistrationProps {
  /** Absent for a new patient. */
  pasienId?: string;
  tglLahir?: PlainDate;
  /** As stored, or for a new patient as typed so far. */
  numbers?: Partial<Pick<Pasien, "nik" | "no_bpjs">>;
  penjaminJenis?: Penjamin["jenis"];
  /** Beside the submit button, which stays in view when the fill does not. For a few words. */
  statusIn?: HTMLElement | null;
  /** For a new patient. What was typed stays, unless `overwrite` is set. */
  fillIn?: (facts: Partial<NewPasien>, options?: { overwrite: boolean }) => void;
}

/** Fields in the registration form. */
export const registrationPanel = defineSlot<RegistrationProps, { kunjunganId: string; pasienId: string }>(
  "kunjungan.registrationPanel",
);

/** Buttons in a worklist's rows. Load it once with `{tahap}`, and give each row's `<Slot>` its `kunjunganId`, and `isFirst` for shortcuts. */
export const worklistActions = defineSlot<{ tahap: string; kunjunganId?: string; isFirst?: boolean }>(
  "kunjungan.worklistActions",
);

/**
 * Fields in the examination's outcome step, shown when the patient is to come back, and saved with the
 * signature. The browser adds `tanggal` once it is chosen.
 */
export const followUpPanel = defineSlot<
  { kunjunganId: string; pasienId: string; tanggal?: PlainDate | null },
  { kunjunganId: string; pasienId: string; tanggal: PlainDate }
>("kunjungan.followUpPanel");
