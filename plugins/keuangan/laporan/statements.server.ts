import { addDays, formatDate } from "@nadi/platform/format";
import { previousDays, type Context } from "@nadi/platform/server";
import { ASET, BEBAN, KELOMPOK, KEWAJIBAN, LABA_RUGI, type Kelompok } from "../akun/kelompok";
import { formatDays, monthsEarlier, yearStart } from "../periode/dates";
import type { Scope } from "../scope.server";
import {
  accountRows,
  cellOf,
  hasAmount,
  heading,
  loadPeriod,
  rowOf,
  section,
  type Figure,
  type Period,
} from "./figures.server";
import type { Statement, StatementRow } from "./statement";
import type { Measure } from "./sums.server";

export type Compared = Scope & { banding?: "tahun" | null; rekonsiliasi?: "saldo" | null };
export type BuildStatement = (ctx: Context, scope: Compared) => Promise<Statement>;

export function comparedScopes(scope: Compared): Scope[] {
  return [scope, { ...scope, ...(scope.banding ? monthsEarlier(scope, 12) : previousDays(scope)) }];
}

export async function loadPeriods(ctx: Context, scopes: Scope[]): Promise<Period[]> {
  const periods: Period[] = [];
  for (const scope of scopes) periods.push(await loadPeriod(ctx, scope));
  return periods;
}

export function compared(title: string, scopes: Scope[], rows: StatementRow[]): Statement {
  return { title, columns: scopes.map(formatDays), isCompared: true, rows };
}

export const labaRugi: BuildStatement = async (ctx, scope) => {
  const scopes = comparedScopes(scope);
  const periods = await loadPeriods(ctx, scopes);
  const part = (kelompok: Kelompok): StatementRow[] =>
    section(periods, KELOMPOK[kelompok], [kelompok], {
      measure: "operasi",
      sign: BEBAN.includes(kelompok) || kelompok === "potongan" ? 1 : -1,
    });
  const result = (label: string, kelompok: Kelompok[]): StatementRow =>
    rowOf(periods, "total", label, { of: { kelompok }, measure: "operasi", sign: -1 });
  const [others, tax] = [[...part("pendapatan_lain"), ...part("beban_lain")], part("pajak_penghasilan")];
  const beforeTax = LABA_RUGI.filter((kelompok) => kelompok !== "pajak_penghasilan");
  return compared("Laba Rugi", scopes, [
    ...part("pendapatan"),
    ...part("potongan"),
    result("Pendapatan bersih", ["pendapatan", "potongan"]),
    ...part("beban_pokok"),
    result("Laba kotor", ["pendapatan", "potongan", "beban_pokok"]),
    ...part("beban_usaha"),
    ...(others.length > 0
      ? [result("Laba usaha", ["pendapatan", "potongan", "beban_pokok", "beban_usaha"]), ...others]
      : []),
    result("Laba sebelum pajak", beforeTax),
    ...(tax.length > 0 ? [...tax, result("Laba bersih", LABA_RUGI)] : []),
  ]);
};

/** Compared with the day before the period. Profit that no closing has carried forward is shown in equity. */
export const neraca: BuildStatement = async (ctx, scope) => {
  const days = [scope.to, scope.banding ? monthsEarlier(scope, 12).to : addDays(scope.from, -1)];
  const periods = await loadPeriods(
    ctx,
    days.map((to) => ({ ...scope, from: yearStart(to), to })),
  );
  const [asset, claim] = [
    { measure: "akhir", sign: 1 },
    { measure: "akhir", sign: -1 },
  ] as const;
  const profit = (label: string, measure: Measure): StatementRow =>
    rowOf(periods, "rincian", label, { of: { kelompok: LABA_RUGI }, measure, sign: -1 });
  const equity: Kelompok[] = ["ekuitas", ...LABA_RUGI];
  const rows = [
    ...section(
      periods,
      "Aset lancar",
      ASET.filter((kelompok) => kelompok !== "aset_tetap"),
      asset,
    ),
    ...section(periods, "Aset tetap", ["aset_tetap"], asset),
    rowOf(periods, "total", "Total aset", { ...asset, of: { kelompok: ASET } }),
    ...section(periods, "Kewajiban", KEWAJIBAN, claim),
    heading("Ekuitas"),
    ...accountRows(periods, ["ekuitas"], claim),
    ...[profit("Laba tahun lalu yang belum ditutup", "awal")].filter(hasAmount),
    profit("Laba tahun berjalan", "operasi"),
    rowOf(periods, "subtotal", "Jumlah ekuitas", { ...claim, of: { kelompok: equity } }),
    rowOf(periods, "total", "Total kewajiban dan ekuitas", {
      ...claim,
      of: { kelompok: [...KEWAJIBAN, ...equity] },
    }),
  ];
  return { title: "Neraca", columns: days.map(formatDate), isCompared: true, rows };
};

/** Every group but `kas` is in exactly one line. */
export const ACTIVITIES: Record<string, Record<string, Kelompok[]>> = {
  operasi: {
    "Penerimaan dari pasien dan penjamin": ["pendapatan", "potongan", "piutang", "uang_muka"],
    "Pembayaran kepada supplier": ["persediaan", "utang_usaha"],
    "Jasa medis dan beban pokok": ["utang_jasa", "beban_pokok"],
    "Gaji dan beban usaha": ["beban_usaha"],
    "Pajak dipungut dan disetor": ["utang_pajak", "pajak_penghasilan"],
    "Penerimaan dan pembayaran lain": ["aset_lancar", "utang_lain", "pendapatan_lain", "beban_lain"],
  },
  investasi: { "Pembelian dan penjualan aset tetap": ["aset_tetap"] },
  pendanaan: { "Pinjaman dan pelunasannya": ["pinjaman"], "Setoran modal dan prive": ["ekuitas"] },
};

/** By the direct method: the other lines of every journal that touched cash or bank. */
export const arusKas: BuildStatement = async (ctx, scope) => {
  const scopes = comparedScopes(scope);
  const periods = await loadPeriods(ctx, scopes);
  const flow = (kelompok: Kelompok[]): Figure => ({ of: { kelompok }, measure: "kas", sign: -1 });
  const cash = (measure: Measure): Figure => ({ of: { kelompok: ["kas"] }, measure, sign: 1 });
  return compared("Arus Kas", scopes, [
    ...Object.entries(ACTIVITIES).flatMap(([activity, lines]) => [
      heading(`Aktivitas ${activity}`),
      ...Object.entries(lines)
        .map(([label, groups]) => rowOf(periods, "rincian", label, flow(groups)))
        .filter(hasAmount),
      rowOf(periods, "subtotal", `Arus kas dari ${activity}`, flow(Object.values(lines).flat())),
    ]),
    rowOf(periods, "total", "Kenaikan (penurunan) kas", cash("kas")),
    rowOf(periods, "rincian", "Kas dan bank di awal periode", cash("awal")),
    ...[rowOf(periods, "rincian", "Saldo awal yang dicatat dalam periode", cash("pembuka"))].filter(
      hasAmount,
    ),
    rowOf(periods, "total", "Kas dan bank di akhir periode", cash("akhir")),
  ]);
};

export const neracaSaldo: BuildStatement = async (ctx, scope) => {
  const period = await loadPeriod(ctx, scope);
  const rows = period.sums
    .map(({ id, kode, nama }): StatementRow => {
      const cell = (measure: Measure, sign: 1 | -1 = 1): ReturnType<typeof cellOf> =>
        cellOf(period, { of: { akunIds: [id] }, measure, sign });
      const sides = [cell("akhir"), cell("akhir", -1)].map((side) => ({
        ...side,
        jumlah: Math.max(side.jumlah, 0),
      }));
      return {
        level: "rincian",
        kode,
        label: nama,
        cells: [cell("awal"), cell("debit"), cell("kredit"), ...sides],
      };
    })
    .filter(hasAmount);
  const columns = [
    "Saldo awal debit (kredit)",
    "Mutasi debit",
    "Mutasi kredit",
    "Saldo debit",
    "Saldo kredit",
  ];
  const totals = columns.map((_, index) => ({
    jumlah: rows.reduce((sum, { cells }) => sum + (cells[index]?.jumlah ?? 0), 0),
  }));
  return {
    title: "Neraca Saldo",
    columns,
    isCompared: false,
    rows: [...rows, { level: "total", label: "Total", cells: totals }],
  };
};
