import { useEffect, useRef, type DOMAttributes, type KeyboardEvent, type RefObject } from "react";

const ROW_CONTROLS = "a[href], button:enabled, input[type=checkbox]:enabled";

function moveBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  if (!["ArrowDown", "ArrowUp"].includes(event.key) || event.defaultPrevented) return;
  const target = event.target as HTMLElement;
  const rows = [...event.currentTarget.querySelectorAll("tbody > tr:not([inert])")].filter((row) =>
    row.querySelector(ROW_CONTROLS),
  );
  const at = rows.findIndex((row) => row.contains(target));
  const isOnControl = at >= 0 && target.matches(ROW_CONTROLS);
  if (rows.length === 0 || (!isOnControl && target !== event.currentTarget)) return;
  const next = rows[at + (event.key === "ArrowDown" ? 1 : -1)];
  const sameCell = isOnControl ? next?.children[target.closest("td")?.cellIndex ?? 0] : next;
  (
    sameCell?.querySelector<HTMLElement>(ROW_CONTROLS) ?? next?.querySelector<HTMLElement>(ROW_CONTROLS)
  )?.focus();
  event.preventDefault();
}

/** Props for a table's frame: ↑ and ↓ move between rows, and focus outlives the row that had it. */
export function useTableKeys(): DOMAttributes<HTMLElement> & { ref: RefObject<HTMLDivElement> } {
  const frame = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>();
  useEffect(() => {
    if (!focused.current || focused.current.isConnected) return;
    focused.current = undefined;
    // A menu replaces its button as it first opens, and would close if the focus went elsewhere.
    if (frame.current?.querySelector("[aria-haspopup][aria-expanded=true]")) return;
    // The frame rather than the next row, where a second Enter would act on another patient.
    if (document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
  });
  return {
    ref: frame,
    onKeyDown: moveBetweenRows,
    onFocus({ target, currentTarget }) {
      if (currentTarget.contains(target)) focused.current = target;
    },
  };
}
