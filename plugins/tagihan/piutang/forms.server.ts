import { form } from "@nadi/platform/server";
import { writeOffDebt } from "../saldo/saldo.server";
import { receivePayment, reversePayment } from "./payment.server";
import { PaymentForm, UndoForm, WriteOffForm } from "./schema";

const collector = { permission: "tagihan.piutang.write" };

/** The handlers behind `PaymentDialog`, `WriteOffDialog` and `PaymentTable`, for the screen that shows them. */
export const receivableForms = {
  receive: form(
    PaymentForm,
    (ctx, input) => receivePayment(ctx, input).then(() => ({ message: "Pembayaran dicatat." })),
    collector,
  ),
  writeOff: form(
    WriteOffForm,
    (ctx, { id, ...input }) =>
      writeOffDebt(ctx, { tagihanId: id, ...input }).then(() => ({ message: "Piutang dihapus." })),
    collector,
  ),
  undoPayment: form(
    UndoForm,
    (ctx, input) =>
      reversePayment(ctx, input).then(() => ({ message: "Dibatalkan. Piutangnya terbuka lagi." })),
    collector,
  ),
};
