import { choice, flag, id, integer, list, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const JENIS_BAGIAN = {
  hero: "Pembuka",
  layanan: "Layanan",
  dokter: "Dokter dan jadwal",
  artikel: "Artikel",
  galeri: "Galeri",
  tanya: "Tanya jawab",
  kontak: "Kontak",
  whatsapp: "WhatsApp",
} as const;

export const IKON = {
  stetoskop: "Stetoskop",
  gigi: "Senyum",
  bayi: "Bayi",
  jantung: "Jantung",
  lab: "Laboratorium",
  obat: "Obat",
  suntik: "Suntik",
  mata: "Mata",
  rontgen: "Tulang",
  ranjang: "Ranjang",
  ambulans: "Ambulans",
  perisai: "Perisai",
} as const;

/** A service, a question, a picture, a doctor's profile or a strong point. Each uses the fields that it needs. */
const Butir = v.object({
  judul: optional(text({ max: 160 })),
  teks: optional(text({ max: 800 })),
  ikon: optional(choice(IKON)),
  gambar_id: optional(id()),
  dokter_id: optional(id()),
});

const Bagian = v.object({
  jenis: choice(JENIS_BAGIAN),
  tampil: flag(),
  judul: text({ max: 120 }),
  teks: optional(text({ max: 400 })),
  gambar_id: optional(id()),
  butir: list(Butir, { max: 100 }),
});

export const BerandaInput = v.object({
  bagian: v.pipe(
    list(Bagian, { min: 1 }),
    v.check((all) => new Set(all.map(({ jenis }) => jenis)).size === all.length, "Tiap bagian hanya sekali"),
  ),
});
export const BerandaForm = v.object({ ...BerandaInput.entries, version: integer() });

export type Butir = v.InferOutput<typeof Butir>;
export type Bagian = v.InferOutput<typeof Bagian>;

export const BLANK_BUTIR: Butir = { judul: null, teks: null, ikon: null, gambar_id: null, dokter_id: null };
