import { choice, decimal, id, integer, list, optional, text, type Field } from "@nadi/platform/schema";
import * as v from "valibot";
import { METODE, STANDAR } from "./susceptibility";

export const KELAS = {
  penisilin: "Penisilin",
  sefalosporin: "Sefalosporin",
  karbapenem: "Karbapenem",
  aminoglikosida: "Aminoglikosida",
  kuinolon: "Kuinolon",
  makrolida: "Makrolida",
  glikopeptida: "Glikopeptida",
  tetrasiklin: "Tetrasiklin",
  lain: "Lainnya",
} as const;

export const MASTER_TABS = [
  { value: "antibiotik", label: "Antibiotik dan breakpoint", to: "/admin/master/antibiotik" },
  { value: "organisme", label: "Organisme dan aturan pakar", to: "/admin/master/organisme" },
];

interface Kept {
  id: string;
  version: number;
  aktif: boolean;
}

const limit = (): Field<number> => v.pipe(decimal({ max: 4096, places: 3 }), v.transform(Number));

const BreakpointLine = v.pipe(
  v.object({
    kelompok: text({ max: 60 }),
    metode: choice(METODE),
    standar: choice(STANDAR),
    tahun: integer({ min: 2000, max: 2100, outOfRange: "Tahun tidak dikenali" }),
    s: limit(),
    r: limit(),
  }),
  v.forward(
    v.check(
      ({ metode, s, r }) => (metode === "zona" ? r <= s : r >= s),
      "Terbalik: zona R lebih kecil dari S, MIC R lebih besar dari S",
    ),
    ["r"],
  ),
);

export const AntibiotikForm = v.object({
  kode: v.pipe(text({ max: 10 }), v.toUpperCase()),
  nama: text({ max: 80 }),
  kelas: choice(KELAS),
  potensi: optional(text({ max: 30 })),
  breakpoint: list(BreakpointLine, { max: 200 }),
});
export type Antibiotik = v.InferOutput<typeof AntibiotikForm> & Kept;

export const OrganismeForm = v.object({
  nama: text({ max: 80 }),
  kelompok: text({ max: 60 }),
  resisten: list(id()),
  pemicu_id: optional(id()),
  penanda: optional(text({ max: 20 })),
  kelas_resisten: list(choice(KELAS)),
});
export type Organisme = v.InferOutput<typeof OrganismeForm> & Kept;
