import { addDays, instantInZone, type PlainDate } from "@nadi/platform/format";
import { orNotFound, sql, type Context } from "@nadi/platform/server";
import { listAlatStatus } from "../alat/alat.server";
import { listInbox, listUnknownCodes } from "../alat/inbox.server";
import type { AlatStatus } from "../alat/schema";
import { openKritis } from "../kritis/kritis.server";
import { KRITIS_MINUTES } from "../kritis/schema";
import { POST_PATH, REPORT_PATHS, STEPS, type Step } from "../paths";
import { listFailures } from "../qc/hold.server";
import { listKontrol } from "../qc/kontrol.server";
import { listLatestRuns } from "../qc/run.server";
import type { Failure } from "../qc/schema";
import { istilahOf } from "../settings.server";
import { KRITIS_FIGURES, kritisDue } from "./kritis.server";
import { percentile, TURNAROUND } from "./volume.server";

const DAYS = 14;

interface Reported {
  jumlah: number;
  tepat: number;
  persen: number | null;
}

export interface Dashboard {
  istilah: { analis: string; dokter: string };
  /** Orders with a test at each step. */
  waiting: { step: Step; jumlah: number; cito: number }[];
  days: { tanggal: PlainDate; jumlah: number; biasa: number | null; cito: number | null }[];
  kritis: { terbuka: number; terlambat: number } & Reported;
  /** The list or report behind each figure, with the same period, if the user may open it. */
  links: Partial<Record<Step | "terbuka" | "kritis" | "volume" | "biasa" | "cito", string>>;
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
       left join lateral (select order_id, (select cito from lab_order where id = order_id) from lab_item
                           where cabang_id = ? and status = any(s.statuses) offset 0) i on true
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

async function readKritis(ctx: Context, period: { start: Date; end: Date }): Promise<Dashboard["kritis"]> {
  const open = await openKritis(ctx).where("c.cabang_id", ctx.cabang.id);
  const overdue = new Date(ctx.now().getTime() - KRITIS_MINUTES * 60_000);
  const figures = Object.entries(KRITIS_FIGURES).map(([name, figure]) => `${figure.sql} as ${name}`);
  const reported = await orNotFound(
    ctx.db.from(kritisDue(ctx, period).as("due")).select<Reported[]>(ctx.db.raw(figures.join(", "))),
  );
  return {
    ...reported,
    terbuka: open.length,
    terlambat: open.filter(({ created_at }) => created_at < overdue).length,
  };
}

function linksFor(ctx: Context, from: PlainDate): Dashboard["links"] {
  const period = `tgl_awal=${from}&tgl_akhir=${ctx.today()}`;
  const volume = `${REPORT_PATHS.volume}?${period}&rekap=tanggal`;
  const steps = Object.entries(STEPS).filter(([, { permission }]) => ctx.can(permission));
  return {
    ...Object.fromEntries(steps.map(([step, { list }]) => [step, list])),
    ...(ctx.can("lis.result") && { terbuka: `${POST_PATH}?status=lapor` }),
    ...(ctx.can("lis.laporan") && {
      kritis: `${REPORT_PATHS.kritis}?${period}`,
      volume,
      biasa: `${volume}&prioritas=Biasa`,
      cito: `${volume}&prioritas=Cito`,
    }),
  };
}

export async function readDashboard(ctx: Context): Promise<Dashboard> {
  const midnight = (day: PlainDate): Date => instantInZone(day, "00:00", ctx.cabang.zona);
  const from = addDays(ctx.today(), 1 - DAYS);
  return {
    links: linksFor(ctx, from),
    istilah: istilahOf(ctx),
    waiting: await countWaiting(ctx),
    days: await readDays(ctx, from, midnight(from)),
    kritis: await readKritis(ctx, { start: midnight(from), end: midnight(addDays(ctx.today(), 1)) }),
    qc: {
      failures: await listFailures(ctx),
      targets: (await listKontrol(ctx)).flatMap(({ target }) => target).length,
      ranToday: (await listLatestRuns(ctx)).filter(({ waktu }) => waktu >= midnight(ctx.today())).length,
    },
    alat: (await listAlatStatus(ctx)).filter(({ aktif }) => aktif),
    inbox: (await listInbox(ctx, { rowsPerPage: 1 })).total + (await listUnknownCodes(ctx)).length,
  };
}
