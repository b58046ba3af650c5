import type { Decimal, PlainDate } from "@nadi/platform/format";
import { defineEvent, defineTopic } from "@nadi/platform/plugin";
import type { JENIS_FASKES } from "./faskes/schema";
import type { PROFESI } from "./karyawan/schema";

export { PROFESI } from "./karyawan/schema";

export interface Poli {
  id: string;
  cabang_id: string;
  nama: string;
  /** Starts its queue numbers. */
  kode: string;
  jenis: "umum" | "gigi" | "kia" | "spesialis" | "penunjang" | "ugd" | "rawat_inap";
  aktif: boolean;
}

export interface Karyawan {
  id: string;
  nama: string;
  profesi: keyof typeof PROFESI;
  user_id: string | null;
  aktif: boolean;
}

export interface Faskes {
  id: string;
  nama: string;
  /** Its code at BPJS or the ministry. */
  kode: string | null;
  jenis: keyof typeof JENIS_FASKES;
  tingkat: "pertama" | "lanjutan" | "penunjang";
  alamat: string | null;
  telepon: string | null;
  aktif: boolean;
}

/** One weekly session of a doctor. Times are `HH:MM` in the branch's zone. */
export interface Jadwal {
  id: string;
  dokter_id: string;
  poli_id: string;
  /** 0 is Sunday. */
  hari: number;
  mulai: string;
  selesai: string;
  /** How many patients the session takes. */
  kuota: number;
  /** The length of an appointment slot. */
  menit_per_pasien: number;
}

/** A session on one date. */
export interface Praktik extends Jadwal {
  tanggal: PlainDate;
  /** The doctor is on leave, so it is not held. */
  cuti: boolean;
}

export interface Dokter {
  id: string;
  karyawan_id: string;
  nama: string;
  user_id: string | null;
  spesialisasi: string | null;
  no_sip: string | null;
  sip_berlaku: PlainDate | null;
  aktif: boolean;
  poli_ids: string[];
}

export interface Penjamin {
  id: string;
  nama: string;
  jenis: "umum" | "bpjs" | "asuransi" | "perusahaan";
  /** As typed: 100 or less is a percentage, more is an amount. */
  tambahan_obat: Decimal;
  tambahan_tindakan: Decimal;
  aktif: boolean;
}

export interface Tarif {
  id: string;
  nama: string;
  kategori: "konsultasi" | "tindakan" | "penunjang" | "administrasi";
  harga: number;
  /** What its consumables cost the clinic. It is part of the price, not added to it. */
  bhp: number;
  kena_ppn: boolean;
  aktif: boolean;
}

export interface MetodeBayar {
  id: string;
  nama: string;
  jenis: "tunai" | "kartu" | "transfer" | "qris";
  /** The text of the clinic's static QRIS code. */
  qris: string | null;
  /** The account to transfer to, in words. */
  rekening: string | null;
}

export interface Zat {
  id: string;
  nama: string;
  /** The drug groups that matter for allergy, such as Penisilin. */
  golongan: string[];
  alias: string[];
}

/** The document that caused a charge, a stock movement or a financial event. */
export interface Sumber {
  jenis: string;
  id: string;
}

export const tarifChanged = defineTopic("reloadTarif");
export const jadwalChanged = defineTopic("jadwalChanged");

/** A member of staff was added, or got another NIK or account. */
export const karyawanIdentified = defineEvent<{ karyawanId: string }>("master.karyawanIdentified");
