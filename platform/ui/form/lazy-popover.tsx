import { cloneElement, type ReactElement, type ReactNode } from "react";
import { loadWhenPointed, useLazy } from "../hooks/use-lazy";

interface LazyPopoverProps<Module> {
  label: string;
  trigger: ReactElement;
  open: boolean;
  onOpenChange: (open: boolean) => void;
  /** Imports what `children` shows. */
  load: () => Promise<Module>;
  children: (module: Module) => ReactNode;
}

/** Only its button until first opened. */
export function LazyPopover<Module>({ load, children, ...props }: LazyPopoverProps<Module>) {
  const loadAll = () => Promise.all([import("./popover"), load()]);
  const loaded = useLazy(loadAll, props.open, () => props.onOpenChange(false));
  if (!loaded)
    return cloneElement(props.trigger, {
      ...loadWhenPointed(loadAll),
      "aria-haspopup": "dialog",
      "aria-expanded": false,
      onClick: () => props.onOpenChange(true),
    });
  const [{ Popover }, module] = loaded;
  return <Popover {...props}>{children(module)}</Popover>;
}
