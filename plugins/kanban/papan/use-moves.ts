import { useAction } from "@nadi/platform/ui";
import { useState } from "react";
import type { Move } from "../kartu/schema";
import { applyMove, stepOf } from "./moves";
import type { Kolom } from "./schema";

export interface Moves {
  columns: Kolom[];
  /** Where the card that is being carried would land. */
  held?: Move;
  hold: (move: Move | undefined) => void;
  drop: () => void;
}

const isSame = (a?: Move, b?: Move): boolean =>
  a?.kartu_id === b?.kartu_id && a?.kolom_id === b?.kolom_id && a?.sebelum_id === b?.sebelum_id;

/** The user's own moves are laid over the server's board, so that others' can arrive in the middle of a drag. */
export function useMoves(stored: Kolom[]): Moves {
  const { submit } = useAction("moveKartu", { toastFailure: true, repeatable: true });
  const [unsaved, setUnsaved] = useState<Move[]>([]);
  const [held, setHeld] = useState<Move>();
  const settled = unsaved.reduce(applyMove, stored);
  return {
    columns: held ? applyMove(settled, held) : settled,
    held,
    hold: (move) => setHeld((before) => (isSame(before, move) ? before : move)),
    drop() {
      setHeld(undefined);
      if (!held || isSame(held, stepOf(settled, held.kartu_id))) return;
      setUnsaved((moves) => [...moves, held]);
      void submit(held).then(() => setUnsaved((moves) => moves.filter((move) => move !== held)));
    },
  };
}
