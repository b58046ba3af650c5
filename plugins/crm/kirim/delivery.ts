import type { Templat } from "../akun/schema";

/** One message, with its variables filled in. */
export interface Outgoing {
  /** Comes back in WhatsApp's status webhooks. */
  id: string;
  tujuan: string;
  klinik: string;
  subjek: string;
  isi: string;
  templat: Templat | null;
  parameter: string[];
  stopUrl: string;
}

/**
 * - `busy`: certainly not taken, and worth another try.
 * - `blocked`: certainly not taken, and no other message will be until someone mends the account or template.
 * - `failed`: this recipient cannot be reached. `refused`: they have told WhatsApp that they want none.
 * - `unknown`: it may have gone out, so it is never sent again.
 */
export type Delivery =
  | { outcome: "sent"; wamid?: string }
  | { outcome: "busy" | "blocked" | "failed" | "refused" | "unknown"; keterangan: string };
