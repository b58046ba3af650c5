import { Popover } from "radix-ui";
import type { ReactNode, RefObject } from "react";
import { PopoverBox } from "./popover";

export interface PickerPopupProps {
  anchor: RefObject<HTMLElement>;
  open: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Floats a picker's list beside its field, which keeps the focus. */
export function PickerPopup({ anchor, open, onClose, children }: PickerPopupProps) {
  return (
    <Popover.Root open={open} onOpenChange={onClose}>
      <Popover.Anchor virtualRef={anchor} />
      <PopoverBox
        role="presentation"
        align="start"
        sideOffset={4}
        collisionPadding={8}
        style={{
          display: "flex",
          flexDirection: "column",
          width: "max(var(--radix-popover-trigger-width), 300px)",
        }}
        onOpenAutoFocus={(event) => event.preventDefault()}
        onCloseAutoFocus={(event) => event.preventDefault()}
        onInteractOutside={(event) => event.preventDefault()}
        onMouseDown={(event) => event.preventDefault()}
      >
        {children}
      </PopoverBox>
    </Popover.Root>
  );
}
