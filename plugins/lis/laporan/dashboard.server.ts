import { addDays, instantInZone, type PlainDate } from "@nadi/platform/format";
import { sql, sqlOne, type Context } from "@nadi/platform/server";
import { listAlatStatus } from "../alat/alat.server";
import { listInbox, listUnknownCodes } from "../alat/inbox.server";
import type { AlatStatus } from "../alat/schema";
import { listFailures } from "../qc/hold.server";
import { listKontrol } from "../qc/kontrol.server";
import { listLatestRuns } from "../qc/run.server";
import type { Failure } from "../qc/schema";
import { istilahOf } from "../settings.server";
import { percentile, TURNAROUND } from "./volume.server";

const DAYS = 14;
/** The national indicator for reporting a critical value. */
const CALL_MINUTES = 30;

export interface Dashboard {
  istilah: { analis: string; dokter: string };
  /** Orders with a test at each step. */
  waiting: { step: "sampel" | "hasil" | "validasi" | "verifikasi"; jumlah: number; cito: number }[];
  days: { tanggal: PlainDate; jumlah: number; biasa: number | null; cito: number | null }[];
  kritis: { terbuka: number; terlambat: number; jumlah: number; tepat: number };
  qc: { failures: Failure[]; targets: number; ranToday: number };
  alat: AlatStatus[];
  inbox: number;
}

function countWaiting(ctx: Context): Promise<Dashboard["waiting"]> {
  return sql(
    ctx.db,
    `select s.step, count(distinct i.order_id) as jumlah, count(distinct i.order_id) filter (where i.cito) as cito
       from (values (1, 'sampel', '{ordered}'::text[]), (2, 'hasil', '{received}'), (3, 'validasi', '{resulted}'),
                    (4, 'verifikasi', '{validated,verified}')) as s(place, step, statuses)
       left join lab_item_ringkas i on i.cabang_id = ? and i.status = any(s.statuses)
      group by s.place, s.step order by s.place`,
    [ctx.cabang.id],
  );
}

function readDays(ctx: Context, from: PlainDate, start: Date): Promise<Dashboard["days"]> {
  return sql(
    ctx.db,
    `select cast(:from as date) + day as tanggal, count(t.id) as jumlah,
            ${percentile(0.5, "case when not t.cito then menit end")} as biasa,
            ${percentile(0.5, "case when t.cito then menit end")} as cito
       from generate_series(0, ${DAYS - 1}) as day
       left join (select i.id, i.cito, ${TURNAROUND} as menit, floor(extract(epoch from o.created_at - :start) / 86400) as ordered_on
                    from lab_order o join lab_item_ringkas i on i.order_id = o.id
                   where o.cabang_id = :cabang and o.created_at >= :start and i.status <> 'cancelled') t on t.ordered_on = day
      group by day order by day`,
    { from, start, cabang: ctx.cabang.id },
  );
}

/** A value that was replaced before anyone had to be told counts for nothing, and neither does one still in time. */
function readKritis(ctx: Context, start: Date): Promise<Dashboard["kritis"]> {
  return sqlOne(
    ctx.db,
    `select count(*) filter (where is_open) as terbuka,
            count(*) filter (where is_open and due < app_now()) as terlambat,
            count(*) filter (where created_at >= :start and (diterima_at is not null or (is_open and due < app_now()))) as jumlah,
            count(*) filter (where created_at >= :start and diterima_at <= due) as tepat
       from lab_kritis,
            lateral (select diterima_at is null and gugur_at is null as is_open,
                            created_at + interval '${CALL_MINUTES} minutes' as due) standing
      where cabang_id = :cabang and jenis = 'kritis' and (created_at >= :start or is_open)`,
    { start, cabang: ctx.cabang.id },
  );
}

export async function readDashboard(ctx: Context): Promise<Dashboard> {
  const midnight = (day: PlainDate): Date => instantInZone(day, "00:00", ctx.cabang.zona);
  const from = addDays(ctx.today(), 1 - DAYS);
  return {
    istilah: istilahOf(ctx),
    waiting: await countWaiting(ctx),
    days: await readDays(ctx, from, midnight(from)),
    kritis: await readKritis(ctx, midnight(from)),
    qc: {
      failures: await listFailures(ctx),
      targets: (await listKontrol(ctx)).flatMap(({ target }) => target).length,
      ranToday: (await listLatestRuns(ctx)).filter(({ waktu }) => waktu >= midnight(ctx.today())).length,
    },
    alat: (await listAlatStatus(ctx)).filter(({ aktif }) => aktif),
    inbox: (await listInbox(ctx, { rowsPerPage: 1 })).total + (await listUnknownCodes(ctx)).length,
  };
}
