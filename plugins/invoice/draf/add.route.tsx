import { addDays, daysBetween } from "@nadi/platform/format";
import { id, optional } from "@nadi/platform/schema";
import { readQuery, screenAction, screenLoader, type Context } from "@nadi/platform/server";
import { Page } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { LIST_PATH } from "../paths";
import { getInvoice } from "../read.server";
import type { Invoice } from "../schema";
import { Editor } from "./editor";
import { listRecipients, paymentTerm } from "./recipients.server";
import { saveForm } from "./save.server";

const Start = v.object({ kepada: optional(id()), salin: optional(id()) });

/** The same invoice with today's date and the same term. */
async function copyOf(ctx: Context, invoiceId: string): Promise<Invoice> {
  const invoice = await getInvoice(ctx, invoiceId);
  const term = daysBetween(invoice.tanggal, invoice.jatuh_tempo);
  return { ...invoice, tanggal: ctx.today(), jatuh_tempo: addDays(ctx.today(), term) };
}

export const loader = screenLoader(async (ctx, { query }) => {
  const { kepada, salin } = readQuery(Start, query);
  const draft = salin ? await copyOf(ctx, salin) : undefined;
  const recipients = await listRecipients(ctx);
  const wanted = draft ? (draft.badan_usaha_id ?? draft.penjamin_id) : kepada;
  return {
    recipients,
    chosen: recipients.find((each) => each.id === wanted),
    termin: paymentTerm.get(ctx),
    draft,
  };
});

export const action = screenAction({ save: saveForm });

export default function AddInvoice(): ReactElement {
  const start = useLoaderData<typeof loader>();
  return (
    <Page title="Invoice Baru" back={LIST_PATH}>
      <Editor key={start.draft?.id ?? start.chosen?.id} {...start} />
    </Page>
  );
}
