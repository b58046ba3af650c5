import { FormDialog, TextArea } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { TindakLanjutForm } from "./schema";

export interface Keluhan {
  id: string;
  nama: string;
  telepon: string | null;
}

export function TindakLanjutDialog({
  keluhan: { id, nama, telepon },
  onClose,
}: {
  keluhan: Keluhan;
  onClose: () => void;
}): ReactElement {
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={`Keluhan ${nama}`}
      description={telepon ? `Telepon: ${telepon}` : "Tidak ada nomor telepon."}
      size="sm"
      intent="followUp"
      schema={TindakLanjutForm}
      values={{ id }}
    >
      <TextArea name="tindak_lanjut" label="Yang sudah dilakukan" rows={3} required autoFocus />
    </FormDialog>
  );
}
