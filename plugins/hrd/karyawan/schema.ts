import { choice, date, decimal, id, integer, optional, text, type Field } from "@nadi/platform/schema";
import * as v from "valibot";

export const STATUS_KERJA = {
  tetap: "Tetap",
  kontrak: "Kontrak",
  percobaan: "Masa percobaan",
  mitra: "Mitra atau paruh waktu",
} as const;

/** A measurement, with as many digits as a device gives. */
export function measurement(min: number, max: number): Field<number> {
  return v.pipe(decimal({ min, max, places: 30 }), v.transform(Number));
}

export const KepegawaianForm = v.object({
  karyawan_id: id(),
  version: integer(),
  cabang_id: optional(id()),
  lokasi_id: optional(id()),
  jabatan: optional(text({ max: 80 })),
  status_kerja: optional(choice(STATUS_KERJA)),
  mulai_kerja: optional(date()),
  akhir_kontrak: optional(date()),
  jatah_cuti: optional(integer({ max: 60 })),
});
export type Kepegawaian = v.InferOutput<typeof KepegawaianForm>;

/** As map apps copy it: `-6.2615, 106.8106`. */
const POINT = /^\(?(-?\d{1,2}[.,]\d+)(?:\s*[,;]\s*|\s+)(-?\d{1,3}[.,]\d+)\)?$/;

export const LokasiForm = v.object({
  nama: text({ max: 80 }),
  titik: v.pipe(
    text(),
    v.transform((typed) => {
      const [latitude = NaN, longitude = NaN] =
        POINT.exec(typed)
          ?.slice(1)
          .map((part) => Number(part.replace(",", "."))) ?? [];
      return { latitude, longitude };
    }),
    v.check(
      ({ latitude, longitude }) => Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180,
      "Tulis lintang lalu bujur. Contoh: -6.2615, 106.8106",
    ),
  ),
  radius: integer({ min: 20, max: 5000 }),
});

export interface Lokasi {
  id: string;
  version: number;
  aktif: boolean;
  cabang_id: string;
  nama: string;
  latitude: number;
  longitude: number;
  radius: number;
}
