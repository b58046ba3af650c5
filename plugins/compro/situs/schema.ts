import { choice, email, flag, id, integer, isId, list, optional, phone, text } from "@nadi/platform/schema";
import * as v from "valibot";
import type { Bagian } from "../beranda/schema";

export const TEMA = { segar: "Segar", anggun: "Anggun", tegas: "Tegas" } as const;

/** What a menu entry can lead to, beside a page, which it names by its id. */
export const TUJUAN = {
  "/#layanan": "Beranda: Layanan",
  "/#dokter": "Beranda: Dokter dan jadwal",
  "/#galeri": "Beranda: Galeri",
  "/#tanya": "Beranda: Tanya jawab",
  "/#kontak": "Beranda: Kontak",
  "/artikel": "Daftar artikel",
} as const;

export const MAX_MENU = 6;

const Tautan = v.object({
  label: text({ max: 24 }),
  tujuan: v.pipe(
    text({ required: "Wajib dipilih" }),
    v.check((tujuan) => isId(tujuan) || Object.hasOwn(TUJUAN, tujuan), "Wajib dipilih"),
  ),
});

export const SettingForm = v.object({
  version: integer(),
  tema: choice(TEMA),
  warna: v.pipe(text(), v.toLowerCase(), v.regex(/^#[0-9a-f]{6}$/, "Tulis kode warna, misalnya #0f766e")),
  navigasi: list(Tautan, { max: MAX_MENU }),
  whatsapp: optional(phone()),
  email: optional(email()),
  instagram: optional(
    v.pipe(
      text({ max: 31 }),
      v.regex(/^@?[\w.]+$/, "Tulis nama akunnya saja, misalnya klinikmelati"),
      v.transform((name) => name.replace("@", "")),
    ),
  ),
  jam_buka: optional(text({ max: 200 })),
  terima_janji: flag(),
  hari_janji: integer({ min: 1, max: 60 }),
});

export const SeoForm = v.object({
  version: integer(),
  seo_judul: optional(text({ max: 70 })),
  seo_deskripsi: optional(text({ max: 200 })),
  seo_gambar_id: optional(id()),
  diindeks: flag(),
});

export const DomainForm = v.object({
  domain: v.pipe(
    text(),
    v.transform((typed) => typed.toLowerCase().replace(/^https?:\/\/|\.?\/?$/g, "")),
    v.regex(
      /^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{1,62}$/,
      "Tulis nama domainnya saja, misalnya www.klinikmelati.id",
    ),
  ),
});

export interface Situs extends v.InferOutput<typeof SettingForm>, v.InferOutput<typeof SeoForm> {
  id: string;
  terbit: boolean;
  beranda: Bagian[];
  draf: Bagian[] | null;
  domain: string | null;
  domain_bukti: string | null;
  domain_sah: boolean;
}

/** The name whose TXT record proves that a domain is the clinic's. */
export const proofName = (domain: string): string => `_nadi.${domain}`;
