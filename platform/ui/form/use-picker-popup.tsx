import { useEffect, useState, type ComponentType } from "react";
import { useLatest } from "../hooks/use-latest";
import { useLazy } from "../hooks/use-lazy";
import type { PickerPopupProps } from "./picker-popup";

export const loadPopup = () => import("./picker-popup");

/** A browser does not ask again for a script that failed, and the picker must still show what Enter takes. */
function ListInPlace({ open, children }: PickerPopupProps) {
  return open && <div onMouseDown={(event) => event.preventDefault()}>{children}</div>;
}

/** Unseen, but in the page, since the field names it. */
function HiddenList({ open, children }: PickerPopupProps) {
  return open && <div hidden>{children}</div>;
}

/** What holds a picker's list. Typing and Enter do not wait for its code. */
export function usePickerPopup(open: boolean, onClose: () => void): ComponentType<PickerPopupProps> {
  const [hasFailed, setFailed] = useState(false);
  const loaded = useLazy(loadPopup, open && !hasFailed, () => setFailed(true));
  const latestClose = useLatest(onClose);
  // Until the popup hears Escape itself, the key would close the dialog around the field.
  const takesEscape = open && !loaded;
  useEffect(() => {
    if (!takesEscape) return;
    const listener = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      latestClose.current();
    };
    window.addEventListener("keydown", listener, true);
    return () => window.removeEventListener("keydown", listener, true);
  }, [takesEscape, latestClose]);
  return loaded?.PickerPopup ?? (hasFailed ? ListInPlace : HiddenList);
}
