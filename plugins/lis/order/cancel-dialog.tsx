import type { ReactElement } from "react";
import { ReasonedItems } from "../hasil/schema";
import { ItemsDialog } from "./items-dialog";

export interface Cancellable {
  lines: { id: string; nama: string }[];
  /** Tests inside a panel. */
  tests: { id: string; nama: string }[];
}

export function CancelDialog({ lines, tests }: Cancellable): ReactElement {
  return (
    <ItemsDialog
      title="Batalkan pemeriksaan"
      intent="cancel"
      schema={ReasonedItems}
      size="sm"
      danger
      sections={[
        { title: "Biayanya dihapus", rows: lines },
        { title: "Sebagian isi panel, biayanya tetap", rows: tests },
      ]}
    />
  );
}
