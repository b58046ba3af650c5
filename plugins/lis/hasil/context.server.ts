/** What a result is judged against: the patient's range, and their previous value. */
import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { dateInZone, daysBetween, type PlainDate } from "@nadi/platform/format";
import { sql, type Context } from "@nadi/platform/server";
import { tesById } from "../katalog/query.server";
import { isSameUnit } from "../katalog/satuan";
import type { Limits, Tes } from "../katalog/types";
import { idsOf } from "../order/query.server";
import type { Item } from "../order/types";
import type { Nilai } from "./nilai";
import { describeRange, flagOf, limitsFor, type Tanda } from "./tanda";

export interface Previous extends Nilai {
  tanda: Tanda | null;
  diambil_at: Date;
  /** Before this sample was drawn. */
  daysAgo: number;
}

export interface Yardstick {
  tes: Tes;
  /** The day of collection, on which age is taken. */
  drawnOn: PlainDate;
  limits: Limits;
  previous: Previous | null;
}

/** The latest verified result of the same patient, test and unit that was drawn before each item's sample. */
async function findPrevious(ctx: Context, pasienId: string, items: Item[]): Promise<Map<string, Previous>> {
  const rows = await sql<Previous & { id: string }>(
    ctx.db,
    `select distinct on (i.id) i.id, e.nilai, e.angka, e.pembanding, e.tanda, es.diambil_at,
            (extract(epoch from coalesce(s.diambil_at, app_now()) - es.diambil_at) / 86400)::float8 as "daysAgo"
       from lab_item i
       join lab_tes t on t.id = i.tes_id
       join lab_sampel s on s.id = i.sampel_id
       join kunjungan k on k.pasien_id = :pasienId
       join lab_item e on e.kunjungan_id = k.id and e.tes_id = i.tes_id and e.id <> i.id
       join lab_sampel es on es.id = e.sampel_id
      where i.id = any(:ids) and e.status in ('verified', 'released') and e.satuan is not distinct from t.satuan
        and es.diambil_at <= coalesce(s.diambil_at, app_now())
      order by i.id, es.diambil_at desc, e.id desc`,
    { pasienId, ids: idsOf(items) },
  );
  return new Map(rows.map(({ id, ...previous }) => [id, previous]));
}

/** The patient's sex or birth date, or the catalogue, was corrected after the result was judged. */
export function isOutdated(item: Item, { tes, limits }: Yardstick): boolean {
  const { nilai } = item;
  if (nilai === null) return false;
  if (!isSameUnit(item.satuan, tes.satuan) || item.rentang !== describeRange(tes, limits)) return true;
  return tes.jenis !== "kultur" && item.tanda !== flagOf({ ...item, nilai }, tes, limits);
}

export async function loadYardsticks(
  ctx: Context,
  visit: KunjunganSummary,
  items: Item[],
): Promise<(item: Item) => Yardstick> {
  const tests = await tesById(
    ctx,
    items.map(({ tes_id }) => tes_id),
  );
  const previous = await findPrevious(ctx, visit.pasien_id, items);
  const { zona } = ctx.branches.find(({ id }) => id === visit.cabang_id) ?? ctx.cabang;
  return (item) => {
    const tes = tests.get(item.tes_id);
    if (!tes) throw new Error(`The test of ${item.id} was not loaded.`);
    const drawnOn = dateInZone(item.diambil_at ?? ctx.now(), zona);
    const days = daysBetween(visit.tgl_lahir, drawnOn);
    const limits = limitsFor(tes, { jenis_kelamin: visit.jenis_kelamin, days });
    return { tes, drawnOn, limits, previous: previous.get(item.id) ?? null };
  };
}
