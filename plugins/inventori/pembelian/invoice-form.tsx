import { addDays, formatRupiah, type Decimal, type PlainDate } from "@nadi/platform/format";
import {
  ActionForm,
  Card,
  DateField,
  ExpiryField,
  FormActions,
  Grid,
  LinesTable,
  NumberField,
  SubmitButton,
  Text,
  TextField,
  useLines,
  useToday,
  type Column,
  type Line,
} from "@nadi/platform/ui";
import { readAdjustment } from "@nadi/tagihan/contract";
import { useState, type ReactElement } from "react";
import { NamePicker } from "../daftar/name-picker";
import type { Named } from "../daftar/schema";
import { StepOnEnter } from "../dokumen/step-on-enter";
import { totalsOf } from "./amounts";
import { figureColumn, PACK_COLUMNS, PackPicker, TOTAL_COLUMN, type PackLine } from "./pack-columns";
import type { Supplier } from "./purchasable.server";
import { PembelianForm } from "./schema";
import { SupplierField } from "./supplier-field";

const COLUMNS: Column<Line<PackLine>>[] = [
  ...PACK_COLUMNS,
  figureColumn("diskon_persen", "Disk. %", 68),
  figureColumn("diskon2_persen", "Disk. 2 %", 68),
  figureColumn("bonus", "Bonus", 64),
  {
    header: "Batch",
    width: 108,
    cell: ({ field, value }) => (
      <TextField name={field("batch")} label={`Batch ${value.produk.nama}`} hideLabel />
    ),
  },
  {
    header: "Kedaluwarsa",
    width: 160,
    cell: ({ field, value }) => (
      <ExpiryField name={field("kedaluwarsa")} label={`Kedaluwarsa ${value.produk.nama}`} hideLabel />
    ),
  },
  TOTAL_COLUMN,
];

interface Props {
  suppliers: Supplier[];
  stores: Named[];
  /** The supplier and the lines that an order still waits for. */
  order?: { supplier: string; lines: PackLine[] };
}

export function InvoiceForm({ suppliers, stores, order }: Props): ReactElement {
  const today = useToday();
  const lines = useLines<PackLine>("lines", order?.lines);
  const [supplier, setSupplier] = useState(order?.supplier ?? "");
  const [tanggal, setTanggal] = useState<PlainDate | null>(today);
  /** Until it is typed, the due date follows the supplier's terms. */
  const [typedDue, setTypedDue] = useState<PlainDate | null>();
  const [typedDiskon, setTypedDiskon] = useState<Decimal | null>(null);
  const [ppnPersen, setPpnPersen] = useState<Decimal | null>(null);
  const termin =
    suppliers.find(({ nama }) => nama.toLowerCase() === supplier.trim().toLowerCase())?.termin_hari ?? null;
  const dueByTerms = termin !== null && tanggal ? addDays(tanggal, termin) : null;
  const { subtotal, diskon, ppn, total } = totalsOf(lines.values, typedDiskon, ppnPersen);
  return (
    <StepOnEnter>
      <ActionForm intent="save" label="Faktur pembelian" schema={PembelianForm} warnUnsaved>
        <Card>
          <Grid columns={4}>
            <SupplierField
              suppliers={suppliers}
              value={supplier}
              onChange={setSupplier}
              autoFocus={!order}
              {...(order && { readOnly: true, hint: "Sesuai pesanan" })}
            />
            <TextField name="no_faktur" label="No. faktur" required autoFocus={Boolean(order)} />
            <DateField
              name="tanggal"
              label="Tanggal faktur"
              required
              value={tanggal}
              onChange={setTanggal}
              max={today}
            />
            <DateField
              name="jatuh_tempo"
              label="Jatuh tempo"
              hint="Kosong bila dibayar tunai"
              value={typedDue === undefined ? dueByTerms : typedDue}
              onChange={setTypedDue}
            />
            <NamePicker
              kind="lokasi"
              name="lokasi_id"
              label="Masuk ke"
              options={stores}
              initial={stores[0]?.id}
            />
            <NumberField
              name="diskon"
              label="Diskon faktur"
              hint={typedDiskon ? readAdjustment(diskon) : "Sampai 100 berarti persen"}
              value={typedDiskon}
              onChange={setTypedDiskon}
            />
            <NumberField
              name="ppn_persen"
              label="PPN"
              unit="%"
              hint="Bila di luar harga"
              value={ppnPersen}
              onChange={setPpnPersen}
            />
          </Grid>
        </Card>
        <LinesTable
          label="Barang yang dibeli"
          lines={lines}
          columns={COLUMNS}
          hidden={({ produk }) => ({ varian_id: produk.id })}
          empty="Belum ada barang. Cari atau pindai produk di bawah."
        />
        <PackPicker
          only={order?.lines.map(({ produk }) => produk)}
          onAdd={(line) =>
            lines.add({
              ...line,
              ...order?.lines.find(({ produk }) => produk.id === line.produk.id),
              qty: null,
            })
          }
        />
        <FormActions
          start={
            total !== subtotal && (
              <Text muted numeric>
                Subtotal {formatRupiah(subtotal)}
                {diskon.result > 0 && ` − diskon ${formatRupiah(diskon.result)}`}
                {ppn > 0 && ` + PPN ${formatRupiah(ppn)}`}
              </Text>
            )
          }
        >
          <Text size="lg" strong numeric style={{ marginRight: 8 }}>
            Total {formatRupiah(total)}
          </Text>
          <SubmitButton shortcut="Ctrl+Enter">{order ? "Terima barang" : "Simpan pembelian"}</SubmitButton>
        </FormActions>
      </ActionForm>
    </StepOnEnter>
  );
}
