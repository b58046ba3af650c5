import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import {
  Card,
  Grid,
  NumberField,
  RupiahField,
  SelectField,
  useDebounced,
  useUrlParams,
  type Options,
} from "@nadi/platform/ui";
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import { ULANG_TAHUN, type Kriteria } from "./schema";

type Values = Record<string, string | null>;

export const toValues = (kriteria: Kriteria): Values =>
  Object.fromEntries(
    Object.entries(kriteria).map(([name, value]) => [name, value == null ? null : String(value)]),
  );

interface KriteriaFieldsProps {
  initial: Kriteria;
  choices: Record<"wilayah" | "poli" | "penjamin", Options>;
  footer: ReactNode;
}

/** Writes to the address a moment after each change, so that the list and its count follow. */
export function KriteriaFields({ initial, choices, footer }: KriteriaFieldsProps): ReactElement {
  const [values, setValues] = useState(() => toValues(initial));
  const [, setParams] = useUrlParams();
  const settled = useDebounced(values, 300);
  const written = useRef(settled);
  useEffect(() => {
    if (written.current === settled) return;
    written.current = settled;
    setParams(settled);
  }, [settled, setParams]);

  const set = (name: string) => (value: string | number | null) =>
    setValues((before) => ({ ...before, [name]: value === null || value === "" ? null : String(value) }));
  const number = (name: keyof Kriteria, label: string, unit: string): ReactElement => (
    <NumberField name={name} label={label} unit={unit} value={values[name] ?? null} onChange={set(name)} />
  );
  const select = (name: keyof Kriteria, label: string, options: Options): ReactElement => (
    <SelectField
      name={name}
      label={label}
      placeholder="Semua"
      options={options}
      value={values[name] ?? ""}
      onChange={set(name)}
    />
  );
  return (
    <Card footer={footer}>
      <Grid columns={5} phoneColumns={2} gap={2}>
        {number("umur_min", "Umur dari", "tahun")}
        {number("umur_max", "Umur sampai", "tahun")}
        {select("jenis_kelamin", "Jenis kelamin", JENIS_KELAMIN)}
        {select("wilayah", "Wilayah", choices.wilayah)}
        {select("ulang_tahun", "Ulang tahun", ULANG_TAHUN)}
        {select("poli_id", "Pernah ke poli", choices.poli)}
        {select("penjamin_id", "Pernah dijamin", choices.penjamin)}
        <RupiahField
          name="belanja_min"
          label="Belanja setahun, mulai"
          value={values.belanja_min ? Number(values.belanja_min) : null}
          onChange={set("belanja_min")}
        />
        {number("absen_max", "Datang dalam", "hari")}
        {number("absen_min", "Tidak datang selama", "hari")}
      </Grid>
    </Card>
  );
}
