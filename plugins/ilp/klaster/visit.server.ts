import { getKunjungan, lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { lockPasien } from "@nadi/pasien/contract.server";
import { ageOn, type PlainDate } from "@nadi/platform/format";
import { orNotFound, type Context } from "@nadi/platform/server";
import { openChart } from "@nadi/rekam-medis/contract.server";
import type { Kelompok, Klaster } from "./klaster";
import type { Subject } from "../skrining/instrument";

const DAY_MS = 24 * 3_600_000;

/** A row of the view `kunjungan_ilp`. */
export interface Visit {
  id: string;
  cabang_id: string;
  tanggal: PlainDate;
  status: string;
  pasien_id: string;
  nama: string;
  tgl_lahir: PlainDate;
  jenis_kelamin: "L" | "P";
  /** The pregnancy, or its puerperium, that this day falls in. */
  kehamilan_id: string | null;
  hamil: boolean;
  kelompok: Kelompok;
  klaster: Klaster;
  klaster_poli: Klaster;
}

export function subjectOf({ tgl_lahir, tanggal, jenis_kelamin, hamil }: Visit): Subject {
  return { years: ageOn(tgl_lahir, tanggal).years, jenis_kelamin, hamil };
}

export function getVisit(ctx: Context, id: string): Promise<Visit> {
  return orNotFound(ctx.db("kunjungan_ilp").where({ id }).select<Visit[]>("*"), "Kunjungan tidak ditemukan.");
}

/** Every write starts here. The patient's lock puts two desks' entries one after the other. */
export async function lockVisit(ctx: Context, id: string): Promise<Visit> {
  const { pasien_id } = await getKunjungan(ctx, id);
  await lockPasien(ctx, pasien_id);
  await openChart(ctx, pasien_id);
  await lockOwnKunjungan(ctx, id);
  return getVisit(ctx, id);
}

/** When something entered in this visit took place. One typed in more than a day later counts from its registration. */
export async function momentOf(ctx: Context, visit: Visit): Promise<Date> {
  const { created_at } = await getKunjungan(ctx, visit.id);
  return ctx.now().getTime() - created_at.getTime() < DAY_MS ? ctx.now() : created_at;
}
