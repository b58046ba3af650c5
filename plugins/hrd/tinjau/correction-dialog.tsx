import { formatTime } from "@nadi/platform/format";
import { DateField, FormDialog, Grid, SelectField, TextField, useZone, type Option } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { Absensi } from "../absen/schema";
import { formatDay } from "../calendar";
import { CorrectionForm } from "./schema";

/** An entry, a shift that has none, or only a day. */
export type Correcting = Partial<Absensi> & Pick<Absensi, "tanggal">;

interface CorrectionDialogProps {
  entry: Correcting;
  staff: Option[];
  shifts: Option[];
  onClose: () => void;
}

export function CorrectionDialog({ entry, staff, shifts, onClose }: CorrectionDialogProps): ReactElement {
  const zone = useZone();
  const { id, karyawan_id, tanggal, shift_id, masuk, pulang } = entry;
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={id ? "Koreksi absensi" : "Catat absensi"}
      description={karyawan_id && `${entry.nama}, ${formatDay(tanggal)}`}
      intent="correct"
      schema={CorrectionForm}
      values={karyawan_id ? { id, karyawan_id, tanggal } : {}}
      version={entry.version}
      defaultValue={{
        tanggal,
        shift_id,
        masuk: masuk && formatTime(masuk, zone),
        pulang: pulang && formatTime(pulang, zone),
      }}
    >
      <Grid columns={2}>
        {!karyawan_id && <SelectField name="karyawan_id" label="Karyawan" options={staff} required />}
        {!karyawan_id && <DateField name="tanggal" label="Tanggal shift" required />}
        <SelectField
          name="shift_id"
          label="Shift yang dijalani"
          options={shifts}
          placeholder="Tanpa shift"
          hint="Bila berbeda, jadwalnya ikut diubah."
          span="full"
        />
        <TextField name="masuk" label="Jam masuk" placeholder="07.00" required />
        <TextField name="pulang" label="Jam pulang" hint="Lebih awal dari jam masuk berarti esoknya." />
        <TextField name="alasan" label="Alasan" span="full" required />
      </Grid>
    </FormDialog>
  );
}
