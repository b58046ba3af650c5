import { DateField, Grid, SelectField, TextField } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { JENIS_CUTI } from "./schema";

export function CutiFields(): ReactElement {
  return (
    <Grid columns={2}>
      <SelectField name="jenis" label="Jenis" options={JENIS_CUTI} span="full" required />
      <DateField name="dari" label="Dari" required />
      <DateField name="sampai" label="Sampai" hint="Kosongkan untuk satu hari." />
      <TextField name="alasan" label="Alasan" span="full" required />
    </Grid>
  );
}
