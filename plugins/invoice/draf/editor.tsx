import { formatRupiah, type Decimal } from "@nadi/platform/format";
import {
  ActionForm,
  Card,
  FieldError,
  FormActions,
  Grid,
  Notice,
  NumberField,
  SubmitButton,
  Text,
  TextArea,
  useLines,
} from "@nadi/platform/ui";
import { readAdjustment, sumOf } from "@nadi/tagihan/contract";
import { useState, type ReactElement } from "react";
import { InvoiceForm, priceBaris, type Invoice } from "../schema";
import { FreeLines, type FreeLine } from "./free-lines";
import { HeaderFields } from "./header-fields";
import type { Recipient } from "./recipients.server";
import { useVisits, type Visits } from "./use-visits";
import { VisitPicker } from "./visit-picker";

interface EditorProps {
  recipients: Recipient[];
  chosen?: Recipient;
  termin: number;
  /** What is being edited, or else copied. */
  draft?: Invoice;
  /** The draft is being discarded, so unsaved typing is no reason to stay. */
  isLeaving?: boolean;
}

/** How many of a draft's visits are no longer owed as they were saved. */
function countChanged(draft: Invoice | undefined, { rows, loading, error }: Visits): number {
  if (draft?.status !== "draft" || loading || error) return 0;
  const owed = new Map(rows.map(({ id, jumlah }) => [id, jumlah]));
  return draft.kunjungan.filter(({ id, jumlah }) => owed.get(id) !== jumlah).length;
}

export function Editor({ recipients, chosen, termin, draft, isLeaving }: EditorProps): ReactElement {
  const [recipient, setRecipient] = useState(chosen);
  const visits = useVisits(recipient, draft);
  const lines = useLines<FreeLine>("baris", draft?.baris);
  const [diskon, setDiskon] = useState<Decimal | null>(draft?.diskon ?? null);
  const [ppn, setPpn] = useState<Decimal | null>(draft?.ppn ?? null);
  const hasLines = lines.rows.length > 0;
  const priced = priceBaris(lines.values, hasLines ? { diskon, ppn } : {});
  const total = sumOf(visits.chosen, ({ jumlah }) => jumlah) + priced.total;
  const changed = recipient?.id === chosen?.id ? countChanged(draft, visits) : 0;
  // Saving without the list would drop the draft's visits.
  const isWaiting = visits.loading || visits.error;
  return (
    <ActionForm
      intent="save"
      label="Invoice"
      schema={InvoiceForm}
      version={draft?.version}
      values={{
        penjamin_id: recipient?.penjamin_id,
        badan_usaha_id: recipient?.badan_usaha_id,
        kunjungan: visits.chosen.map(({ id }) => id),
        total: Math.max(total, 0),
      }}
      onFailure={({ status, errors }) => (status === 409 || errors?.kunjungan) && visits.reload()}
      warnUnsaved={!isLeaving}
    >
      {changed > 0 && (
        <Notice tone="warning" title={`${changed} kunjungan berubah sejak draf ini disimpan`}>
          Daftar di bawah memuat jumlahnya yang sekarang. Simpan lagi untuk memakainya.
        </Notice>
      )}
      <HeaderFields {...{ recipients, recipient, termin, draft }} onRecipient={setRecipient} />
      {recipient?.penjamin_id ? (
        <VisitPicker key={recipient.id} visits={visits} />
      ) : (
        <FieldError name="kunjungan" />
      )}
      <FreeLines lines={lines} />
      <Card>
        <Grid columns={4}>
          <TextArea
            name="catatan"
            label="Catatan pada invoice"
            rows={2}
            defaultValue={draft?.catatan ?? ""}
            span={hasLines ? 2 : "full"}
          />
          {hasLines && (
            <>
              <NumberField
                name="diskon"
                label="Diskon baris bebas"
                value={diskon}
                onChange={setDiskon}
                hint={diskon ? readAdjustment(priced.diskon) : "Sampai 100 dibaca persen"}
              />
              <NumberField
                name="ppn"
                label="PPN baris bebas"
                value={ppn}
                onChange={setPpn}
                hint={ppn ? readAdjustment(priced.ppn) : "Layanan medis tidak dikenai PPN"}
              />
            </>
          )}
        </Grid>
      </Card>
      <FormActions
        start={
          <Text strong numeric size="lg">
            Total {formatRupiah(total)}
          </Text>
        }
      >
        <SubmitButton variant="secondary" disabled={isWaiting}>
          Simpan draf
        </SubmitButton>
        <SubmitButton name="terbitkan" value="1" shortcut="Ctrl+Enter" disabled={isWaiting}>
          Terbitkan
        </SubmitButton>
      </FormActions>
    </ActionForm>
  );
}
