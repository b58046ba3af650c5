import {
  defineApi,
  ListQuery,
  orNotFound,
  paginate,
  whereContains,
  type Context,
} from "@nadi/platform/server";
import * as v from "valibot";
import { receivePayment, reversePayment } from "./payment.server";
import { pembayaranQuery } from "./read.server";
import { PaymentForm, UndoForm, type Pembayaran } from "./schema";

const answer = async (ctx: Context, id: string): Promise<{ data: Pembayaran }> => ({
  data: await orNotFound(pembayaranQuery(ctx).where({ id })),
});

export const piutangApi = [
  defineApi({
    method: "GET",
    path: "piutang/pembayaran",
    summary: "Pembayaran dan penghapusan piutang",
    access: "tagihan.piutang.read",
    input: ListQuery,
    handle(ctx, list) {
      const rows = pembayaranQuery(ctx);
      if (list.filter) whereContains(rows, ["nomor", "debitur", "dokumen"], list.filter);
      return paginate(
        rows,
        { ...list, descending: list.descending || !list.sortBy },
        { sort: { tanggal: "tanggal" } },
      );
    },
  }),
  defineApi({
    method: "POST",
    path: "piutang/pembayaran",
    summary: "Terima pembayaran penjamin, seluruhnya atau sebagian",
    access: "tagihan.piutang.write",
    status: 201,
    input: PaymentForm,
    handle: async (ctx, input) => answer(ctx, await receivePayment(ctx, input)),
  }),
  defineApi({
    method: "POST",
    path: "piutang/pembayaran/:id/batal",
    summary: "Batalkan pembayaran piutang",
    access: "tagihan.piutang.write",
    input: v.pick(UndoForm, ["alasan"]),
    async handle(ctx, { alasan }, { id }) {
      await reversePayment(ctx, { id: id("id"), alasan });
      return answer(ctx, id("id"));
    },
  }),
];
