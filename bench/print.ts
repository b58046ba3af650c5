import type { WorkResult } from "./measure/daily-work";
import type { Load, LoadResult } from "./measure/load";
import type { Spread, Timing } from "./measure/timing";
import type { Waits } from "./measure/waits";
import type { Visited } from "./measure/walk";

export interface Results {
  machine: { cpu: string; cores: number; memoryGb: number; node: string; postgres: string };
  data: { scale: number; patients: number; visits: number; clinics: number; databaseGb: number };
  work?: WorkResult[];
  reports?: Record<string, Timing>;
  waits?: Waits;
  walk?: Visited[];
  load?: LoadResult;
}

const SLOWEST_SHOWN = 15;
const rounded = (value: number): number => Number(value.toPrecision(value < 100 ? 2 : 3));

function row({ medianMs, p95Ms, perSecond, cpuMs }: Spread & Partial<Timing>): Record<string, number> {
  return {
    "median ms": rounded(medianMs),
    "p95 ms": rounded(p95Ms),
    ...(perSecond && { "per second": rounded(perSecond) }),
    ...(cpuMs && { "CPU ms": rounded(cpuMs) }),
  };
}

function workRows({ name, sqlMs, statements, ...timings }: WorkResult): [string, object][] {
  return Object.entries(timings).flatMap(([kind, timing]: [string, Timing | undefined]) => {
    if (!timing) return [];
    const extra =
      kind === "baseline"
        ? { "SQL ms": rounded(sqlMs), statements }
        : { "× baseline": rounded(timing.medianMs / timings.baseline.medianMs) };
    return [[`${name}: ${kind}`, { ...row(timing), ...extra }]];
  });
}

function loadRow(load: Load): object {
  const memory = load.rssMb.map(Math.round).join(" ");
  return {
    ...row(load),
    "all CPU ms": rounded(load.allCpuMs),
    errors: load.errors.length,
    "display reloads": load.displayReloads,
    "memory MB": memory,
    "peak MB": Math.round(load.peakMb),
  };
}

export function printTables({ machine, data, work, reports, waits, walk, load }: Results): void {
  console.log(machine, data);
  if (work) console.table(Object.fromEntries(work.flatMap(workRows)));
  if (reports)
    console.table(
      Object.fromEntries(
        Object.entries(reports).map(([name, one]) => [
          name,
          { ...row(one), "first ms": rounded(one.firstMs) },
        ]),
      ),
    );
  if (waits) {
    console.table({ "A call reaches the display": row(waits.call), "A receipt's PDF": row(waits.receipt) });
    const scripts = Object.entries(waits.scripts);
    console.table(
      scripts.map(([page, script]) => ({ page, ...script, gzipKb: Number(script.gzipKb.toFixed(1)) })),
    );
  }
  if (walk) {
    console.log(`The slowest of ${walk.length} pages, and any that failed:`);
    const shown = walk.filter(({ status }, index) => index < SLOWEST_SHOWN || status >= 400);
    console.table(shown.map((page) => ({ ...page, medianMs: rounded(page.medianMs) })));
  }
  if (load) {
    const { idle, busy, withNeighbour } = load;
    console.table({
      Idle: row(idle),
      [`${load.staff} staff`]: loadRow(busy),
      "Beside a neighbour": loadRow(withNeighbour),
    });
    console.log(`Flat out: ${rounded(load.visitsPerSecond)} whole visits a second`);
    console.log(`Stored: ${rounded(load.kbPerVisit)} KB a visit`);
  }
}

/** Wrong answers, as opposed to slow ones. */
export function faultsOf({ walk = [], load }: Results): string[] {
  return [
    ...walk.filter(({ status }) => status >= 500).map(({ path, status }) => `${path} answered ${status}`),
    ...(load ? [...load.busy.errors, ...load.withNeighbour.errors, ...load.failedChecks] : []),
  ];
}
