import { screenAction, screenLoader } from "@nadi/platform/server";
import { Page } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { LIST_PATH } from "../paths";
import { Editor } from "./editor";
import { listRecipients, paymentTerm } from "./recipients.server";
import { saveForm } from "./save.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const recipients = await listRecipients(ctx);
  const chosen = recipients.find(({ id }) => id === query.get("kepada"));
  return { recipients, chosen, termin: paymentTerm.get(ctx) };
});

export const action = screenAction({ save: saveForm });

export default function AddInvoice(): ReactElement {
  const start = useLoaderData<typeof loader>();
  return (
    <Page title="Invoice Baru" back={LIST_PATH}>
      <Editor key={start.chosen?.id} {...start} />
    </Page>
  );
}
