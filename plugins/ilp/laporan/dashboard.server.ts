import { POLI_TAHAP } from "@nadi/kunjungan/contract";
import type { PlainDate } from "@nadi/platform/format";
import { date, integer, optional } from "@nadi/platform/schema";
import { periodOf, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { KLASTERS, type Kelompok, type Klaster } from "../klaster/klaster";
import type { Visit } from "../klaster/visit.server";
import { listStandings } from "../skrining/due.server";
import { KODES, type Kode } from "../skrining/instruments";

export const DashboardQuery = v.object({
  tgl_awal: optional(date()),
  tgl_akhir: optional(date()),
  /** Narrows the coverage. */
  klaster: optional(integer({ min: 2, max: 5 })),
});

export interface Coverage {
  kode: Kode;
  /** Patients who came and are in the instrument's target group. */
  sasaran: number;
  /** Those of them whose screening was up to date when they last left. */
  diskrining: number;
  /** Those of these whose result was not normal. */
  berisiko: number;
}

export interface KlasterCount extends Record<Kelompok, number> {
  klaster: Klaster;
  kunjungan: number;
  pasien: number;
}

export interface Dashboard {
  period: { from: PlainDate; to: PlainDate };
  klaster: KlasterCount[];
  cakupan: Coverage[];
}

function countKlaster(all: Visit[], klaster: Klaster): KlasterCount {
  const visits = all.filter((visit) => visit.klaster === klaster);
  const of = (kelompok: Kelompok): number => visits.filter((visit) => visit.kelompok === kelompok).length;
  return {
    klaster,
    kunjungan: visits.length,
    pasien: new Set(visits.map(({ pasien_id }) => pasien_id)).size,
    ibu: of("ibu"),
    anak: of("anak"),
    dewasa: of("dewasa"),
    lansia: of("lansia"),
  };
}

/** Visits count as in the visit report: not when cancelled, when the patient did not come, or for a stay. */
export async function loadDashboard(
  ctx: Context,
  query: v.InferOutput<typeof DashboardQuery>,
): Promise<Dashboard> {
  const { from, to } = periodOf(ctx, query);
  const visits = await ctx
    .db("kunjungan_ilp as v")
    .join("kunjungan_tahap as t", "t.kunjungan_id", "v.id")
    .where({ cabang_id: ctx.cabang.id, "t.kode": POLI_TAHAP })
    .whereNot("t.status", "skipped")
    .whereNot("v.status", "cancelled")
    .whereRaw("not exists (select from kunjungan where id = v.id and tanpa_antrean)")
    .whereBetween("tanggal", [from, to])
    .orderBy(["tanggal", "v.id"])
    .select<Visit[]>("v.*");
  const chosen = visits.filter((visit) => !query.klaster || visit.klaster === query.klaster);
  const lastVisits = new Map(chosen.map((visit) => [visit.pasien_id, visit]));
  const standings = [...(await listStandings(ctx, [...lastVisits.values()])).values()].flat();
  const cakupan = KODES.map((kode) => {
    const targets = standings.filter((each) => each.kode === kode && each.isTarget);
    const screened = targets.filter(({ isDue }) => !isDue);
    const berisiko = screened.filter(({ last }) => last?.tingkat !== "normal").length;
    return { kode, sasaran: targets.length, diskrining: screened.length, berisiko };
  });
  return { period: { from, to }, klaster: KLASTERS.map((each) => countKlaster(visits, each)), cakupan };
}
