import { useLive } from "@nadi/platform/client";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import { tagihanUpdated } from "@nadi/tagihan/contract";
import { listReceivingMetode, pembayaranQuery, receivableForms } from "@nadi/tagihan/contract.server";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { discardDraft } from "./draf/draft.server";
import { DraftPage } from "./draf/draft-page";
import { listRecipients, paymentTerm } from "./draf/recipients.server";
import { saveForm } from "./draf/save.server";
import { LIST_PATH } from "./paths";
import { getInvoice } from "./read.server";
import { VoidForm } from "./schema";
import { InvoiceView } from "./terbit/invoice-view";
import { voidInvoice } from "./terbit/issue.server";

export const loader = screenLoader(async (ctx, { id }) => {
  const invoice = await getInvoice(ctx, id("id"));
  const { status, penagihan_id } = invoice;
  const isEditable = status === "draft" && ctx.can("invoice.write");
  return {
    invoice,
    editor: isEditable ? { recipients: await listRecipients(ctx), termin: paymentTerm.get(ctx) } : null,
    payments: penagihan_id ? await pembayaranQuery(ctx).where({ penagihan_id }).orderBy("id") : [],
    metode: await listReceivingMetode(ctx),
  };
});

const writer = { permission: "invoice.write" };

export const action = screenAction({
  save: saveForm,
  discard: form(
    v.object({}),
    (ctx, _input, { id }) =>
      discardDraft(ctx, id("id")).then(() => ({ message: "Draf dihapus.", redirect: LIST_PATH })),
    writer,
  ),
  void: form(
    VoidForm,
    (ctx, { alasan }, { id }) =>
      voidInvoice(ctx, id("id"), alasan).then(() => ({ message: "Invoice dibatalkan." })),
    writer,
  ),
  receive: receivableForms.receive,
  undoPayment: receivableForms.undoPayment,
});

export default function InvoiceScreen(): ReactElement {
  const { invoice, editor, payments, metode } = useLoaderData<typeof loader>();
  useLive(tagihanUpdated);
  return editor ? (
    <DraftPage key={invoice.id} draft={invoice} {...editor} />
  ) : (
    <InvoiceView {...{ invoice, payments, metode }} />
  );
}
