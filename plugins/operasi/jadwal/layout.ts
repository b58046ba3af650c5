import type { OperasiRow } from "../operasi/schema";

const DAY_MINUTES = 1440;

/** Shorter cases are drawn this long, so that their words fit. */
const LEAST_MINUTES = 40;

export interface Block {
  operasi: OperasiRow;
  start: Date;
  end: Date;
  /** Minutes from the day's midnight, cut to the day. */
  from: number;
  to: number;
  /** Minutes that a case still in the room has run past its booking. */
  overrun: number;
}

/** A case that has begun stands at its real time, and one that runs over keeps growing. */
function periodOf({ mulai, selesai, masuk_at, keluar_at }: OperasiRow, now: Date): [Date, Date] {
  if (!masuk_at) return [mulai ?? now, selesai ?? now];
  const planned = Number(masuk_at) + Number(selesai) - Number(mulai);
  return [masuk_at, keluar_at ?? new Date(Math.max(planned, Number(now)))];
}

/** Counted from the booking's end, which is when the next case expects the room. */
function overrunOf({ status, selesai }: OperasiRow, now: Date): number {
  if (status !== "running" || !selesai) return 0;
  return Math.max(0, Math.floor((Number(now) - Number(selesai)) / 60_000));
}

export function blocksOn(cases: OperasiRow[], midnight: Date, now: Date): Block[] {
  return cases.flatMap((operasi) => {
    const [start, end] = periodOf(operasi, now);
    const [from = 0, to = 0] = [start, end].map((instant) => (Number(instant) - Number(midnight)) / 60_000);
    if (to <= 0 || from >= DAY_MINUTES) return [];
    const top = Math.min(Math.max(from, 0), DAY_MINUTES - LEAST_MINUTES);
    const bottom = Math.min(Math.max(to, top + LEAST_MINUTES), DAY_MINUTES);
    return { operasi, start, end, from: top, to: bottom, overrun: overrunOf(operasi, now) };
  });
}

/** Bookings never overlap, but real times can. Those that do stand side by side. Give them by their start. */
export function inLanes(blocks: Block[]): { block: Block; lane: number; lanes: number }[] {
  const groups: { ends: number[]; placed: { block: Block; lane: number }[] }[] = [];
  for (const block of blocks) {
    let group = groups.at(-1);
    if (!group?.ends.some((end) => end > block.from)) groups.push((group = { ends: [], placed: [] }));
    const free = group.ends.findIndex((end) => end <= block.from);
    const lane = free < 0 ? group.ends.length : free;
    group.ends[lane] = block.to;
    group.placed.push({ block, lane });
  }
  return groups.flatMap(({ ends, placed }) => placed.map((each) => ({ ...each, lanes: ends.length })));
}
