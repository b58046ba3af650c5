import { formatDateTime } from "@nadi/platform/format";
import { sql, type Context } from "@nadi/platform/server";
import type { TimelineEntry } from "@nadi/rekam-medis/contract";
import { defineTimelineSource } from "@nadi/rekam-medis/contract.server";
import { KELAS_RAWAT } from "@nadi/tagihan/contract";
import { CARA_KELUAR, describePlace, rawatInapPath, type BedPeriod, type RawatInap } from "../contract";
import { listDiet } from "../diet/diet.server";
import { describeDiet, type Diet } from "../diet/schema";
import { listOperan } from "../operan/operan.server";
import { SBAR_PARTS, type Operan } from "../operan/schema";
import { loadLabours } from "../partus/partus.server";
import {
  describeAfterbirth,
  describeBirth,
  describeParity,
  READING_CELLS,
  type Labour,
} from "../partus/schema";
import { listBedPeriods, stayQuery } from "./query.server";

type Line = [Date, string];

/** What is recorded of all of a patient's stays. */
interface Records {
  periods: BedPeriod[];
  diets: Diet[];
  handovers: Operan[];
  labourOf: (id: string) => Labour;
}

const stands = ({ alasan_batal }: { alasan_batal: string | null }): boolean => !alasan_batal;

function labourLines({ partus, readings, births }: Labour): { judul: string; lines: Line[] } {
  const lines = readings.filter(stands).map((reading): Line => {
    const cells = Object.entries(READING_CELLS).filter(([, cell]) => cell(reading) !== null);
    return [reading.waktu, cells.map(([name, cell]) => `${name} ${cell(reading)}`).join(", ")];
  });
  lines.push(...births.filter(stands).map((birth): Line => [birth.waktu, describeBirth(birth)]));
  if (partus?.plasenta_at) lines.push([partus.plasenta_at, describeAfterbirth(partus)]);
  return { judul: partus ? `Persalinan ${describeParity(partus)}` : "Persalinan", lines };
}

/** One entry for each part of a stay, so that a long stay does not bury the rest of the timeline. */
function entriesOf(
  ctx: Context,
  stay: RawatInap,
  { periods, diets, handovers, labourOf }: Records,
): TimelineEntry[] {
  const { id, ibu_id, keluar_at, cara_keluar } = stay;
  const isOwn = (row: { kunjungan_id: string }): boolean => row.kunjungan_id === id;
  const zona = (ctx.branches.find((cabang) => cabang.id === stay.cabang_id) ?? ctx.cabang).zona;
  function entry(kategori: string, judul: string, lines: Line[], tab?: string): TimelineEntry[] {
    const ordered = [...lines].sort(([a], [b]) => +a - +b);
    const isi = ordered.map(([at, text]) => `${formatDateTime(at, zona)}: ${text}`).join("\n");
    return ordered[0]
      ? [{ kunjunganId: id, waktu: ordered[0][0], kategori, judul, isi, href: rawatInapPath(id, tab) }]
      : [];
  }
  const places = periods
    .filter(isOwn)
    .map((period): Line => [period.mulai, `${describePlace(period)}, ${KELAS_RAWAT[period.kelas]}`]);
  if (keluar_at && cara_keluar) places.push([keluar_at, `Keluar: ${CARA_KELUAR[cara_keluar].toLowerCase()}`]);
  const born = ibu_id ? labourOf(ibu_id).births.filter(({ bayi_id }) => bayi_id === id) : [];
  const diet = diets
    .filter(isOwn)
    .map((each): Line => [each.created_at, `${describeDiet(each)} (${each.penulis_nama})`]);
  const operan = handovers
    .filter(isOwn)
    .filter(stands)
    .map((each): Line => [
      each.created_at,
      `${SBAR_PARTS.flatMap((part) => each[part] ?? []).join(" · ")} (${each.penulis_nama} kepada ${each.diterima_nama ?? "-"})`,
    ]);
  const labour = labourLines(labourOf(id));
  return [
    ...entry("Rawat inap", `${stay.no_rawat}: ${stay.indikasi}`, places),
    ...entry(
      "Kelahiran",
      "Kelahiran",
      born.map((birth) => [birth.waktu, describeBirth(birth)]),
    ),
    ...entry("Persalinan", labour.judul, labour.lines, "persalinan"),
    ...[
      ...entry("Rawat inap", "Diet", diet, "diet"),
      ...entry("Rawat inap", "Operan shift", operan, "operan"),
    ].map((daily) => ({ ...daily, isRoutine: true })),
  ];
}

export const stayTimeline = defineTimelineSource(async (ctx, pasienId) => {
  // Most patients never stayed, and this is far quicker to plan than the view.
  const found = await sql<{ id: string }>(
    ctx.db,
    `select k.id from kunjungan k join rawat_inap r on r.kunjungan_id = k.id
      where k.pasien_id = ? and r.status <> 'cancelled'`,
    [pasienId],
  );
  if (found.length === 0) return [];
  const ids = found.map(({ id }) => id);
  const stays = await stayQuery(ctx).whereIn("id", ids).orderBy("masuk_at");
  const records = {
    periods: await listBedPeriods(ctx, ids),
    diets: await listDiet(ctx, ids),
    handovers: await listOperan(ctx, ids),
    labourOf: await loadLabours(ctx, [...ids, ...stays.flatMap(({ ibu_id }) => ibu_id ?? [])]),
  };
  return stays.flatMap((stay) => entriesOf(ctx, stay, records));
});
