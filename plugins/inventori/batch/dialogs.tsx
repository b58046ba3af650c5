import {
  ActionButton,
  Button,
  ExpiryField,
  FormDialog,
  Grid,
  NumberField,
  Row,
  RupiahField,
  Segmented,
  TextField,
  useCan,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { Supplier } from "../pembelian/purchasable.server";
import { CARA_BAYAR } from "../pembelian/schema";
import { SupplierField } from "../pembelian/supplier-field";
import { LooseReturForm } from "../retur/schema";
import type { Batch, BatchInStore } from "./read.server";
import { RelabelForm, RevalueForm, WriteOffForm } from "./schema";

const reasonField = <TextField name="alasan" label="Alasan" required />;

export function BatchActions({ nomor, kedaluwarsa, ditahan }: Batch): ReactElement {
  const hold = (next: Batch["ditahan"], label: string, confirm: string): ReactElement => (
    <ActionButton intent="hold" values={{ ditahan: next }} reason confirm={confirm}>
      {label}
    </ActionButton>
  );
  return (
    <>
      <FormDialog
        title="Koreksi batch"
        description="Untuk salah ketik. Yang sudah terjual ikut terkoreksi."
        trigger={<Button>Koreksi batch</Button>}
        intent="relabel"
        schema={RelabelForm}
        defaultValue={{ nomor, kedaluwarsa }}
      >
        <Grid columns={2}>
          <TextField name="nomor" label="Nomor batch" autoFocus />
          <ExpiryField name="kedaluwarsa" label="Kedaluwarsa" />
        </Grid>
        {reasonField}
      </FormDialog>
      {ditahan
        ? hold(null, "Lepas", "Batch ini dapat dijual lagi.")
        : hold("karantina", "Karantina", "Batch ini tidak dapat dijual di cabang mana pun sampai dilepas.")}
      {ditahan !== "ditarik" &&
        hold("ditarik", "Tarik", "Batch ini ditarik dari semua cabang. Hubungi penerimanya.")}
    </>
  );
}

export function StoreActions({
  store,
  satuan,
  suppliers,
}: {
  store: BatchInStore;
  satuan: string;
  suppliers: Supplier[];
}): ReactElement {
  const values = { lokasi_id: store.id };
  const canReturn = useCan("inventori.pembelian.write");
  return (
    <Row gap={1} wrap={false}>
      <FormDialog
        title="Hapus stok"
        description={`Dari ${store.nama}: kedaluwarsa, rusak atau hilang. Nilainya menjadi kerugian.`}
        trigger={<Button size="sm">Hapus stok</Button>}
        size="sm"
        danger
        submitLabel="Hapus stok"
        intent="writeOff"
        schema={WriteOffForm}
        values={values}
      >
        <NumberField name="qty" label="Jumlah" unit={satuan} required autoFocus />
        {reasonField}
      </FormDialog>
      {canReturn && (
        <FormDialog
          title="Retur tanpa faktur"
          description="Untuk stok awal. Barang yang ada fakturnya diretur dari Retur ke Supplier, supaya utangnya berkurang."
          trigger={
            <Button size="sm" variant="ghost">
              Retur tanpa faktur
            </Button>
          }
          intent="return"
          schema={LooseReturForm}
          values={values}
          defaultValue={{ cara: "kas" }}
        >
          <SupplierField suppliers={suppliers} autoFocus />
          <Grid columns={2}>
            <NumberField name="qty" label="Jumlah" unit={satuan} required />
            <RupiahField name="dana" label="Dana yang dikembalikan" required />
          </Grid>
          <Segmented name="cara" label="Diterima lewat" options={CARA_BAYAR} />
          {reasonField}
        </FormDialog>
      )}
      <FormDialog
        title="Koreksi harga pokok"
        description={`Berlaku untuk semua batch produk ini di ${store.nama}.`}
        trigger={
          <Button size="sm" variant="ghost">
            Koreksi harga pokok
          </Button>
        }
        size="sm"
        intent="revalue"
        schema={RevalueForm}
        values={values}
        defaultValue={{ harga_pokok: store.harga_pokok }}
      >
        <NumberField name="harga_pokok" label={`Harga pokok per ${satuan}`} prefix="Rp" required autoFocus />
        {reasonField}
      </FormDialog>
    </Row>
  );
}
