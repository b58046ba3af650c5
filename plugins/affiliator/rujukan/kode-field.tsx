import { TextField } from "@nadi/platform/ui";
import type { ReactElement } from "react";

export default function KodeField(): ReactElement {
  return <TextField name="kode" label="Kode affiliator" autoComplete="off" width={220} />;
}
