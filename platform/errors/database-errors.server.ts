import { isStalePlan } from "../db/kept-plans.server";
import { defineRegistry } from "../plugin/registry.server";
import type { Contribution } from "../plugin/catalogue.server";
import { conflict, notFound, Refusal } from "./refusal";

interface PostgresError {
  code?: string;
  constraint?: string;
  routine?: string;
  detail?: string;
  /** Objection wraps the driver's error. */
  nativeError?: PostgresError;
}

const constraints = defineRegistry<{ name: string; message: string; field?: string }>("constraints");

/** Words the refusal (409) for a violated constraint or unique index, such as `pasien_nik`. */
export function explainConstraint(name: string, message: string, field?: string): Contribution {
  return constraints.add({ name, message, field });
}

export function postgresError(error: unknown): PostgresError {
  const wrapper = (error ?? {}) as PostgresError;
  return wrapper.nativeError ?? wrapper;
}

/** A deadlock, a serialization failure or a stale plan: the same work is likely to pass on another try. */
export function isTransient(error: unknown): boolean {
  const cause = postgresError(error);
  return ["40P01", "40001"].includes(cause.code ?? "") || isStalePlan(cause);
}

const unstorable = (): Refusal => new Refusal(422, "Isian berisi karakter yang tidak dapat disimpan.");

/** Turns what the database refused because of the user's input into a refusal; leaves faults alone. */
export function explainDatabaseError(error: unknown): unknown {
  if (error instanceof Error && error.name === "NotFoundError") return notFound();
  const { code, constraint, detail = "" } = postgresError(error);
  const known = constraint ? constraints.all().find(({ item }) => item.name === constraint)?.item : undefined;
  if (known) return conflict(known.message, { field: known.field, code: known.name });
  switch (code) {
    case "23505": // unique_violation
      return conflict("Data yang sama sudah tersimpan.");
    case "23503": // foreign_key_violation, which another clinic's id causes too
      return notFound("Data yang dipilih tidak ditemukan, atau masih dipakai di tempat lain.");
    case "22003": // numeric_value_out_of_range
      return new Refusal(422, "Angka terlalu besar.");
    case "22021": // character_not_in_repertoire: a NUL in text
    case "22P05": // untranslatable_character: a NUL in JSON
      return unstorable();
    case "22P02": // invalid_text_representation: half an emoji in JSON, or else a fault of ours
      return detail.includes("Unicode") ? unstorable() : error;
    default:
      return error;
  }
}
