import type { StoredRegion } from "@nadi/platform/client";
import type { PlainDate } from "@nadi/platform/format";
import { defineEvent, defineSlot, defineTopic } from "@nadi/platform/plugin";
import type { ProfilInput } from "./profil/schema";

export { isMinor, PemasaranForm, PENANDA } from "./persetujuan/schema";
export { describePasien, describeAge } from "./pasien/describe";
export { pasienDraft } from "./pasien/draft";
export { DuplicateWarning } from "./pasien/duplicate-warning";
export { PasienFields } from "./pasien/pasien-fields";
export { PasienPicker } from "./pasien/pasien-picker";
export { DUPLICATE, JENIS_KELAMIN, NewPasienForm, PasienInput } from "./pasien/schema";

export interface Pasien extends StoredRegion {
  id: string;
  version: number;
  no_rm: string;
  nama: string;
  tgl_lahir: PlainDate;
  /** The birth date was worked out from an estimated age. */
  lahir_perkiraan: boolean;
  jenis_kelamin: "L" | "P";
  nik: string | null;
  no_bpjs: string | null;
  telepon: string | null;
  alamat: string | null;
  meninggal: boolean;
  /** The mother's own record. */
  ibu_id: string | null;
}

/** All that is known of who a patient is. */
export interface Profil extends Pasien, ProfilInput {
  domisili_wilayah_nama: string[] | null;
  foto_id: string | null;
  waktu_meninggal: Date | null;
  created_at: Date;
}

/** A guarantor that the patient can use: the BPJS card, an insurer's card, or an employer. */
export interface Kartu {
  /** Null unless it is a row of `pasien_penjamin`. */
  id: string | null;
  penjamin_id: string;
  penjamin: string;
  no_kartu: string | null;
  berlaku_sampai: PlainDate | null;
  keterangan: string | null;
}

/** Needs `tgl_lahir`, or else `umur`: an estimated age in years. */
export interface NewPasien
  extends
    Pick<Pasien, "nama" | "jenis_kelamin">,
    Partial<Pick<Pasien, "nik" | "no_bpjs" | "telepon" | "alamat" | "wilayah_kode" | "ibu_id">>,
    Partial<ProfilInput> {
  tgl_lahir?: PlainDate | null;
  umur?: number | null;
  /** The day on which `umur` was estimated, when that is not today. */
  umurPada?: PlainDate;
  /** Kept when given; otherwise the next free one is taken. */
  no_rm?: string | null;
}

/** The patient's identity was edited. */
export const pasienEdited = defineEvent<{ pasienId: string }>("pasien.edited");

export const pasienChanged = defineTopic("pasienChanged");

/** Buttons in the patient list's rows. Each row adds its `pasienId`. */
export const pasienActions = defineSlot<{ pasienId?: string }>("pasien.actions");

/** Cards on the patient's own page. */
export const pasienPanels = defineSlot<{ pasienId: string }>("pasien.panels");

export const pasienPath = (id: string): string => `/admin/pelayanan/pasien/${id}`;
