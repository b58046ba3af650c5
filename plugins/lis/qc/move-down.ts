import type { KeyboardEvent } from "react";

/** In a column of values, Enter goes to the next row and never saves. */
export function moveDown(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== "Enter" || event.ctrlKey) return;
  event.preventDefault();
  const row = event.currentTarget.closest("tr")?.nextElementSibling;
  const next = row?.querySelector<HTMLInputElement>("input:not([type=hidden])");
  next?.focus();
  next?.select();
}
