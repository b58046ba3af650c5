import { randomUUID } from "node:crypto";
import { recordFinancialEvent } from "@nadi/master/contract.server";
import { instantInZone, type PlainDate } from "@nadi/platform/format";
import { sql, type Context } from "@nadi/platform/server";
import type { TestKlinik } from "@nadi/platform/testing";
import { writeJurnal, type Saved } from "./jurnal/write.server";
import type { Statement } from "./laporan/statement";
import { loadBagan } from "./pemetaan/resolve.server";

/** Amounts by account code or by `pos`. A credit is negative. */
type Amounts = Record<string, number>;

export const noon = (day: PlainDate): Date => instantInZone(day, "12:00", "WIB");

/** The ids of the clinic's accounts, by code. */
export async function accountsOf(klinik: TestKlinik): Promise<Record<string, string>> {
  const { akun } = await klinik.as("admin", loadBagan);
  return Object.fromEntries(akun.map(({ kode, id }) => [kode, id]));
}

export function recordEvent(
  ctx: Context,
  amounts: Amounts,
  more: { tanggal?: PlainDate; ref?: string } = {},
): Promise<void> {
  const { ref, ...when } = more;
  const baris = Object.entries(amounts).map(([pos, debit]) => ({ pos, debit, ref }));
  return recordFinancialEvent(ctx, {
    jenis: "uji",
    sumber: { jenis: "uji", id: randomUUID() },
    keterangan: "Uji",
    baris,
    ...when,
  });
}

/** A financial event of that day, or of the clinic's present. */
export function anEvent(
  klinik: TestKlinik,
  amounts: Amounts,
  day?: PlainDate,
  cabangId?: string,
): Promise<void> {
  return klinik.as("admin", (ctx) => recordEvent(ctx, amounts), {
    at: day ? noon(day) : undefined,
    cabangId,
  });
}

export async function aJurnal(klinik: TestKlinik, amounts: Amounts, tanggal?: PlainDate): Promise<Saved> {
  const akun = await accountsOf(klinik);
  const baris = Object.entries(amounts).map(([kode, amount]) => ({
    akun_id: akun[kode] ?? null,
    debit: Math.max(amount, 0),
    kredit: Math.max(-amount, 0),
    catatan: null,
  }));
  return klinik.as("keuangan", (ctx) =>
    writeJurnal(ctx, {
      jenis: "umum",
      tanggal: tanggal ?? ctx.today(),
      keterangan: "Uji",
      referensi: null,
      baris,
    }),
  );
}

/** Debit less credit of each account that is not nil, summed from the journal lines themselves. */
export async function balancesOf(klinik: TestKlinik, sampai = "9999-12-31"): Promise<Amounts> {
  const rows = await klinik.as("admin", (ctx) =>
    sql<{ kode: string; saldo: number }>(
      ctx.db,
      `select kode, sum(debit - kredit)::bigint as saldo from jurnal_baris join akun on akun.id = akun_id
        where tanggal <= ? group by kode having sum(debit - kredit) <> 0`,
      [sampai],
    ),
  );
  return Object.fromEntries(rows.map(({ kode, saldo }) => [kode, saldo]));
}

/** A statement through the API, such as `neraca?tgl_akhir=2025-03-31`. */
export async function statementOf(klinik: TestKlinik, call: string): Promise<Statement> {
  const { status, body } = await klinik.api("keuangan", `GET keuangan/laporan/${call}`);
  if (status !== 200) throw new Error(JSON.stringify(body));
  return (body as { data: Statement }).data;
}

/** One column of a statement, by each row's code or label. */
export async function figuresOf(klinik: TestKlinik, call: string, column = 0): Promise<Amounts> {
  const { rows } = await statementOf(klinik, call);
  return Object.fromEntries(
    rows.flatMap(({ kode, label, cells }) => (cells[column] ? [[kode ?? label, cells[column].jumlah]] : [])),
  );
}
