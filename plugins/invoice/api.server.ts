import { id, integer, optional } from "@nadi/platform/schema";
import { defineApi, ListQuery, paginate, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { findInvoices, TabFilter } from "./daftar/list.server";
import { createDraft, discardDraft, saveDraft } from "./draf/draft.server";
import { unbilledVisits } from "./draf/unbilled.server";
import { getInvoice } from "./read.server";
import { InvoiceForm, MAX_VISITS, VoidForm, type Invoice } from "./schema";
import { issueInvoice, voidInvoice } from "./terbit/issue.server";

const answer = async (ctx: Context, invoiceId: string): Promise<{ data: Invoice }> => ({
  data: await getInvoice(ctx, invoiceId),
});

export const invoiceApi = [
  defineApi({
    method: "GET",
    path: "invoice",
    summary: "Cari invoice",
    access: "invoice.read",
    input: v.object({ ...ListQuery.entries, status: TabFilter }),
    handle: (ctx, list) =>
      paginate(
        findInvoices(ctx, list.status, list.filter),
        { ...list, descending: list.descending || !list.sortBy },
        { sort: { tanggal: "tanggal", jatuh_tempo: "jatuh_tempo", total: "total" } },
      ),
  }),
  defineApi({
    method: "GET",
    path: "invoice/belum-ditagih",
    summary: "Kunjungan suatu penjamin yang belum ditagih, yang terlama dahulu",
    access: "invoice.read",
    input: v.object({ penjamin_id: id(), badan_usaha_id: optional(id()), invoice_id: optional(id()) }),
    async handle(ctx, scope) {
      const counted = unbilledVisits(ctx, scope).clearSelect().clearOrder().count({ total: "*" });
      return {
        data: await unbilledVisits(ctx, scope).limit(MAX_VISITS),
        ...(await counted.first<{ total: number }>()),
      };
    },
  }),
  defineApi({
    method: "GET",
    path: "invoice/:id",
    summary: "Satu invoice, dengan kunjungan dan barisnya",
    access: "invoice.read",
    handle: (ctx, _input, args) => answer(ctx, args.id("id")),
  }),
  defineApi({
    method: "POST",
    path: "invoice",
    summary: "Buat draf invoice",
    access: "invoice.write",
    status: 201,
    input: InvoiceForm,
    handle: async (ctx, input) => answer(ctx, await createDraft(ctx, input)),
  }),
  defineApi({
    method: "PUT",
    path: "invoice/:id",
    summary: "Ubah draf invoice",
    access: "invoice.write",
    input: v.object({ ...InvoiceForm.entries, version: integer() }),
    async handle(ctx, { version, ...input }, args) {
      await saveDraft(ctx, { id: args.id("id"), version }, input);
      return answer(ctx, args.id("id"));
    },
  }),
  defineApi({
    method: "DELETE",
    path: "invoice/:id",
    summary: "Hapus draf invoice",
    access: "invoice.write",
    handle: (ctx, _input, args) =>
      discardDraft(ctx, args.id("id")).then(() => ({ data: { id: args.id("id") } })),
  }),
  defineApi({
    method: "POST",
    path: "invoice/:id/terbitkan",
    summary: "Terbitkan invoice",
    access: "invoice.write",
    handle: (ctx, _input, args) => issueInvoice(ctx, args.id("id")).then(() => answer(ctx, args.id("id"))),
  }),
  defineApi({
    method: "POST",
    path: "invoice/:id/batal",
    summary: "Batalkan invoice yang belum dibayar",
    access: "invoice.write",
    input: VoidForm,
    handle: (ctx, { alasan }, args) =>
      voidInvoice(ctx, args.id("id"), alasan).then(() => answer(ctx, args.id("id"))),
  }),
];
