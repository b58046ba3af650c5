import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { ageOn } from "@nadi/platform/format";
import { conflict, forbidden, insertOne, invalid, requireUser, type Context } from "@nadi/platform/server";
import { fillFindings } from "../asesmen/asesmen.server";
import { NO_VITALS } from "../asesmen/schema";
import { observasiRecorded } from "../contract";
import { entriesOf, episodeOf, lockEntry, MINUTE_MS, startEntry } from "../perawatan/entry.server";
import type { NewEntry } from "../perawatan/schema";
import { vitalFlagger } from "../vital/ranges.server";
import { UNTESTABLE } from "./gcs";
import { intervalOf } from "./intervals.server";
import { NEWS2_FROM_YEARS, scoreNews2, type Tingkat } from "./news2";
import {
  observasiFields,
  READINGS,
  type EskalasiForm,
  type Instruksi,
  type InstruksiForm,
  type Observasi,
  type ObservasiForm,
} from "./schema";

export type NewObservasi = NewEntry<ObservasiForm>;

const USUAL: Instruksi = { skala_spo2: 1, hamil: false, interval_menit: null };

export async function getInstruksi(ctx: Context, episode: string[]): Promise<Instruksi> {
  const [newest] = await entriesOf<Instruksi>(ctx, "instruksi_observasi", episode).limit(1);
  const { skala_spo2, hamil, interval_menit } = newest ?? USUAL;
  return { skala_spo2, hamil, interval_menit };
}

/** The oxygen scale that this patient is scored on, or null where NEWS2 does not apply. */
export function news2Scale(ctx: Context, visit: KunjunganSummary, instruksi: Instruksi): 1 | 2 | null {
  if (instruksi.hamil || ageOn(visit.tgl_lahir, ctx.today()).years < NEWS2_FROM_YEARS) return null;
  return instruksi.skala_spo2 === 2 ? 2 : 1;
}

/** Sets how later observations are scored and how often they are due. A nurse may only mark a pregnancy. */
export async function orderObservasi(ctx: Context, { kunjungan_id, ...order }: InstruksiForm): Promise<void> {
  const { visit, stamp } = await startEntry(ctx, { kunjungan_id });
  const episode = await episodeOf(ctx, visit);
  const before = await getInstruksi(ctx, episode);
  const isDoctorsPart =
    order.skala_spo2 !== before.skala_spo2 || order.interval_menit !== before.interval_menit;
  if (isDoctorsPart && !ctx.can("rekam-medis.examine"))
    throw forbidden("Skala SpO₂ dan frekuensi observasi ditentukan oleh dokter.");
  if (order.hamil && visit.jenis_kelamin === "L") throw invalid("hamil", "Pasien ini tercatat laki-laki.");
  await insertOne(ctx.db, "instruksi_observasi", { ...stamp, ...order });
  const minutes = order.interval_menit;
  // A shorter interval applies at once, not only after the next set.
  if (minutes)
    await ctx
      .db("observasi")
      .whereIn(
        "id",
        entriesOf(ctx, "observasi", episode).clearSelect().select("id").whereNull("alasan_batal").limit(1),
      )
      .update({ berikutnya: ctx.db.raw("least(berikutnya, waktu + make_interval(mins => ?))", [minutes]) });
}

export function hasReadings(input: Partial<ObservasiForm>): boolean {
  return (Object.keys(observasiFields) as (keyof typeof observasiFields)[]).some(
    (name) => input[name] != null,
  );
}

function assertCoherent(input: NewObservasi): void {
  const { sistolik, diastolik } = input;
  if (!hasReadings(input)) throw invalid("napas", "Isi paling sedikit satu hasil observasi.");
  if (diastolik && !sistolik) throw invalid("sistolik", "Isi juga tekanan sistolik");
  if (diastolik && Number(diastolik) >= Number(sistolik))
    throw invalid("diastolik", "Diastolik harus lebih rendah dari sistolik");
  const missing = (["gcs_e", "gcs_v", "gcs_m"] as const).filter((part) => !input[part]);
  if (missing[0] && missing.length < 3) throw invalid(missing[0], "Isi ketiga bagian GCS.");
}

type Readings = Pick<Observasi, (typeof READINGS)[number] | "pakai_oksigen" | "kesadaran">;
type Score = Pick<Observasi, "lengkap" | "news2" | "tingkat">;

/** Without NEWS2, the clinic's ranges for the age decide: a critical reading calls the doctor. */
async function scoreByRanges(ctx: Context, visit: KunjunganSummary, readings: Readings): Promise<Score> {
  const flagsOf = await vitalFlagger(ctx, visit.tgl_lahir);
  const flags = Object.values(flagsOf({ ...NO_VITALS, ...readings }, ctx.today()));
  const isCritical = flags.some((flag) => flag.startsWith("critical")) || (readings.kesadaran ?? "A") !== "A";
  const lengkap = Boolean(readings.nadi && readings.napas && readings.suhu);
  const tingkat: Tingkat = isCritical ? 2 : 1;
  return { lengkap, news2: null, tingkat };
}

function scoreByNews2(readings: Readings, skala: 1 | 2): Score {
  const { total, tingkat } = scoreNews2(readings, skala);
  return { lengkap: total !== null, news2: total, tingkat };
}

/** Records one set, and scores it. */
export async function recordObservasi(ctx: Context, input: NewObservasi): Promise<Score & { id: string }> {
  assertCoherent(input);
  const { visit, stamp } = await startEntry(ctx, input);
  const instruksi = await getInstruksi(ctx, await episodeOf(ctx, visit));
  const { napas = null, spo2 = null, sistolik = null, diastolik = null, nadi = null, suhu = null } = input;
  const { oksigen, kesadaran = null, gcs_e, gcs_v, gcs_m, catatan } = input;
  const pakai_oksigen = oksigen ? oksigen === "oksigen" : null;
  const readings = { napas, spo2, sistolik, diastolik, nadi, suhu, pakai_oksigen, kesadaran };
  const skala_spo2 = news2Scale(ctx, visit, instruksi);
  const score = skala_spo2 ? scoreByNews2(readings, skala_spo2) : await scoreByRanges(ctx, visit, readings);
  const minutes = Math.min(
    intervalOf(ctx, score.tingkat, { isEmergency: visit.poli_jenis === "ugd" }),
    instruksi.interval_menit ?? Infinity,
  );
  const id = await insertOne(ctx.db, "observasi", {
    ...stamp,
    ...readings,
    ...score,
    ...{ gcs_e, gcs_v: gcs_v === UNTESTABLE ? null : gcs_v, gcs_m, catatan, skala_spo2 },
    oksigen_lpm: pakai_oksigen ? input.oksigen_lpm : null,
    berikutnya: new Date(+stamp.waktu + minutes * MINUTE_MS),
  });
  if (visit.status === "active") await fillFindings(ctx, visit.id, readings);
  ctx.emit(observasiRecorded, {
    kunjunganId: visit.id,
    observasiId: id,
    news2: score.news2,
    tingkat: score.tingkat,
  });
  return { id, ...score };
}

/** Notes who was told of a raised score. */
export async function recordEskalasi(ctx: Context, { id, eskalasi }: EskalasiForm): Promise<void> {
  const set = await lockEntry<Observasi>(ctx, "observasi", id);
  if (set.eskalasi) throw conflict(`Eskalasi ini sudah dicatat oleh ${set.eskalasi_nama ?? "petugas lain"}.`);
  await ctx
    .db("observasi")
    .where({ id })
    .update({ eskalasi, eskalasi_at: ctx.now(), eskalasi_nama: requireUser(ctx).nama });
}

/** Newest first, with the retracted ones. */
export async function listObservasi(ctx: Context, kunjunganIds: string[]): Promise<Observasi[]> {
  return entriesOf<Observasi>(ctx, "observasi", kunjunganIds);
}

/** Turns NEWS2 off for a patient who is known to be pregnant. `field` is where a refusal is shown. */
export async function markPregnant(ctx: Context, visit: KunjunganSummary, field: string): Promise<void> {
  if (visit.jenis_kelamin === "L") throw invalid(field, "Pasien ini tercatat laki-laki.");
  const before = await getInstruksi(ctx, await episodeOf(ctx, visit));
  if (!before.hamil) await orderObservasi(ctx, { ...before, kunjungan_id: visit.id, hamil: true });
}
