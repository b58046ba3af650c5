import type { PlainDate } from "@nadi/platform/format";
import { choice, date, flag, id, integer, list, optional, text, time } from "@nadi/platform/schema";
import * as v from "valibot";
import type { Templat } from "../akun/schema";

export const JENIS_KAMPANYE = {
  promosi: "Promosi",
  janji: "Pengingat janji temu",
  kontrol: "Pengingat kontrol",
  survei: "Undangan survei",
} as const;
export type JenisKampanye = keyof typeof JENIS_KAMPANYE;

export const KampanyeForm = v.object({
  nama: text({ max: 100 }),
  jenis: choice(JENIS_KAMPANYE),
  akun_id: id(),
  segmen_id: optional(id()),
  hari: optional(integer({ max: 14 })),
  tanpa_persetujuan: flag(),
  subjek: optional(text({ max: 150 })),
  isi: optional(text({ max: 3000 })),
  templat: optional(text({ max: 600 })),
  parameter: list(v.object({ isi: text({ max: 500 }) }), { max: 30 }),
  tanggal: optional(date()),
  jam: optional(time()),
  jam_mulai: time(),
  jam_selesai: time(),
});
export type KampanyeInput = v.InferOutput<typeof KampanyeForm>;

export const TestForm = v.object({ tujuan: text({ max: 200 }) });

export interface Content {
  subjek: string | null;
  /** For WhatsApp's API, the template's text. */
  isi: string;
  templat: Templat | null;
  parameter: string[];
}

export interface Kampanye extends Content {
  id: string;
  version: number;
  nama: string;
  jenis: JenisKampanye;
  akun_id: string;
  segmen_id: string | null;
  hari: number;
  tanpa_persetujuan: boolean;
  tanggal: PlainDate | null;
  jam: string | null;
  jam_mulai: string;
  jam_selesai: string;
  status: "draft" | "scheduled" | "running" | "paused" | "done" | "stopped";
  alasan_jeda: string | null;
  origin: string | null;
  dimulai: Date | null;
}

export interface Results {
  pesan: number;
  antre: number;
  terkirim: number;
  dibaca: number;
  gagal: number;
  kunjungan: number;
  pendapatan: number;
}

export type KampanyeRow = Kampanye & Results & { akun: string; segmen: string | null };

export interface PesanRow {
  id: string;
  nama: string;
  tujuan: string;
  status: "queued" | "sending" | "sent" | "delivered" | "read" | "failed" | "unknown" | "skipped";
  keterangan: string | null;
  waktu: Date | null;
}
