import { Button, ExpiryField, FormDialog, Grid, NumberField, Picker, TextField } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { FoundForm } from "./schema";

export function FoundDialog({ pukul }: { pukul: string }): ReactElement {
  return (
    <FormDialog
      title="Barang di luar daftar"
      description="Untuk batch yang ada di rak tetapi tidak tercantum."
      trigger={<Button>Barang di luar daftar</Button>}
      intent="found"
      schema={FoundForm}
      values={{ pukul }}
    >
      <Picker name="varian_id" label="Produk" source="/api/produk/jual" required autoFocus />
      <Grid columns={3}>
        <TextField name="batch" label="Batch" />
        <ExpiryField name="kedaluwarsa" label="Kedaluwarsa" />
        <NumberField name="hitung" label="Hitungan" hint="Dalam satuan terkecil" required />
      </Grid>
    </FormDialog>
  );
}
