import type { Decimal } from "@nadi/platform/format";
import { decimal, expiry, id, integer, list, optional, quantity, text } from "@nadi/platform/schema";
import * as v from "valibot";
import type { QcStatus, Rule, Run } from "./westgard";

export const BENCH_PATH = "/admin/klinik/laboratorium/analytical";
export const QC_PATH = `${BENCH_PATH}?tab=qc`;
export const KONTROL_PATH = "/admin/master/kontrol-lab";

export const chartPath = (targetId: string): string => `${BENCH_PATH}/qc/${targetId}`;

const signed = { min: -1e9 };

const TargetLine = v.object({ tes_id: id(), mean: decimal(signed), sd: quantity() });

export const KontrolForm = v.object({
  nama: text({ max: 80 }),
  nomor_lot: text({ max: 40 }),
  level: integer({ min: 1, max: 9 }),
  alat_id: optional(id()),
  kode: optional(text({ max: 100 })),
  kedaluwarsa: expiry(),
  target: list(TargetLine, { min: 1, max: 100, required: "Tambahkan paling sedikit satu pemeriksaan" }),
});
export type KontrolForm = v.InferOutput<typeof KontrolForm>;

export interface Target extends v.InferOutput<typeof TargetLine> {
  id: string;
  nama: string;
  satuan: string | null;
}

export interface Kontrol extends Omit<KontrolForm, "target" | "kode"> {
  id: string;
  version: number;
  aktif: boolean;
  kode: string;
  alat: string | null;
  target: Target[];
}

export const RunsForm = v.object({
  runs: list(v.object({ target_id: id(), nilai: optional(decimal(signed)) }), { min: 1, max: 100 }),
});
export type RunsForm = v.InferOutput<typeof RunsForm>;

/** As many tubes as one sheet is good for. */
export const WORKSHEET_ROWS = 100;

export const ColumnForm = v.object({
  hasil: list(v.object({ id: id(), nilai: optional(text({ max: 2000 })) }), { min: 1, max: WORKSHEET_ROWS }),
});
export type ColumnForm = v.InferOutput<typeof ColumnForm>;

export const RemedyForm = v.object({ id: id(), tindakan: text({ max: 500 }) });

export interface QcRun extends Run {
  id: string;
  target_id: string;
  waktu: Date;
  status: QcStatus;
  aturan: Rule[];
  oleh: string;
  tindakan: string | null;
  tindakan_oleh: string | null;
  alasan_batal: string | null;
}

/** A rejected run that still holds results. */
export interface Failure extends QcRun {
  tes_id: string;
  tes: string;
  cabang_id: string;
  alat_id: string | null;
  alat: string | null;
  level: number;
  /** The last good run before it. */
  sejak: Date | null;
  sudah_lolos: boolean;
  ditahan: number;
  /** Results since then that were released before it was known. */
  terlanjur: { kunjungan_id: string; barcode: string }[];
}

export interface Latest {
  target_id: string;
  nilai: Decimal;
  waktu: Date;
  status: QcStatus;
  aturan: Rule[];
}
