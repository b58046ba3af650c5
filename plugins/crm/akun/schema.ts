import { choice, email, integer, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const JENIS_AKUN = {
  manual: "Tautan wa.me",
  whatsapp: "WhatsApp Cloud API",
  email: "Email (SMTP)",
} as const;
export const KEAMANAN = { starttls: "STARTTLS", tls: "TLS", none: "Tanpa enkripsi" } as const;
export const GRAPH_API = "https://graph.facebook.com/v23.0";

const digits = v.pipe(text({ max: 30 }), v.regex(/^\d+$/, "Hanya berisi angka"));
const secret = optional(text({ max: 1000 }));

/** Which fields are required depends on the kind, and is the service's to say. A blank secret keeps the stored one. */
export const AkunForm = v.object({
  nama: text({ max: 80 }),
  jenis: choice(JENIS_AKUN),
  per_menit: optional(integer({ min: 1, max: 600 })),
  alamat: optional(v.pipe(text(), v.regex(/^https?:\/\/[^\s?#@]+$/, "Mulai dengan https://"))),
  phone_number_id: optional(digits),
  waba_id: optional(digits),
  token: secret,
  app_secret: secret,
  host: optional(v.pipe(text(), v.regex(/^[\w.-]+$/, "Nama server saja, seperti smtp.klinik.id"))),
  port: optional(integer({ min: 1, max: 65_535 })),
  keamanan: optional(choice(KEAMANAN)),
  pengguna: optional(text()),
  sandi: secret,
  dari: optional(email()),
});
export type AkunInput = v.InferOutput<typeof AkunForm>;

export interface Templat {
  nama: string;
  bahasa: string;
  isi: string;
  /** The blanks in its body, in order: `1`, `2`, or names. */
  variabel: string[];
}

export const templatKey = ({ nama, bahasa }: Templat): string => `${nama} (${bahasa})`;

export type Kredensial = Partial<Record<"token" | "app_secret" | "sandi" | "verify_token", string>>;
export type Pengaturan = Partial<
  Pick<
    AkunInput,
    "alamat" | "phone_number_id" | "waba_id" | "host" | "port" | "keamanan" | "pengguna" | "dari"
  >
>;

/** What screens may see. */
export interface Akun {
  id: string;
  version: number;
  aktif: boolean;
  nama: string;
  jenis: keyof typeof JENIS_AKUN;
  per_menit: number;
  pengaturan: Pengaturan;
  templat: Templat[];
}

/** An account with its credentials. It never leaves the server. */
export interface Sender extends Akun {
  kredensial: Kredensial;
}
