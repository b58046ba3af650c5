import type { Context } from "@nadi/platform/server";
import type { Tone } from "@nadi/platform/ui";
import { POLI_TAHAP, type KunjunganSummary, type TahapStatus } from "../contract";
import { listTahap, type Tahap } from "./registry.server";

/** Where a patient is now, in words. */
export interface Position {
  label: string;
  tone: Tone;
}

export type Located<Row> = Row & { position: Position; isExamined: boolean };

type Visit = Pick<KunjunganSummary, "id" | "status" | "poli_jenis">;

function positionOf(
  visit: Visit,
  path: Tahap[],
  statusOf: (kode: string) => TahapStatus | undefined,
): Position {
  if (visit.status === "cancelled") return { label: "Batal", tone: "neutral" };
  const serving = path.find(({ kode }) => statusOf(kode) === "serving");
  if (serving) return { label: `Dilayani ${serving.label.toLowerCase()}`, tone: "info" };
  // A visit to a supporting unit, such as the lab, passes the doctor by and goes on.
  const isSupport = visit.poli_jenis === "penunjang";
  if (statusOf(POLI_TAHAP) === "skipped" && !isSupport) return { label: "Dilewati", tone: "neutral" };
  const waiting = path.find(({ kode }) => statusOf(kode) === "waiting");
  if (isSupport && waiting?.kode === POLI_TAHAP) return { label: "Menunggu petugas", tone: "warning" };
  if (waiting) return { label: `Menunggu ${waiting.label.toLowerCase()}`, tone: "warning" };
  if (statusOf(POLI_TAHAP) === "skipped" && visit.status === "active")
    return { label: "Dilewati", tone: "neutral" };
  return statusOf(POLI_TAHAP) === "held"
    ? { label: "Ditunda", tone: "warning" }
    : { label: "Selesai", tone: "success" };
}

export async function locate<Row extends Visit>(ctx: Context, visits: Row[]): Promise<Located<Row>[]> {
  const stages = await ctx
    .db("kunjungan_tahap")
    .whereRaw("kunjungan_id = any(?)", [visits.map(({ id }) => id)])
    .select<{ kunjungan_id: string; kode: string; status: TahapStatus }[]>("kunjungan_id", "kode", "status");
  const statuses = new Map(stages.map(({ kunjungan_id, kode, status }) => [kunjungan_id + kode, status]));
  const path = listTahap(ctx);
  return visits.map((visit) => {
    const statusOf = (kode: string): TahapStatus | undefined => statuses.get(visit.id + kode);
    return {
      ...visit,
      position: positionOf(visit, path, statusOf),
      isExamined: statusOf(POLI_TAHAP) === "done",
    };
  });
}
