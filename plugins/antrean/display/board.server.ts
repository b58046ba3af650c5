import { POLI_TAHAP } from "@nadi/kunjungan/contract";
import { countWorklistByPoli } from "@nadi/kunjungan/contract.server";
import type { Poli } from "@nadi/master/contract";
import { listPoli } from "@nadi/master/contract.server";
import { sql, type Context } from "@nadi/platform/server";
import { loadCounters, usesCounters } from "../loket/query.server";
import { heldBy, isHeld, LOKET_TAHAP, loketName, waitingFor } from "../loket/tiket";
import { listCalls } from "../panggilan/panggilan.server";
import { LOKET_CHOICE, type Call } from "./call";

/** All that reaches the TV. It holds no name, and no id of a patient or visit. */
export interface Board {
  /** Each number's last call of today, while it is still wanted there. Newest first. */
  calls: Call[];
  rooms: { tujuan: string; no_antrean: string | null; waiting: number | null }[];
}

async function loketBoard(ctx: Context): Promise<Board> {
  const { count, tickets } = await loadCounters(ctx);
  const held = tickets.filter(isHeld).map(({ no_antrean }) => no_antrean);
  return {
    calls: (await listCalls(ctx, LOKET_TAHAP)).filter(({ no_antrean }) => held.includes(no_antrean)),
    rooms: Array.from({ length: count }, (_, index) => ({
      tujuan: loketName(index + 1),
      no_antrean: heldBy(tickets, index + 1)?.no_antrean ?? null,
      waiting: waitingFor(tickets, index + 1).length,
    })),
  };
}

async function poliBoard(ctx: Context, poli: Poli[]): Promise<Board> {
  const calls = await sql<Call>(
    ctx.db,
    `select id, no_antrean, tujuan from (
       select distinct on (p.kunjungan_id) p.id, k.no_antrean, p.tujuan, t.finished_at
         from panggilan p
         join kunjungan k on k.id = p.kunjungan_id and k.no_antrean = p.no_antrean
         join kunjungan_tahap t on t.kunjungan_id = k.id and t.kode = p.tahap
        where p.cabang_id = ? and p.tanggal = ? and k.poli_id = any(?)
        order by p.kunjungan_id, p.id desc) latest
      where finished_at is null order by id desc`,
    [ctx.cabang.id, ctx.today(), poli.map(({ id }) => id)],
  );
  const waiting = await countWorklistByPoli(ctx, { tahap: POLI_TAHAP, statuses: ["waiting"] });
  const waitingIn = new Map(poli.map(({ id, nama }) => [nama, waiting.get(id) ?? 0]));
  const names = new Set([...poli.map(({ nama }) => nama), ...calls.map(({ tujuan }) => tujuan).sort()]);
  return {
    calls,
    rooms: [...names].map((tujuan) => ({
      tujuan,
      no_antrean: calls.find((call) => call.tujuan === tujuan)?.no_antrean ?? null,
      waiting: waitingIn.get(tujuan) ?? null,
    })),
  };
}

/**
 * `wanted` holds ids or queue prefixes of poli, and `loket`. If it names nothing of this branch, the board
 * is the registration hall's: the counters, and every poli that they send patients to.
 */
export async function loadBoard(ctx: Context, wanted: string[] = []): Promise<Board> {
  const all = await listPoli(ctx);
  const chosen = all.filter(({ id, kode }) => wanted.some((one) => one === id || one.toUpperCase() === kode));
  const isHall = chosen.length === 0 && !wanted.includes(LOKET_CHOICE);
  const boards = [await poliBoard(ctx, isHall ? all : chosen)];
  if (isHall ? await usesCounters(ctx) : wanted.includes(LOKET_CHOICE)) boards.unshift(await loketBoard(ctx));
  return {
    calls: boards.flatMap(({ calls }) => calls).sort((a, b) => (a.id < b.id ? 1 : -1)),
    rooms: boards.flatMap(({ rooms }) => rooms),
  };
}
