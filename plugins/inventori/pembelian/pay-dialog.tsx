import { formatRupiah } from "@nadi/platform/format";
import {
  Button,
  DateField,
  FormDialog,
  RupiahField,
  Segmented,
  SelectField,
  TextField,
  useApi,
  useToday,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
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

function PaymentMeans(): ReactElement {
  const [cara, setCara] = useState("bank");
  const rekening = useApi<{ data: { id: string; nama: string }[] }>("/api/rekening-bayar").data?.data ?? [];
  return (
    <>
      <Segmented name="cara" label="Cara" options={CARA_BAYAR} value={cara} onChange={setCara} />
      {cara === "bank" && rekening.length > 0 && (
        <SelectField
          name="metode_bayar_id"
          label="Rekening"
          placeholder={false}
          options={rekening.map(({ id, nama }) => ({ value: id, label: nama }))}
        />
      )}
    </>
  );
}

/** Its screen's action needs `payableForms`. */
export function PayDialog({ of, id, name, sisa }: PayDialogProps): ReactElement {
  const today = useToday();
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
      defaultValue={{ jumlah: Math.abs(sisa), tanggal: today }}
    >
      <RupiahField name="jumlah" label="Jumlah" required autoFocus />
      <DateField name="tanggal" label="Tanggal" max={today} />
      <PaymentMeans />
      <TextField name="catatan" label="No. bukti atau catatan" />
    </FormDialog>
  );
}
