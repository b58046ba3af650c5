import { Ellipsis, type LucideIcon } from "lucide-react";
import { cloneElement, useState, type ReactElement, type ReactNode } from "react";
import { useLazy } from "../hooks/use-lazy";
import { Button } from "./button";

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  to?: string;
  onSelect?: () => void;
  danger?: boolean;
  disabled?: boolean;
}

export interface MenuProps {
  items: (MenuItem | "divider" | false | null | undefined)[];
  /** Names the default "…" button. */
  label?: string;
  trigger?: ReactElement;
  header?: ReactNode;
  /** Loads what the items open. The list waits for it, so a dialog shows as soon as it is chosen. */
  prepare?: () => Promise<unknown>;
}

/** Only a button until first pressed, which keeps the list's code out of a page's first load. */
export function Menu({ label = "Aksi lain", trigger, prepare, ...list }: MenuProps) {
  const [pressed, setPressed] = useState(false);
  const loaded = useLazy(
    async () => (await Promise.all([import("./menu-list"), prepare?.()]))[0],
    pressed,
    () => setPressed(false),
  );
  const button = trigger ?? (
    <Button icon={Ellipsis} variant="ghost" size="sm" data-square aria-label={label} />
  );
  if (loaded) return <loaded.MenuList {...list} trigger={button} />;
  return cloneElement(button, {
    "aria-haspopup": "menu",
    "aria-expanded": false,
    onClick: () => setPressed(true),
  });
}
