import { formatRupiah } from "@nadi/platform/format";
import { Button, FormDialog, RupiahField, Segmented, TextField } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { BayarForm, CARA_BAYAR } from "./schema";

interface PayDialogProps {
  /** One invoice, or all of a supplier's. */
  of: "pembelian" | "supplier";
  id: string;
  /** Said where the screen shows more than one. */
  name?: string;
  /** Below zero when the supplier owes the clinic. */
  sisa: number;
}

/** Its screen's action needs `payableForms`. */
export function PayDialog({ of, id, name, sisa }: PayDialogProps): ReactElement {
  const title = sisa > 0 ? "Bayar" : "Terima pengembalian dana";
  const order = of === "supplier" ? ": faktur yang paling awal jatuh tempo dilunasi dahulu" : "";
  return (
    <FormDialog
      title={title}
      description={`${name ? `${name}. ` : ""}Sisa ${formatRupiah(Math.abs(sisa))}. Boleh sebagian${order}.`}
      trigger={
        <Button size="sm" variant={name ? "secondary" : "primary"}>
          {title}
        </Button>
      }
      size="sm"
      intent={of === "supplier" ? "paySupplier" : sisa > 0 ? "pay" : "refund"}
      schema={BayarForm}
      values={{ id }}
      defaultValue={{ jumlah: Math.abs(sisa), cara: "bank" }}
    >
      <RupiahField name="jumlah" label="Jumlah" required autoFocus />
      <Segmented name="cara" label="Cara" options={CARA_BAYAR} />
      <TextField name="catatan" label="No. bukti atau catatan" />
    </FormDialog>
  );
}
