import { formatDate, formatRupiah } from "@nadi/platform/format";
import { defineApi, definePaletteSource, MasterQuery } from "@nadi/platform/server";
import { akunList } from "./akun/akun.server";
import { recordBiaya } from "./biaya/biaya.server";
import { kategoriList } from "./biaya/kategori.server";
import { BiayaInput } from "./biaya/schema";
import { describeJurnal } from "./jurnal/detail.server";
import { JurnalQuery, listJurnal } from "./jurnal/list.server";
import { getJurnal } from "./jurnal/read.server";
import { JurnalForm, ReversalForm, type Jurnal } from "./jurnal/schema";
import { reverseJurnal, writeJurnal } from "./jurnal/write.server";
import { recordKas, transferFunds } from "./kas/kas.server";
import { KasInput, TransferForm } from "./kas/schema";
import { getLedger, LedgerQuery } from "./laporan/ledger.server";
import { jurnalPath } from "./paths";
import { listPemetaan } from "./pemetaan/pemetaan.server";

const read = { method: "GET", access: "keuangan.read" } as const;
const write = { method: "POST", access: "keuangan.write", status: 201 } as const;

export const bookApi = [
  defineApi({
    ...read,
    path: "keuangan/akun",
    summary: "Bagan akun",
    input: MasterQuery,
    handle: (ctx, query) => akunList.list(ctx, query),
  }),
  defineApi({
    ...read,
    path: "keuangan/pemetaan",
    summary: "Pemetaan akun",
    handle: async (ctx) => ({ data: await listPemetaan(ctx) }),
  }),
  defineApi({
    ...read,
    path: "keuangan/kategori-biaya",
    summary: "Kategori biaya",
    input: MasterQuery,
    handle: (ctx, query) => kategoriList.list(ctx, query),
  }),
  defineApi({
    ...read,
    path: "keuangan/jurnal",
    summary: "Daftar jurnal beserta barisnya",
    input: JurnalQuery,
    async handle(ctx, query) {
      const { data, total, current_page } = await listJurnal(ctx, query);
      return { data, total, current_page };
    },
  }),
  defineApi({
    ...read,
    path: "keuangan/jurnal/:id",
    summary: "Satu jurnal dan dokumen sumbernya",
    handle: async (ctx, _, { id }) => ({
      data: await describeJurnal(ctx, await getJurnal(ctx, { id: id("id") })),
    }),
  }),
  defineApi({
    ...read,
    path: "keuangan/buku-besar",
    summary: "Buku besar",
    input: LedgerQuery,
    async handle(ctx, query) {
      const { data, total, current_page, awal, debit, kredit, akhir } = await getLedger(ctx, query);
      return { data, total, current_page, totals: { awal, debit, kredit, akhir } };
    },
  }),
  defineApi({
    ...write,
    path: "keuangan/jurnal",
    summary: "Catat jurnal",
    input: JurnalForm,
    handle: async (ctx, input) => ({ data: await writeJurnal(ctx, input) }),
  }),
  defineApi({
    ...write,
    path: "keuangan/jurnal/:id/balik",
    summary: "Balik jurnal",
    input: ReversalForm,
    handle: async (ctx, input, { id }) => ({ data: await reverseJurnal(ctx, id("id"), input) }),
  }),
  defineApi({
    ...write,
    path: "keuangan/kas-masuk",
    summary: "Catat kas masuk",
    input: KasInput,
    handle: async (ctx, input) => ({ data: await recordKas(ctx, "kas_masuk", input) }),
  }),
  defineApi({
    ...write,
    path: "keuangan/kas-keluar",
    summary: "Catat kas keluar",
    input: KasInput,
    handle: async (ctx, input) => ({ data: await recordKas(ctx, "kas_keluar", input) }),
  }),
  defineApi({
    ...write,
    path: "keuangan/pindah-dana",
    summary: "Pindah dana",
    input: TransferForm,
    handle: async (ctx, input) => ({ data: await transferFunds(ctx, input) }),
  }),
  defineApi({
    ...write,
    access: "keuangan.biaya",
    path: "keuangan/biaya",
    summary: "Catat biaya",
    input: BiayaInput,
    handle: async (ctx, input) => ({ data: await recordBiaya(ctx, input) }),
  }),
  definePaletteSource({
    label: "Jurnal",
    permission: "keuangan.read",
    async search(ctx, filter) {
      const found = await ctx
        .db("jurnal")
        .where({ nomor: filter.trim().toUpperCase() })
        .whereIn(
          "cabang_id",
          ctx.branches.map(({ id }) => id),
        )
        .select<Jurnal[]>("nomor", "tanggal", "keterangan", "total");
      return found.map(({ nomor, tanggal, keterangan, total }) => ({
        title: `${nomor} ${keterangan}`,
        detail: `${formatDate(tanggal)} · ${formatRupiah(total)}`,
        href: jurnalPath(nomor),
      }));
    },
  }),
];
