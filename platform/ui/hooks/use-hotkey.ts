import type { RefObject } from "react";
import { useBrowserLayoutEffect } from "./use-browser-layout-effect";
import { useLatest } from "./use-latest";

function matches(combo: string, event: KeyboardEvent): boolean {
  const parts = combo.toLowerCase().split("+");
  const key = parts.at(-1) ?? "";
  // Option+letter types another character on a Mac, so the physical key counts too. Autofill sends no key.
  const isKey =
    event.key?.toLowerCase() === key || (event.altKey && event.code.toLowerCase() === `key${key}`);
  if (!isKey || parts.includes("ctrl") !== (event.ctrlKey || event.metaKey)) return false;
  if (parts.includes("alt") !== event.altKey) return false;
  return /^\W$/.test(key) || parts.includes("shift") === event.shiftKey;
}

function isTyping(event: KeyboardEvent): boolean {
  const isPlainKey = !event.ctrlKey && !event.metaKey && !event.altKey && !/^(F\d+|Escape)$/.test(event.key);
  return isPlainKey && event.target instanceof Element && event.target.matches("input, textarea, select");
}

interface HotkeyOptions {
  enabled?: boolean;
  /** While a dialog is open, only keys that belong to an element inside it act. */
  within?: RefObject<HTMLElement>;
}

export function useHotkey(
  combo: string | undefined,
  handler: (event: KeyboardEvent) => void,
  { enabled = true, within }: HotkeyOptions = {},
): void {
  const latest = useLatest(handler);
  // A plain effect runs after its button shows, and a quick hand's key falls in between.
  useBrowserLayoutEffect(() => {
    if (!combo || !enabled) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.repeat || !matches(combo, event) || isTyping(event)) return;
      const dialog = [...document.querySelectorAll("[role=dialog]")].at(-1);
      if (dialog && !dialog.contains(within?.current ?? null)) return;
      event.preventDefault();
      latest.current(event);
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [combo, enabled, within, latest]);
}
