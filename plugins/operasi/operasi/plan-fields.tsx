import { Checkbox, DateField, Picker, SelectField, TextArea, TextField } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { Choice, Choices } from "./choices.server";
import { SISI } from "./schema";

/** The operation's own choice stays on offer after it has been deactivated. */
export function including(options: Choice[], value: string | null, label: string | null): Choice[] {
  return value && label && !options.some((option) => option.value === value)
    ? [...options, { value, label }]
    : options;
}

/** For a grid of two columns. */
export function PlanFields({ choices, paket }: { choices: Choices; paket?: Choice }): ReactElement {
  return (
    <>
      <Picker<Choice>
        name="paket_id"
        label="Tindakan"
        options={choices.paket}
        defaultOption={paket}
        emptyText="Tidak ada di Paket Operasi. Admin dapat menambahkannya di Data Master, Kamar Operasi."
        autoFocus={!paket}
        required
      />
      <SelectField name="sisi" label="Sisi" options={SISI} placeholder="Tidak bersisi" />
      <TextField name="diagnosis" label="Diagnosis prabedah" span="full" required />
      <SelectField name="operator_id" label="Operator" options={choices.dokter} required />
      <DateField name="tanggal_usul" label="Usulan tanggal" />
      <TextArea
        name="catatan"
        label="Kebutuhan khusus"
        placeholder="Alat, implan, darah, ruang intensif"
        rows={2}
        span="full"
      />
      <Checkbox name="cito" label="Cito (darurat)" span="full" />
    </>
  );
}
