import type { PlainDate } from "@nadi/platform/format";
import { id, optional, rupiah, text } from "@nadi/platform/schema";
import type { Tone } from "@nadi/platform/ui";
import * as v from "valibot";

export const STATUS_PENCAIRAN = {
  requested: { label: "Diajukan", tone: "warning" },
  approved: { label: "Disetujui", tone: "info" },
  paid: { label: "Dibayar", tone: "success" },
  rejected: { label: "Ditolak", tone: "neutral" },
  voided: { label: "Dibatalkan", tone: "neutral" },
} as const satisfies Record<string, { label: string; tone: Tone }>;

export const PayForm = v.object({
  id: id(),
  metode_bayar_id: id(),
  pajak: optional(rupiah()),
  referensi: optional(text({ max: 80 })),
});

export interface Pencairan {
  id: string;
  created_at: Date;
  affiliator_id: string;
  nama: string;
  nomor: string;
  jumlah: number;
  rekening: string;
  status: keyof typeof STATUS_PENCAIRAN;
  pajak: number;
  metode_bayar_id: string | null;
  referensi: string | null;
  tanggal_bayar: PlainDate | null;
  alasan: string | null;
}
