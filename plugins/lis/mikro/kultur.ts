import { choice, flag, id, list, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { METODE, SIR, type Judged } from "./susceptibility";

export const PERTUMBUHAN = {
  inkubasi: "Masih diinkubasi",
  negatif: "Tidak ada pertumbuhan",
  flora: "Flora normal atau kontaminasi",
  tumbuh: "Ada pertumbuhan",
} as const;

const Uji = v.object({
  antibiotik_id: id(),
  metode: choice(METODE),
  nilai: optional(text({ max: 12 })),
  manual: optional(choice(SIR)),
});
export type Uji = v.InferOutput<typeof Uji>;

const Isolat = v.object({
  organisme_id: id("Pilih organismenya"),
  jumlah: optional(text({ max: 60 })),
  uji: list(Uji, { max: 60 }),
});
export type Isolat = v.InferOutput<typeof Isolat>;

export const KulturForm = v.object({
  item_id: id(),
  /** The run that the form was opened with. */
  hasil_id: optional(id()),
  pertumbuhan: choice(PERTUMBUHAN),
  gram: optional(text({ max: 300 })),
  catatan: optional(text({ max: 500 })),
  isolat: list(Isolat, { max: 6 }),
  sementara: flag(),
});
export type KulturForm = v.InferOutput<typeof KulturForm>;

export interface JudgedIsolat extends Omit<Isolat, "uji"> {
  nama: string;
  penanda: string | null;
  uji: (Uji & Judged & { nama: string })[];
}

export interface Kultur {
  hasil_id: string;
  pertumbuhan: keyof typeof PERTUMBUHAN;
  gram: string | null;
  isolat: JudgedIsolat[];
}
