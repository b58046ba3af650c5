import type { PlainDate } from "@nadi/platform/format";

/** Each band takes what is late by at most `upTo` days and fits no earlier one. */
export const BANDS = [
  { name: "lancar", label: "Belum lewat", upTo: 0 },
  { name: "hari_30", label: "1–30 hari", upTo: 30 },
  { name: "hari_60", label: "31–60 hari", upTo: 60 },
  { name: "hari_90", label: "61–90 hari", upTo: 90 },
  { name: "lebih", label: "> 90 hari", upTo: Infinity },
] as const;

export type Aged = Record<(typeof BANDS)[number]["name"] | "sisa", number>;

/** One document with something left on it. */
export interface OpenItem {
  id: string;
  jenis: "penagihan" | "klaim" | "piutang" | "pasien" | "pembelian" | "lama";
  pihak_id: string;
  pihak: string;
  dokumen: string;
  /** The screen of a collecting document. */
  tautan: string | null;
  kunjungan_id: string | null;
  tanggal: PlainDate;
  jatuh_tempo: PlainDate | null;
  /** Days since it fell due, or without a due date since it arose. */
  umur: number;
  sisa: number;
}

export interface Party extends Aged {
  id: string;
  pihak: string;
  dokumen: number;
  /** The part of `sisa` from before the clinic moved in. It is paid on its own documents. */
  lama: number;
}

export const TABS = { pihak: "Per pihak", dokumen: "Per dokumen", pembayaran: "Pembayaran" } as const;

export interface Ageing {
  tanggal: PlainDate;
  isToday: boolean;
  tab: keyof typeof TABS;
  totals: Aged;
  /** The one party that the list is narrowed to. */
  party: Party | null;
  parties: Party[];
  items: OpenItem[];
  total: number;
}
