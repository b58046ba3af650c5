import { choice, flag, id, integer, list, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { OutcomeFields, UnfinishedOutcomeFields } from "../tindak-lanjut/schema";

export const SOAP_LABELS = {
  subjektif: "Subjektif",
  objektif: "Objektif",
  penilaian: "Asesmen",
  rencana: "Rencana",
} as const;

export type SoapPart = keyof typeof SOAP_LABELS;
export const SOAP_PARTS = Object.keys(SOAP_LABELS) as SoapPart[];

const KASUS = { baru: "Baru", lama: "Lama" } as const;

const part = optional(text({ max: 10_000 }));

/** A code from the list, or words alone. */
const DiagnosaLine = v.object({
  kode: optional(text({ max: 10 })),
  nama: optional(text({ max: 400 })),
  /** Suggested from the patient's history when absent. */
  kasus: optional(choice(KASUS)),
});

export const CatatanForm = v.object({
  version: integer({ min: 1 }),
  subjektif: part,
  objektif: part,
  penilaian: part,
  rencana: part,
  /** The primary one first. */
  diagnosa: list(DiagnosaLine, { max: 20 }),
  tindak_lanjut: v.optional(OutcomeFields),
});

/** A date that is still being typed must not keep the words from being saved. */
export const DraftForm = v.object({
  ...CatatanForm.entries,
  tindak_lanjut: v.optional(UnfinishedOutcomeFields),
});

export const Reason = v.object({ alasan: text({ max: 500 }) });
export const CorrectionForm = v.object({ ...CatatanForm.entries, ...Reason.entries });

export const MoveForm = v.object({ tujuan_id: optional(id()), ...Reason.entries });
export const AdendumForm = v.object({ isi: text({ max: 5000 }), salah_pasien: flag(), ...Reason.entries });

export interface DiagnosaLine {
  kode: string | null;
  nama: string | null;
  kasus?: keyof typeof KASUS | null;
}

export type CatatanForm = Omit<v.InferOutput<typeof CatatanForm>, "diagnosa"> & { diagnosa: DiagnosaLine[] };
export type CorrectionForm = CatatanForm & { alasan: string };
export type AdendumForm = v.InferOutput<typeof AdendumForm>;

/** What each kind of version did to the note. */
export const DEEDS = {
  signed: "Ditandatangani",
  corrected: "Dikoreksi",
  addendum: "Diberi adendum",
  withdrawn: "Ditarik",
} as const;
