import type { FieldErrors } from "../schema/parse";

export interface RefusalOptions {
  /** The field at which the message is shown. */
  field?: string;
  errors?: FieldErrors;
  /** Lets a screen tell this refusal from others. */
  code?: string;
  detail?: unknown;
}

/** A broken rule, told to the user in Indonesian. Throwing one rolls the action back. */
export class Refusal extends Error {
  override name = "Refusal";
  readonly errors?: FieldErrors;
  readonly code?: string;
  readonly detail?: unknown;

  constructor(
    readonly status: number,
    message: string,
    { field, errors, code, detail }: RefusalOptions = {},
  ) {
    super(message);
    this.errors = field ? { ...errors, [field]: [message] } : errors;
    this.code = code;
    this.detail = detail;
  }
}

/** By name, because hot reload makes new copies of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

export function invalid(field: string, message: string, options?: RefusalOptions): Refusal {
  return new Refusal(422, message, { ...options, field });
}

export function invalidFields(errors: FieldErrors): Refusal {
  return new Refusal(422, "Periksa kembali isian yang ditandai.", { errors });
}

/** The request is well formed, but what is stored does not allow it. */
export function conflict(message: string, options?: RefusalOptions): Refusal {
  return new Refusal(409, message, options);
}

export function notFound(message = "Maaf data tidak ditemukan..."): Refusal {
  return new Refusal(404, message);
}

export function forbidden(message = "Anda tidak memiliki izin untuk ini."): Refusal {
  return new Refusal(403, message);
}

/** Something that the feature needs is not set up, or is down. */
export function unavailable(reason: string): Refusal {
  return new Refusal(503, `Mohon maaf untuk sementara fitur ini tidak bisa digunakan: ${reason}`);
}

export function unauthenticated(message = "Anda belum masuk, atau sesi Anda telah berakhir."): Refusal {
  return new Refusal(401, message);
}

/** What to say where there is no form to show each message at its field. */
export function problemOf({ errors, message }: Refusal): string {
  return Object.values(errors ?? {}).flat()[0] ?? message;
}
