import { Grid, TextArea, TextField } from "@nadi/platform/ui";
import type { ReactElement } from "react";

export function AffiliatorFields(): ReactElement {
  return (
    <Grid columns={2} gap={3}>
      <TextField name="nama" label="Nama atau nama usaha" span="full" required autoFocus />
      <TextField name="email" label="Email" type="email" required />
      <TextField name="telepon" label="Nomor WhatsApp" type="tel" required />
      <TextField name="bank" label="Bank" required />
      <TextField name="no_rekening" label="Nomor rekening" inputMode="numeric" required />
      <TextField name="atas_nama" label="Pemilik rekening" span="full" required />
      <TextArea name="keterangan" label="Cara mengenalkan klinik" rows={2} span="full" />
    </Grid>
  );
}
