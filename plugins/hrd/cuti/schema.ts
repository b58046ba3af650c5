import { formatDate, type PlainDate } from "@nadi/platform/format";
import { choice, date, id, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

/** Only `tahunan` is taken from the balance. */
export const JENIS_CUTI = {
  tahunan: "Cuti tahunan",
  sakit: "Sakit",
  melahirkan: "Cuti melahirkan",
  izin: "Izin",
  "tanpa-upah": "Cuti tanpa upah",
} as const;

export const STATUS_CUTI = {
  menunggu: { label: "Menunggu", tone: "warning", next: ["disetujui", "ditolak", "batal"] },
  disetujui: { label: "Disetujui", tone: "success", next: ["batal"] },
  ditolak: { label: "Ditolak", tone: "danger", next: [] },
  batal: { label: "Dibatalkan", tone: "neutral", next: [] },
} as const;

export const CutiForm = v.object({
  jenis: choice(JENIS_CUTI),
  dari: date(),
  sampai: optional(date()),
  alasan: text(),
});
export type CutiRequest = v.InferOutput<typeof CutiForm>;
export const CutiForOtherForm = v.object({ karyawan_id: id(), ...CutiForm.entries });
export const CutiDecision = v.object({
  status: choice(["disetujui", "ditolak", "batal"]),
  alasan: optional(text()),
});

export interface Cuti extends CutiRequest {
  id: string;
  karyawan_id: string;
  cabang_id: string;
  nama: string;
  sampai: PlainDate;
  /** Working days. */
  jumlah: number;
  status: keyof typeof STATUS_CUTI;
  keputusan: string | null;
  pemutus: string | null;
}

export interface Saldo {
  tahun: number;
  jatah: number;
  terpakai: number;
  diajukan: number;
  /** What can still be asked for. */
  sisa: number;
}

export const formatCutiDays = ({ dari, sampai }: Cuti): string =>
  dari === sampai ? formatDate(dari) : `${formatDate(dari)} – ${formatDate(sampai)}`;
