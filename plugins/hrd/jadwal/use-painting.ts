import { useAction } from "@nadi/platform/ui";
import { useEffect, useRef, useState } from "react";
import type { Cell } from "./schema";

interface Painting {
  /** Changes that the server has not answered yet, oldest first. */
  unsaved: Cell[];
  save: (cells: Cell[]) => void;
  /** A mouse stroke is shown as it goes, and saved when the button is let go. */
  startStroke: (cell: Cell) => void;
  extendStroke: (cell: Cell) => void;
}

export function usePainting(): Painting {
  const { submit } = useAction("set", { toastFailure: true, repeatable: true });
  const [unsaved, setUnsaved] = useState<Cell[]>([]);
  const stroke = useRef<Cell[]>([]);

  function send(sel: Cell[]): void {
    void submit({ sel }).then(() => setUnsaved((cells) => cells.filter((cell) => !sel.includes(cell))));
  }

  function startStroke(cell: Cell): void {
    stroke.current.push(cell);
    setUnsaved((cells) => [...cells, cell]);
  }

  useEffect(() => {
    function finish(): void {
      if (stroke.current.length > 0) send(stroke.current.splice(0));
    }
    window.addEventListener("mouseup", finish);
    return () => window.removeEventListener("mouseup", finish);
  });

  return {
    unsaved,
    startStroke,
    extendStroke: (cell) => stroke.current.length > 0 && startStroke(cell),
    save(cells) {
      setUnsaved((before) => [...before, ...cells]);
      send(cells);
    },
  };
}
