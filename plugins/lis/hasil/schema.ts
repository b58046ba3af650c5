import { flag, id, list, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

/** A test as the user saw it. If its result has changed since, the action is refused. */
const seen = { id: id(), hasil_id: optional(id()) };
const answer = optional(text({ max: 300 }));
const PICK = { min: 1, required: "Pilih paling sedikit satu hasil" };

export const EntryForm = v.object({
  hasil: list(
    v.object({
      ...seen,
      /** Only the rows that were typed in are saved. A blank takes the result away. */
      diubah: flag(),
      nilai: optional(text({ max: 2000 })),
      catatan: optional(text({ max: 500 })),
    }),
  ),
});

export const ValidateForm = v.object({
  hasil: list(v.object({ ...seen, tanggapan: answer, tanggapan_sampel: answer }), PICK),
});

export const VerifyForm = v.object({ hasil: list(v.object(seen), PICK), rilis: flag() });

export const ItemsForm = v.object({ ids: list(id(), PICK) });

export const ReasonedItems = v.object({ ...ItemsForm.entries, alasan: text({ max: 500 }) });

export const ChooseRunForm = v.object({ id: id(), run_id: id() });

export interface Seen {
  id: string;
  hasil_id: string | null;
}
