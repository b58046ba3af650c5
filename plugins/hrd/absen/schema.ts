import type { PlainDate } from "@nadi/platform/format";
import { choice, file, IMAGE_TYPES, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { measurement } from "../karyawan/schema";
import { descriptor } from "../wajah/face";

export const ARAH = { masuk: "Masuk", pulang: "Pulang" } as const;
export type Arah = keyof typeof ARAH;

/** Why an entry goes to a supervisor. */
export const MASALAH = {
  "tanpa-lokasi": "Lokasi tidak terbaca",
  "lokasi-ragu": "Lokasi kurang pasti",
  "di-luar-radius": "Di luar radius",
  "lokasi-belum-diatur": "Lokasi kerja belum diatur",
  "tanpa-foto": "Tanpa foto",
  "tanpa-wajah": "Wajah tidak terdeteksi",
  "wajah-beda": "Wajah tidak cocok",
  "di-luar-jadwal": "Di luar jadwal",
  "masuk-lagi": "Masuk lagi setelah pulang",
  "sedang-cuti": "Sedang cuti",
} as const;
export type Masalah = keyof typeof MASALAH;

export const FOTO_MEGABYTES = 2;

/** It has no time: the server's clock is the only one. */
export const ClockForm = v.object({
  arah: choice(ARAH),
  latitude: optional(measurement(-90, 90)),
  longitude: optional(measurement(-180, 180)),
  akurasi: optional(measurement(0, 1e8)),
  foto: optional(file({ accept: IMAGE_TYPES, maxMegabytes: FOTO_MEGABYTES })),
  skor_wajah: optional(measurement(0, 1)),
  ciri_wajah: optional(descriptor()),
  catatan: optional(text()),
});
export type Clocking = Omit<v.InferOutput<typeof ClockForm>, "foto"> & { foto_id: string | null };

export interface Absensi {
  id: string;
  version: number;
  karyawan_id: string;
  nama: string;
  cabang_id: string;
  tanggal: PlainDate;
  jadwal_id: string | null;
  shift_id: string | null;
  shift: string | null;
  di_luar_jadwal: boolean;
  masuk: Date;
  pulang: Date | null;
  lupa_pulang: boolean;
  /** A supervisor has something to decide. */
  menunggu: boolean;
  status: "sah" | "ditinjau" | "ditolak";
  masalah: Masalah[];
  terlambat: number;
  pulang_cepat: number;
  kerja: number;
  lembur: number;
  lembur_diakui: number | null;
}
