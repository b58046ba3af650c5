import { id, optional } from "@nadi/platform/schema";
import { defineApi, ListQuery, paginate, whereContains } from "@nadi/platform/server";
import * as v from "valibot";
import { listRekening, payPembelian, paySupplier } from "./bayar.server";
import { getPembelian, listPembayaran, listPembelianLines, pembelianQuery } from "./list.server";
import { recordPembelian } from "./pembelian.server";
import { BayarForm, PembelianForm } from "./schema";

export const pembelianApi = [
  defineApi({
    method: "GET",
    path: "pembelian",
    summary: "Cari pembelian menurut supplier, faktur, produk atau batch",
    access: "inventori.pembelian.read",
    input: ListQuery,
    handle(ctx, list) {
      const rows = pembelianQuery(ctx).where("p.status", "received");
      if (list.filter) {
        const lines = ctx
          .db("pembelian_item as line")
          .join("produk_jual as item", "item.id", "varian_id")
          .whereRaw("pembelian_id = p.id");
        whereContains(lines, ["p.nomor", "no_faktur", "supplier.nama", "item.nama", "batch"], list.filter);
        rows.whereExists(lines);
      }
      return paginate(
        rows,
        { ...list, descending: list.descending || !list.sortBy },
        { sort: { tanggal: "p.tanggal" }, tieBreaker: "p.id" },
      );
    },
  }),
  defineApi({
    method: "GET",
    path: "pembelian/:id",
    summary: "Satu pembelian, dengan barang dan pembayarannya",
    access: "inventori.pembelian.read",
    handle: async (ctx, _input, args) => ({
      data: {
        ...(await getPembelian(ctx, args.id("id"))),
        lines: await listPembelianLines(ctx, args.id("id")),
        pembayaran: await listPembayaran(ctx, args.id("id")),
      },
    }),
  }),
  defineApi({
    method: "POST",
    path: "pembelian",
    summary: "Catat pembelian, atau penerimaan sebuah pesanan",
    access: "inventori.pembelian.write",
    status: 201,
    input: v.object({ ...PembelianForm.entries, pesanan_id: optional(id()) }),
    handle: async (ctx, { pesanan_id, ...input }) => ({
      data: await getPembelian(ctx, (await recordPembelian(ctx, input, pesanan_id)).id),
    }),
  }),
  defineApi({
    method: "GET",
    path: "rekening-bayar",
    summary: "Rekening yang dapat dipakai membayar supplier",
    access: "inventori.utang.write",
    handle: async (ctx) => ({ data: await listRekening(ctx) }),
  }),
  defineApi({
    method: "POST",
    path: "pembelian/:id/bayar",
    summary: "Bayar satu faktur, seluruhnya atau sebagian",
    access: "inventori.utang.write",
    input: BayarForm,
    async handle(ctx, input, args) {
      await payPembelian(ctx, args.id("id"), input);
      return { data: await getPembelian(ctx, args.id("id")) };
    },
  }),
  defineApi({
    method: "POST",
    path: "supplier/:id/bayar",
    summary: "Bayar supplier, mulai dari faktur yang paling awal jatuh tempo",
    access: "inventori.utang.write",
    input: BayarForm,
    handle: async (ctx, input, args) => ({ data: { faktur: await paySupplier(ctx, args.id("id"), input) } }),
  }),
];
