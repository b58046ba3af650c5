import { choice, optional } from "@nadi/platform/schema";
import {
  defineApi,
  defineExport,
  readQuery,
  screenLoader,
  toDataColumns,
  type Context,
  type Contribution,
} from "@nadi/platform/server";
import * as v from "valibot";
import { loadAlerts, type BookAlerts } from "../dashboard/alerts.server";
import manifest from "../manifest";
import { ARUS_KAS_PATH, LABA_RUGI_PATH, LAIN_PATH, NERACA_PATH, PAKET_PATH } from "../paths";
import { formatDays } from "../periode/dates";
import { branchNames, scopeOf, ScopeQuery, type NamedScope } from "../scope.server";
import { rekonsiliasi, rekonsiliasiPeriode } from "./rekonsiliasi.server";
import { BANDING, REKONSILIASI, type Statement } from "./statement";
import { arusKas, labaRugi, neraca, neracaSaldo, type BuildStatement } from "./statements.server";
import { biayaPerKategori, ringkasanPpn } from "./summaries.server";

export const StatementQuery = v.object({
  ...ScopeQuery.entries,
  banding: optional(choice(BANDING)),
  rekonsiliasi: optional(choice(REKONSILIASI)),
});

export interface Statements {
  scope: NamedScope;
  statements: Statement[];
}

export async function buildAll(
  ctx: Context,
  builders: BuildStatement[],
  input: Partial<v.InferOutput<typeof StatementQuery>>,
): Promise<Statements> {
  const scope = await scopeOf(ctx, input);
  const statements: Statement[] = [];
  for (const build of builders)
    statements.push(await build(ctx, { ...scope, banding: input.banding, rekonsiliasi: input.rekonsiliasi }));
  return { scope, statements };
}

/** Several statements share one sheet: each starts with its title, and its figures go under their own headers. */
export function sheetOf(
  ctx: Context,
  { scope, statements }: Statements,
): ReturnType<Parameters<typeof defineExport>[0]["sheet"]> {
  const headers = [...new Set(statements.flatMap(({ columns }) => columns))];
  const rows = statements.flatMap(({ title, columns, rows: own }) => [
    ...(statements.length > 1 ? [{ label: title.toUpperCase() }] : []),
    ...own.map(({ kode, label, level, cells }) => ({
      kode,
      label: level === "total" ? label.toUpperCase() : label,
      ...Object.fromEntries(
        cells.map(({ jumlah }, index) => [`c${headers.indexOf(columns[index] ?? "")}`, jumlah]),
      ),
    })),
  ]);
  const amounts = Object.fromEntries(
    headers.map((label, index) => [`c${index}`, { label, kind: "rupiah" as const }]),
  );
  const types = ["kode text", "label text", ...Object.keys(amounts).map((name) => `${name} bigint`)].join();
  return {
    columns: toDataColumns({ kode: "Kode", label: "Uraian", ...amounts }),
    query: ctx.db
      .from(
        ctx.db.raw(`rows from (jsonb_to_recordset(?) as (${types})) with ordinality`, [JSON.stringify(rows)]),
      )
      .orderBy("ordinality"),
    summary: () =>
      Promise.resolve({
        notes: [
          statements[0]?.title === "Neraca" ? `Per ${statements[0].columns[0]}` : formatDays(scope),
          branchNames(scope),
        ],
      }),
  };
}

export type StatementData = Statements & { alerts: BookAlerts };

function statementScreen(
  screen: string,
  builders: BuildStatement[],
): { loader: ReturnType<typeof screenLoader<StatementData>>; exports: Contribution[] } {
  return {
    loader: screenLoader(async (ctx, { query }) => ({
      ...(await buildAll(ctx, builders, readQuery(StatementQuery, query))),
      alerts: await loadAlerts(ctx),
    })),
    exports: defineExport({
      manifest,
      screen,
      input: StatementQuery,
      sheet: async (ctx, input) => sheetOf(ctx, await buildAll(ctx, builders, input)),
    }),
  };
}

export const PACK = [labaRugi, neraca, arusKas, neracaSaldo];

export const labaRugiScreen = statementScreen(LABA_RUGI_PATH, [labaRugi]);
export const neracaScreen = statementScreen(NERACA_PATH, [neraca]);
export const arusKasScreen = statementScreen(ARUS_KAS_PATH, [arusKas]);
export const paketScreen = statementScreen(PAKET_PATH, PACK);
export const lainScreen = statementScreen(LAIN_PATH, [ringkasanPpn, biayaPerKategori, rekonsiliasiPeriode]);

const CALLS: Record<string, [string, BuildStatement]> = {
  "laba-rugi": ["Laporan laba rugi", labaRugi],
  neraca: ["Neraca", neraca],
  "arus-kas": ["Laporan arus kas", arusKas],
  "neraca-saldo": ["Neraca saldo", neracaSaldo],
  ppn: ["Ringkasan PPN", ringkasanPpn],
  rekonsiliasi: ["Rincian dibandingkan dengan akun kontrolnya", rekonsiliasi],
  biaya: ["Biaya per kategori", biayaPerKategori],
};

export const statementContributions = [
  ...[labaRugiScreen, neracaScreen, arusKasScreen, paketScreen, lainScreen].flatMap(
    (screen) => screen.exports,
  ),
  ...Object.entries(CALLS).map(([name, [summary, build]]) =>
    defineApi({
      method: "GET",
      path: `keuangan/laporan/${name}`,
      summary,
      access: "keuangan.read",
      input: StatementQuery,
      handle: async (ctx, input) => ({ data: (await buildAll(ctx, [build], input)).statements[0] }),
    }),
  ),
];
