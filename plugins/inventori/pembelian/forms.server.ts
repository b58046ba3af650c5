import { id } from "@nadi/platform/schema";
import { form } from "@nadi/platform/server";
import * as v from "valibot";
import { payPembelian, paySupplier } from "./bayar.server";
import { BayarForm } from "./schema";

const Payment = v.object({ ...BayarForm.entries, id: id() });
const payer = { permission: "inventori.utang.write" };

/** The handlers behind `PayDialog`, for the screen that shows it. */
export const payableForms = {
  pay: form(
    Payment,
    (ctx, input) => payPembelian(ctx, input.id, input).then(() => ({ message: "Pembayaran dicatat." })),
    payer,
  ),
  refund: form(
    Payment,
    (ctx, input) =>
      payPembelian(ctx, input.id, input, { refund: true }).then(() => ({
        message: "Pengembalian dana dicatat.",
      })),
    payer,
  ),
  paySupplier: form(
    Payment,
    async (ctx, input) => ({
      message: `Pembayaran dicatat pada ${await paySupplier(ctx, input.id, input)} faktur.`,
    }),
    payer,
  ),
};
