import { choice, optional, text } from "@nadi/platform/schema";
import {
  defineExport,
  definePaletteSource,
  rupiahColumn,
  toDataColumns,
  whereContains,
  type Context,
} from "@nadi/platform/server";
import { formatRupiah } from "@nadi/platform/format";
import type { Knex } from "knex";
import * as v from "valibot";
import manifest from "../manifest";
import { invoicePath, LIST_PATH } from "../paths";
import { invoiceQuery } from "../read.server";
import type { InvoiceRow } from "../schema";

export const SEARCHED = ["nomor", "kepada", "referensi"];

export const TABS = {
  semua: { label: "Semua", where: undefined },
  draf: { label: "Draf", where: "status = 'draft'" },
  terbuka: { label: "Belum lunas", where: "sisa > 0", order: "jatuh_tempo" },
  lewat: { label: "Lewat tempo", where: "sisa > 0 and jatuh_tempo < :today", order: "jatuh_tempo" },
  lunas: { label: "Lunas", where: "status = 'issued' and sisa = 0" },
  batal: { label: "Batal", where: "status = 'void'" },
};

export const TabFilter = optional(choice(Object.keys(TABS) as (keyof typeof TABS)[]));

export function findInvoices(
  ctx: Context,
  tab: keyof typeof TABS | null,
  words: string | null,
): Knex.QueryBuilder<object, InvoiceRow[]> {
  const rows = invoiceQuery(ctx).whereRaw(TABS[tab ?? "semua"].where ?? "true", { today: ctx.today() });
  if (words) whereContains(rows, SEARCHED, words);
  return rows;
}

export const invoiceExport = defineExport({
  manifest,
  screen: LIST_PATH,
  input: v.object({ status: TabFilter, q: optional(text()) }),
  sheet: (ctx, { status, q }) => ({
    columns: toDataColumns({
      nomor: "Nomor",
      tanggal: { label: "Tanggal", kind: "date" },
      kepada: "Kepada",
      referensi: "No. kontrak atau pesanan",
      jatuh_tempo: { label: "Jatuh tempo", kind: "date" },
      status: { label: "Status", labels: { draft: "Draf", issued: "Terbit", void: "Batal" } },
      total: rupiahColumn("Total"),
      dibayar: rupiahColumn("Dibayar"),
      selisih: rupiahColumn("Potongan"),
      sisa: rupiahColumn("Sisa"),
    }),
    query: findInvoices(ctx, status, q).orderBy("id"),
  }),
});

export const invoicePalette = definePaletteSource({
  label: "Invoice",
  permission: "invoice.read",
  search: async (ctx, words) =>
    (await findInvoices(ctx, null, words).orderBy("id", "desc").limit(5)).map(
      ({ id, nomor, kepada, total }) => ({
        title: nomor ?? "Draf invoice",
        detail: `${kepada} · ${formatRupiah(total)}`,
        href: invoicePath(id),
      }),
    ),
});
