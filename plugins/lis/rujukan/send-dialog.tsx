import { SelectField } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { ItemsDialog } from "../order/items-dialog";
import { SendOutForm } from "./schema";

interface SendOutDialogProps {
  tests: { id: string; nama: string }[];
  labs: { value: string; label: string }[];
}

export function SendOutDialog({ tests, labs }: SendOutDialogProps): ReactElement {
  return (
    <ItemsDialog
      title="Rujuk ke lab lain"
      description="Pasien tidak perlu menunggu hasilnya. Surat pengantar langsung dicetak."
      intent="sendOut"
      schema={SendOutForm}
      sections={[{ rows: tests }]}
    >
      <SelectField
        name="faskes_id"
        label="Tujuan"
        options={labs}
        hint="Daftarnya diatur di Data Master, Faskes."
        required
      />
    </ItemsDialog>
  );
}
