import type { PlainDate } from "@nadi/platform/format";
import { choice, id, optional, text, type Field } from "@nadi/platform/schema";
import {
  defineExport,
  invalid,
  ListQuery,
  sqlOne,
  toDataColumns,
  type Context,
  type ListPage,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";
import { KELOMPOK } from "../akun/kelompok";
import { akunLabel, type Akun } from "../akun/schema";
import manifest from "../manifest";
import { LEDGER_PATH } from "../paths";
import { loadBagan } from "../pemetaan/resolve.server";
import { formatDays } from "../periode/dates";
import { branchNames, scopeOf, ScopeQuery, type NamedScope } from "../scope.server";
import { formatBalance } from "./amounts";
import { isMovement, SARING, type Saring } from "./saring";
import { buildAll, sheetOf } from "./screens.server";
import { neracaSaldo } from "./statements.server";
import { CONDITIONS, DAYS_FROM } from "./sums.server";

export const LEDGER_PAGE_SIZE = 50;

function commaList<Item>(item: Field<Item>): Field<Item[]> {
  return v.pipe(
    text({ max: 1000 }),
    v.transform((typed): unknown[] => typed.split(",")),
    v.array(item),
  );
}

export const LedgerQuery = v.object({
  ...ScopeQuery.entries,
  page: ListQuery.entries.page,
  akun_id: optional(commaList(id())),
  kelompok: optional(commaList(choice(KELOMPOK))),
  saring: optional(choice(SARING)),
});

type LedgerInput = Partial<v.InferOutput<typeof LedgerQuery>>;

export interface LedgerLine {
  id: string;
  tanggal: PlainDate;
  nomor: string;
  keterangan: string;
  catatan: string | null;
  akun: string;
  debit: number;
  kredit: number;
  /** Debit less credit, after this line. */
  saldo: number;
}

interface Selection {
  scope: NamedScope;
  /** The account, or the groups, in words. */
  label: string;
  akunIds: string[];
  saring: Saring | null;
}

interface Totals {
  awal: number;
  debit: number;
  kredit: number;
  akhir: number;
  total: number;
}

export type Ledger = Selection & Totals & ListPage<LedgerLine>;

export const namesAccounts = ({ akun_id, kelompok }: LedgerInput): boolean => Boolean(akun_id ?? kelompok);

async function select(ctx: Context, input: LedgerInput): Promise<Selection> {
  const { akun_id, kelompok, saring = null } = input;
  const isWanted = (akun: Akun): boolean =>
    akun_id ? akun_id.includes(akun.id) : Boolean(kelompok?.includes(akun.kelompok));
  const accounts = (await loadBagan(ctx)).akun.filter(isWanted);
  if (accounts.length === 0 && (akun_id || !kelompok)) throw invalid("akun_id", "Akun ini tidak ditemukan.");
  const names = akun_id ? accounts.map(akunLabel) : (kelompok ?? []).map((each) => KELOMPOK[each]);
  return {
    scope: await scopeOf(ctx, input),
    label: names.join(", "),
    akunIds: accounts.map((akun) => akun.id),
    saring,
  };
}

/** The chosen rows of the lines, or of their daily sums, up to the period's end. */
function chosen(
  ctx: Context,
  table: string | Knex.Raw,
  { scope, akunIds, saring }: Selection,
): Knex.QueryBuilder {
  const query = ctx.db
    .from(table)
    .whereIn("akun_id", akunIds)
    .whereIn("cabang_id", scope.cabangIds)
    .where("tanggal", "<=", scope.to);
  if (saring) query.whereRaw(`(${CONDITIONS[saring]})`, { to: scope.to });
  return query;
}

function totalsOf(ctx: Context, selection: Selection): Promise<Totals> {
  const { from } = selection.scope;
  const days = chosen(ctx, ctx.db.raw(DAYS_FROM, { from }), selection);
  if (isMovement(selection.saring)) days.where("tanggal", ">=", from);
  return sqlOne(
    ctx.db,
    `select coalesce(sum(debit - kredit) filter (where tanggal < :from), 0)::bigint as awal,
            coalesce(sum(debit) filter (where tanggal >= :from), 0)::bigint as debit,
            coalesce(sum(kredit) filter (where tanggal >= :from), 0)::bigint as kredit,
            coalesce(sum(debit - kredit), 0)::bigint as akhir,
            coalesce(sum(baris) filter (where tanggal >= :from), 0)::bigint as total
       from :days`,
    { from, days: days.as("days") },
  );
}

/** The lines between two days, with a balance that runs on from `awal`. */
function linesOf(
  ctx: Context,
  selection: Selection,
  days: [PlainDate, PlainDate],
  awal: number,
): Knex.QueryBuilder {
  return chosen(ctx, "jurnal_baris", selection)
    .whereBetween("tanggal", days)
    .select("id", "jurnal_id", "akun_id", "tanggal", "catatan", "debit", "kredit")
    .select(ctx.db.raw("(? + sum(debit - kredit) over (order by tanggal, id))::bigint as saldo", [awal]))
    .orderBy(["tanggal", "id"]);
}

function described(ctx: Context, lines: Knex.QueryBuilder): Knex.QueryBuilder {
  return ctx.db
    .from(lines.as("b"))
    .join("jurnal as j", "j.id", "b.jurnal_id")
    .join("akun", "akun.id", "b.akun_id")
    .select(
      "b.id",
      "b.tanggal",
      "nomor",
      "keterangan",
      "catatan",
      "akun.nama as akun",
      "debit",
      "kredit",
      "saldo",
    )
    .orderBy(["b.tanggal", "b.id"]);
}

/** The daily sums say on which days a page lies, so the last page of a year reads as few lines as the first. */
async function pageOfLines(
  ctx: Context,
  selection: Selection,
  awal: number,
  page: number,
): Promise<LedgerLine[]> {
  const days = await chosen(ctx, "mutasi_harian", selection)
    .where("tanggal", ">=", selection.scope.from)
    .groupBy("tanggal")
    .orderBy("tanggal")
    .select<{ tanggal: PlainDate; baris: number; mutasi: number }[]>(
      "tanggal",
      ctx.db.raw("sum(baris) as baris, sum(debit - kredit)::bigint as mutasi"),
    );
  const first = (page - 1) * LEDGER_PAGE_SIZE;
  const onPage: { tanggal: PlainDate; saldo: number; skipped: number }[] = [];
  let [counted, saldo] = [0, awal];
  for (const { tanggal, baris, mutasi } of days) {
    if (counted + baris > first && counted < first + LEDGER_PAGE_SIZE)
      onPage.push({ tanggal, saldo, skipped: first - counted });
    counted += baris;
    saldo += mutasi;
  }
  const [start, end] = [onPage[0], onPage.at(-1)];
  if (!start || !end) return [];
  const lines = linesOf(ctx, selection, [start.tanggal, end.tanggal], start.saldo);
  return (await described(ctx, lines.offset(start.skipped).limit(LEDGER_PAGE_SIZE))) as LedgerLine[];
}

export async function getLedger(ctx: Context, input: LedgerInput): Promise<Ledger> {
  const selection = await select(ctx, input);
  const totals = await totalsOf(ctx, selection);
  const current_page = input.page ?? 1;
  return {
    ...selection,
    ...totals,
    current_page,
    data: await pageOfLines(ctx, selection, totals.awal, current_page),
  };
}

/** With no account chosen, the screen and its export are the trial balance. */
export const ledgerExport = defineExport({
  manifest,
  screen: LEDGER_PATH,
  input: LedgerQuery,
  async sheet(ctx, input) {
    if (!namesAccounts(input))
      return sheetOf(ctx, await buildAll(ctx, [neracaSaldo], { ...input, banding: null }));
    const selection = await select(ctx, input);
    const { scope, label, saring } = selection;
    const { awal, debit, kredit, akhir } = await totalsOf(ctx, selection);
    const notes = [
      label,
      formatDays(scope),
      branchNames(scope),
      saring ? SARING[saring] : `Saldo awal ${formatBalance(awal)}`,
    ];
    return {
      columns: toDataColumns({
        tanggal: { label: "Tanggal", kind: "date" },
        nomor: "Nomor",
        akun: "Akun",
        keterangan: "Keterangan",
        debit: { label: "Debit", kind: "rupiah" },
        kredit: { label: "Kredit", kind: "rupiah" },
        saldo: { label: "Saldo (debit − kredit)", kind: "rupiah" },
      }),
      query: described(ctx, linesOf(ctx, selection, [scope.from, scope.to], awal)),
      summary: () => Promise.resolve({ notes, totals: { debit, kredit, saldo: akhir } }),
    };
  },
});
