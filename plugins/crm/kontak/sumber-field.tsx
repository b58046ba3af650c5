import { SelectField } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { SUMBER } from "./schema";

export default function SumberField(): ReactElement {
  return (
    <SelectField
      name="sumber"
      label="Tahu klinik dari"
      placeholder="Tidak ditanyakan"
      options={SUMBER}
      width={220}
    />
  );
}
