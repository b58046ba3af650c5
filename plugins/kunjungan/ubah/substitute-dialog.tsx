import { Button, FormDialog, Grid, SelectField, TextField } from "@nadi/platform/ui";
import { UserRoundCog } from "lucide-react";
import { useState, type ReactElement } from "react";
import type { Choices } from "../pendaftaran/choices.server";
import { PoliFields } from "../pendaftaran/poli-fields";
import { SubstituteForm } from "./schema";
import { WithChoices } from "./with-choices";

function SubstituteDialog({ choices, onClose }: { choices: Choices; onClose: () => void }): ReactElement {
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title="Dokter pengganti"
      description="Pasien yang belum selesai diperiksa, dan yang datang untuk dokter itu hari ini, dialihkan. Nomor antreannya tetap."
      submitLabel="Alihkan antrean"
      size="lg"
      intent="substitute"
      schema={SubstituteForm}
    >
      <Grid columns={2}>
        <PoliFields choices={choices} dokterLabel="Dokter yang digantikan" isDokterRequired autoFocus />
        <SelectField name="pengganti_id" label="Pengganti" options={choices.dokter} required />
        <TextField name="alasan" label="Alasan" required />
      </Grid>
    </FormDialog>
  );
}

export function SubstituteButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button icon={UserRoundCog} onClick={() => setOpen(true)}>
        Dokter pengganti
      </Button>
      {isOpen && (
        <WithChoices onClose={close}>
          {(choices) => <SubstituteDialog choices={choices} onClose={close} />}
        </WithChoices>
      )}
    </>
  );
}
