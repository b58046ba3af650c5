import { createContext, useContext } from "react";
import type { ActionFailure } from "../../forms/protocol";
import type { FieldErrors } from "../../schema/parse";

export interface FormState {
  defaultValue?: object | null;
  errors: FieldErrors;
  busy: boolean;
  failure?: ActionFailure;
  /** Tells the form of an edit that raised no input event, such as a removed line. */
  markChanged: (name?: string) => void;
}

export const NO_FORM: FormState = { errors: {}, busy: false, markChanged() {} };

export const FormContext = createContext(NO_FORM);

export function useFormState(): FormState {
  return useContext(FormContext);
}

export function useFormFailure(): ActionFailure | undefined {
  return useFormState().failure;
}

/** Reads `lines[0].qty` from nested values, or from a flat record that has the name as its key. */
export function valueAt(values: unknown, name: string): unknown {
  const step = (from: unknown, key: string): unknown =>
    (from as Record<string, unknown> | null | undefined)?.[key];
  return (
    step(values, name) ??
    name
      .split(/[.[\]]+/)
      .filter(Boolean)
      .reduce(step, values)
  );
}

/** Nested values as form fields, in Conform's notation. */
export function flattenValues(value: unknown, name = ""): [string, string][] {
  if (value == null) return [];
  if (Array.isArray(value)) return value.flatMap((item, index) => flattenValues(item, `${name}[${index}]`));
  if (value instanceof Date) return [[name, value.toISOString()]];
  if (typeof value === "object") {
    return Object.entries(value).flatMap(([key, item]) => flattenValues(item, name ? `${name}.${key}` : key));
  }
  // The server reads text the Indonesian way, in which 1.125 would be a thousand and more.
  if (typeof value === "number") return [[name, String(value).replace(".", ",")]];
  return [[name, typeof value === "string" ? value : JSON.stringify(value)]];
}
