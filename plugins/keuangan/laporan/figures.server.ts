import { addDays } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Kelompok } from "../akun/kelompok";
import { LEDGER_PATH } from "../paths";
import { isYearEnd, yearStart } from "../periode/dates";
import type { Scope } from "../scope.server";
import type { Cell, StatementRow } from "./statement";
import { sumAccounts, type AkunSums, type Measure } from "./sums.server";

/** One column of a statement. */
export interface Period {
  scope: Scope;
  sums: AkunSums[];
}

/** Some accounts, measured one way. A `sign` of -1 shows a credit as positive. */
export interface Figure {
  of: { kelompok: Kelompok[] } | { akunIds: string[] };
  measure: Measure;
  sign: 1 | -1;
}

export async function loadPeriod(ctx: Context, scope: Scope): Promise<Period> {
  return { scope, sums: await sumAccounts(ctx, scope) };
}

export function ledgerPath({ from, to, cabangId }: Scope, { of, measure }: Figure): string {
  const eve = addDays(from, -1);
  const isBalance = measure === "akhir" || measure === "debit" || measure === "kredit";
  const params = {
    ...("kelompok" in of ? { kelompok: of.kelompok.join() } : { akun_id: of.akunIds.join() }),
    ...(measure === "awal"
      ? { tgl_awal: yearStart(eve), tgl_akhir: eve }
      : { tgl_awal: from, tgl_akhir: to }),
    ...(cabangId && { cabang_id: cabangId }),
    ...(isBalance ? isYearEnd(to) && { saring: "pratutup" } : measure !== "awal" && { saring: measure }),
  };
  return `${LEDGER_PATH}?${new URLSearchParams(params).toString()}`;
}

export function cellOf({ scope, sums }: Period, figure: Figure): Cell {
  const { of, measure, sign } = figure;
  const accounts = sums.filter(({ id, kelompok }) =>
    "kelompok" in of ? of.kelompok.includes(kelompok) : of.akunIds.includes(id),
  );
  return {
    jumlah: accounts.reduce((sum, akun) => sum + sign * akun[measure], 0),
    path: ledgerPath(scope, figure),
  };
}

export function rowOf(
  periods: Period[],
  level: StatementRow["level"],
  label: string,
  figure: Figure,
): StatementRow {
  return { level, label, cells: periods.map((period) => cellOf(period, figure)) };
}

export const heading = (label: string): StatementRow => ({ level: "judul", label, cells: [] });

export const hasAmount = ({ cells }: StatementRow): boolean => cells.some(({ jumlah }) => jumlah !== 0);

/** A row for each account of the groups that has an amount in some period. */
export function accountRows(periods: Period[], groups: Kelompok[], how: Omit<Figure, "of">): StatementRow[] {
  const accounts = new Map(periods.flatMap(({ sums }) => sums).map((akun) => [akun.id, akun]));
  return [...accounts.values()]
    .filter(({ kelompok }) => groups.includes(kelompok))
    .sort((one, other) => one.kode.localeCompare(other.kode))
    .map(({ id, kode, nama }) => ({
      ...rowOf(periods, "rincian", nama, { ...how, of: { akunIds: [id] } }),
      kode,
    }))
    .filter(hasAmount);
}

/** A heading, its accounts and their sum; or nothing, if they have no amounts. */
export function section(
  periods: Period[],
  label: string,
  kelompok: Kelompok[],
  how: Omit<Figure, "of">,
): StatementRow[] {
  const rows = accountRows(periods, kelompok, how);
  if (rows.length === 0) return [];
  return [
    heading(label),
    ...rows,
    rowOf(periods, "subtotal", `Jumlah ${label.toLowerCase()}`, { ...how, of: { kelompok } }),
  ];
}
