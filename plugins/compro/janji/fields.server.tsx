import type { ActionFailure } from "@nadi/platform/ui";
import type { InputHTMLAttributes, ReactElement, ReactNode } from "react";

/** What a visitor has chosen or typed so far, and why it was refused. */
export interface Attempt {
  typed: URLSearchParams;
  referral?: string;
  failure?: ActionFailure;
}

interface FieldProps {
  attempt: Attempt;
  name: string;
  label: string;
}

const LABELS: Record<string, string> = {
  jam: "Jam",
  nama: "Nama lengkap",
  tgl_lahir: "Tanggal lahir",
  telepon: "Nomor HP",
  jenis_kelamin: "Jenis kelamin",
  keluhan: "Keluhan",
  kode_referal: "Kode referal",
  setuju: "Persetujuan",
};

export function Failure({ failure }: { failure?: ActionFailure }): ReactNode {
  if (!failure) return null;
  const errors = Object.entries(failure.errors ?? {}).filter(([name]) => Object.hasOwn(LABELS, name));
  return (
    <div className="alert" role="alert">
      <strong>
        {errors.length > 0 ? "Janji temu belum dibuat. Periksa isian berikut." : failure.message}
      </strong>
      {errors.map(([name, [message]]) => (
        <a key={name} href={`#${name}`}>
          {LABELS[name]}: {message}
        </a>
      ))}
    </div>
  );
}

export function Input({
  attempt,
  name,
  label,
  hint,
  defaultValue,
  ...input
}: FieldProps & { hint?: string } & InputHTMLAttributes<HTMLInputElement>): ReactElement {
  const error = attempt.failure?.errors?.[name]?.[0];
  const isBox = input.type === "checkbox";
  const value = isBox
    ? { defaultChecked: attempt.typed.has(name) }
    : { defaultValue: attempt.typed.get(name) ?? defaultValue };
  return (
    <div className={isBox ? "field tick" : "field"}>
      <label htmlFor={name}>{label}</label>
      <input
        id={name}
        name={name}
        aria-invalid={!!error}
        aria-describedby={(error ?? hint) && `${name}-note`}
        {...value}
        {...input}
      />
      {(error ?? hint) && (
        <small id={`${name}-note`} className={error && "error"}>
          {error ?? hint}
        </small>
      )}
    </div>
  );
}

export function Choices({
  attempt,
  name,
  label,
  options,
}: FieldProps & { options: [string, string][] }): ReactElement {
  const error = attempt.failure?.errors?.[name]?.[0];
  return (
    <fieldset id={name} className="field">
      <legend>{label}</legend>
      <div className="choices">
        {options.map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              value={value}
              defaultChecked={attempt.typed.get(name) === value}
              required
            />
            {text}
          </label>
        ))}
      </div>
      {error && <small className="error">{error}</small>}
    </fieldset>
  );
}
