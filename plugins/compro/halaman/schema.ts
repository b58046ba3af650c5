import { normalizeText } from "@nadi/platform/format";
import { choice, date, id, integer, optional, text, time } from "@nadi/platform/schema";
import * as v from "valibot";

export const JENIS_HALAMAN = { artikel: "Artikel", halaman: "Halaman" } as const;

export type JenisHalaman = keyof typeof JENIS_HALAMAN;

export function toSlug(words: string): string {
  return normalizeText(words)
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 80)
    .replace(/^-|-$/g, "");
}

export const NaskahInput = v.object({
  judul: text({ max: 120 }),
  slug: optional(text({ max: 120 })),
  ringkasan: optional(text({ max: 240 })),
  seo_judul: optional(text({ max: 70 })),
  isi: optional(text({ max: 200_000 })),
  sampul_id: optional(id()),
});

export const NewHalamanForm = v.object({ jenis: choice(JENIS_HALAMAN), judul: NaskahInput.entries.judul });

/** `tanggal` and `jam` schedule it. */
export const HalamanForm = v.object({
  ...NaskahInput.entries,
  version: integer(),
  tanggal: optional(date()),
  jam: optional(time()),
});

/** What a writer edits. */
export interface Naskah extends v.InferOutput<typeof NaskahInput> {
  slug: string;
  isi: string;
}

export interface Halaman extends Naskah {
  id: string;
  version: number;
  jenis: JenisHalaman;
  terbit_pada: Date | null;
  diubah_pada: Date;
  draf: Naskah | null;
}

/** As much as a visitor's page needs. One that is only previewed has no id. */
export type Shown = Naskah & Pick<Halaman, "jenis" | "terbit_pada"> & { id?: string };

export type HalamanStatus = "draf" | "terjadwal" | "terbit";

export function statusOf({ terbit_pada }: Pick<Halaman, "terbit_pada">, now: Date): HalamanStatus {
  if (!terbit_pada) return "draf";
  return terbit_pada > now ? "terjadwal" : "terbit";
}
