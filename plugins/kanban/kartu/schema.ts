import { date, file, id, IMAGE_TYPES, integer, list, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const LAMPIRAN_MEGABYTES = 10;

export const NewKartu = v.object({ kolom_id: id(), judul: text() });

export const KartuForm = v.object({
  version: integer(),
  judul: text(),
  uraian: optional(text({ max: 5000 })),
  petugas_id: optional(id()),
  tenggat: optional(date()),
  label_ids: list(id(), { max: 30 }),
});
export type KartuInput = v.InferOutput<typeof KartuForm>;

/** A place is named by the card that follows it, not by a number, which another move could make wrong. */
export const MoveForm = v.object({ kartu_id: id(), kolom_id: id(), sebelum_id: optional(id()) });
export type Move = v.InferOutput<typeof MoveForm>;

export const NoteForm = v.object({ kartu_id: id(), teks: text({ max: 2000 }) });
export const LampiranForm = v.object({
  kartu_id: id(),
  berkas: file({ accept: ["pdf", ...IMAGE_TYPES], maxMegabytes: LAMPIRAN_MEGABYTES }),
});

export interface Kartu extends KartuInput {
  id: string;
  papan_id: string;
  kolom_id: string | null;
}

export interface Note {
  id: string;
  teks: string;
  created_at: Date;
  created_by: string | null;
  oleh: string | null;
}

export interface KartuDetail extends Kartu {
  butir: { id: string; teks: string; selesai: boolean }[];
  lampiran: { id: string; nama: string; file_id: string }[];
  komentar: Note[];
  riwayat: Note[];
}
