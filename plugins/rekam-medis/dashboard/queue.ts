import type { WorklistRow } from "@nadi/kunjungan/contract";

const MAX_SHOWN = 8;

export const QUEUE_COLUMNS = ["id", "no_antrean", "nama", "tahap_since", "poli_id"] as const;

export interface Queue {
  total: number;
  rows: Pick<WorklistRow, (typeof QUEUE_COLUMNS)[number]>[];
}

export function queueOf(waiting: Queue["rows"]): Queue {
  return { total: waiting.length, rows: waiting.slice(0, MAX_SHOWN) };
}
