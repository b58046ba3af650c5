import { useDraggable } from "@dnd-kit/core";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { flushSync } from "react-dom";
import { stepOf } from "./moves";
import type { Moves } from "./use-moves";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const KEYS_HELP_ID = "papan-tombol";

interface MovableCardProps {
  id: string;
  moves: Moves;
  canMove: boolean;
  onOpen: () => void;
  children: ReactNode;
}

/** The keyboard steps from place to place itself: the library would only nudge the card by pixels. */
export function MovableCard({ id, moves, canMove, onOpen, children }: MovableCardProps): ReactElement {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id, disabled: !canMove });
  const isHeld = moves.held?.kartu_id === id;

  function actionFor(key: string): (() => void) | undefined {
    const step = STEPS[key];
    if (!isHeld) {
      if (key === " " && canMove) return () => moves.hold(stepOf(moves.columns, id));
      return key === "Enter" ? onOpen : undefined;
    }
    if (step) return () => moves.hold(stepOf(moves.columns, id, step) ?? moves.held);
    if (key === " " || key === "Enter") return moves.drop;
    return key === "Escape" || key === "Tab" ? () => moves.hold(undefined) : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const act = actionFor(event.key);
    if (!act) return;
    event.preventDefault();
    flushSync(act);
    // In another column the card is a new element.
    if (isHeld) document.querySelector<HTMLElement>(`[data-kartu="${id}"]`)?.focus();
  }

  return (
    <div
      ref={setNodeRef}
      {...listeners}
      role="button"
      tabIndex={0}
      aria-describedby={canMove ? KEYS_HELP_ID : undefined}
      data-kartu={id}
      onClick={onOpen}
      onKeyDown={onKeyDown}
      style={{
        borderRadius: 8,
        cursor: "pointer",
        touchAction: "manipulation",
        userSelect: "none",
        opacity: isDragging ? 0.35 : 1,
        boxShadow: isHeld && !isDragging ? "var(--shadows-float)" : undefined,
        rotate: isHeld && !isDragging ? "1.5deg" : undefined,
      }}
    >
      {children}
    </div>
  );
}
