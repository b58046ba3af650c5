import { choice, decimal, flag, id, integer, list, optional, rupiah, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { RUMUS, type Rumus } from "../hasil/rumus";
import { JENIS_HASIL } from "./types";
import { parseUmur } from "./umur";

const limit = optional(decimal({ min: -1e9 }));
const kode = v.pipe(
  text({ max: 20 }),
  v.toUpperCase(),
  v.regex(/^[A-Z0-9._-]+$/, "Pakai huruf dan angka, tanpa spasi"),
);
const loinc = optional(v.pipe(text(), v.regex(/^\d{1,7}-\d$/, "Kode LOINC berbentuk seperti 718-7")));
const urutan = optional(integer({ max: 100_000 }));

const umur = optional(
  v.pipe(text(), v.transform(parseUmur), v.number("Tulis dengan satuannya: 30 hr, 6 bl atau 15 th")),
);

/** Typed on one line, between semicolons. */
const words = v.pipe(
  optional(text({ max: 1000 })),
  v.transform((typed) => [...new Set((typed ?? "").split(";").map((word) => word.trim()))].filter(Boolean)),
);

export const TesForm = v.object({
  kode,
  nama: text({ max: 120 }),
  kategori_id: id(),
  spesimen_id: id(),
  harga: optional(rupiah()),
  urutan,
  jenis: choice(JENIS_HASIL),
  satuan: optional(text({ max: 30 })),
  desimal: optional(integer({ max: 4 })),
  loinc,
  metode: optional(text({ max: 80 })),
  persiapan: optional(text({ max: 200 })),
  pilihan: words,
  pilihan_normal: words,
  pilihan_kritis: words,
  kritis_bawah: limit,
  kritis_atas: limit,
  wajar_bawah: limit,
  wajar_atas: limit,
  delta_batas: optional(decimal()),
  delta_persen: flag(),
  delta_hari: optional(integer({ min: 1, max: 3650 })),
  rumus: optional(choice(Object.keys(RUMUS) as Rumus[])),
  masukan: list(id(), { max: 3 }),
  rahasia: flag(),
  rentang: list(
    v.object({
      jenis_kelamin: optional(choice(["L", "P"])),
      umur_dari: umur,
      umur_sampai: umur,
      bawah: limit,
      atas: limit,
      kritis_bawah: limit,
      kritis_atas: limit,
    }),
    { max: 40 },
  ),
});

export type TesInput = v.InferOutput<typeof TesForm>;

export const PanelForm = v.object({
  kode,
  nama: text({ max: 120 }),
  harga: rupiah(),
  loinc,
  tes_ids: list(id(), { min: 2, max: 200, required: "Pilih paling sedikit dua pemeriksaan" }),
});

export const SpesimenForm = v.object({
  nama: text({ max: 60 }),
  tabung: text({ max: 40 }),
  snomed: optional(v.pipe(text(), v.regex(/^\d{6,18}$/, "Kode SNOMED CT hanya berisi angka"))),
});

export const KategoriForm = v.object({ nama: text({ max: 60 }), urutan: integer({ max: 100_000 }) });

export type Listed<Schema extends v.GenericSchema> = v.InferOutput<Schema> & {
  id: string;
  version: number;
  aktif: boolean;
};
