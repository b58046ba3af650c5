import { formatRupiah } from "@nadi/platform/format";
import { SelectField } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { KasAkun } from "./schema";

interface KasSelectProps {
  name: string;
  label: string;
  /** `saldo` is left out for someone who may not read the books. */
  kas: (Omit<KasAkun, "saldo"> & { saldo?: number })[];
  autoFocus?: boolean;
}

export function KasSelect({ kas, ...field }: KasSelectProps): ReactElement {
  const options = kas.map(({ id, nama, saldo }) => ({
    value: id,
    label: saldo === undefined ? nama : `${nama} (${formatRupiah(saldo)})`,
  }));
  return <SelectField {...field} options={options} required />;
}
