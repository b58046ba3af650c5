import { Button, ConfirmDialog, Page, PrintButton, useAction } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { LIST_PATH, printPath } from "../paths";
import type { Invoice } from "../schema";
import { InvoiceBadge } from "../status";
import { Editor } from "./editor";
import type { Recipient } from "./recipients.server";

interface DraftPageProps {
  draft: Invoice;
  recipients: Recipient[];
  termin: number;
}

export function DraftPage({ draft, recipients, termin }: DraftPageProps): ReactElement {
  const discard = useAction("discard", { toastFailure: true });
  const chosen = recipients.find(({ id }) => id === (draft.badan_usaha_id ?? draft.penjamin_id));
  return (
    <Page
      title="Draf Invoice"
      back={LIST_PATH}
      badge={<InvoiceBadge invoice={draft} />}
      actions={
        <>
          <ConfirmDialog
            title="Hapus draf"
            description={`Draf untuk ${draft.kepada} dihapus. Kunjungannya dapat ditagih lagi.`}
            trigger={<Button variant="ghost">Hapus draf</Button>}
            confirmLabel="Hapus draf"
            danger
            onConfirm={() => void discard.submit({})}
          />
          <PrintButton url={printPath(draft.id)}>Cetak draf</PrintButton>
        </>
      }
    >
      <Editor {...{ recipients, termin, chosen, draft }} isLeaving={discard.busy} />
    </Page>
  );
}
