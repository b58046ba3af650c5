import type { PlainDate } from "@nadi/platform/format";
import { defineTopic } from "@nadi/platform/plugin";

export const operasiChanged = defineTopic("operasiChanged");
/** Apart from `operasiChanged`, so that a reading every few minutes reloads no calendar or TV. */
export const anestesiChanged = defineTopic("operasiAnestesiChanged");

/** An operation that has its place in the calendar. */
export interface JadwalOperasi {
  id: string;
  /** The booking code. */
  nomor: string;
  tanggal: PlainDate;
  tindakan: string;
  icd9_kode: string | null;
  /** The visit that it is, or was, done under. */
  kunjungan_id: string;
  /** The poli that asked for it. */
  poli_id: string;
  poli_nama: string;
  pasien_id: string;
  no_bpjs: string | null;
  /** The patient has left the operating room. */
  terlaksana: boolean;
  diubah_at: Date;
}
