import { Button, SelectField, useApi, withQuery } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { Choice } from "./choices.server";

interface ChoiceFieldProps {
  name: string;
  label: string;
  /** Null until the choices that it depends on are made. */
  query: Record<string, string | null> | null;
  value: string | null;
  /** Shown for a stored value while PCare's list is out of reach. */
  storedLabel?: string | null;
  onChange: (choice: Choice | null) => void;
  placeholder?: string;
  required?: boolean;
  span?: "full";
}

/** A select whose options come from PCare. */
export function ChoiceField({
  query,
  value,
  storedLabel,
  onChange,
  ...field
}: ChoiceFieldProps): ReactElement {
  const { data, loading, error, retry } = useApi<{ data: Choice[] }>(
    query && withQuery("/api/bpjs/pcare/pilihan", query),
  );
  const rows = (query && !loading && !error && data?.data) || [];
  const options = rows.map(({ kode, nama, detail }) => ({
    value: kode,
    label: detail ? `${nama} (${detail})` : nama,
  }));
  if (value && !rows.some(({ kode }) => kode === value)) options.push({ value, label: storedLabel ?? value });
  const failure = error && (
    <>
      {error}{" "}
      <Button size="sm" variant="ghost" onClick={retry}>
        Coba lagi
      </Button>
    </>
  );
  const isEmpty = query && !loading && rows.length === 0;
  return (
    <SelectField
      {...field}
      options={options}
      placeholder={loading ? "Memuat dari BPJS…" : field.placeholder}
      hint={failure ?? (isEmpty ? "BPJS tidak menawarkan pilihan untuk ini." : undefined)}
      value={value ?? ""}
      onChange={(kode) => onChange(rows.find((row) => row.kode === kode) ?? null)}
    />
  );
}
