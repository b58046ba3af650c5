import { NumberField, SelectField } from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { PENYAKIT_PRB, READINGS, readingsFor } from "./prb";

const YES_OR_NO = { "1": "Ya", "0": "Tidak" };

/** Asks only for the readings of the chosen disease. */
export function PrbFields({ initial }: { initial?: string | null }): ReactElement {
  const [penyakit, setPenyakit] = useState(initial ?? "");
  return (
    <>
      <SelectField
        name="prb_penyakit"
        label="Program rujuk balik (PRB)"
        options={PENYAKIT_PRB}
        placeholder="Bukan pasien PRB"
        value={penyakit}
        onChange={setPenyakit}
        span="full"
      />
      {readingsFor(penyakit).map((name) => {
        const field = { name: `prb.${name}`, label: READINGS[name]?.label ?? name };
        return READINGS[name]?.range ? (
          <NumberField key={name} {...field} />
        ) : (
          <SelectField key={name} {...field} options={YES_OR_NO} placeholder="Tidak dinilai" />
        );
      })}
    </>
  );
}
