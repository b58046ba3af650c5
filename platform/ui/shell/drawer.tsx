import { Dialog } from "radix-ui";
import type { ReactNode } from "react";
import { Overlay } from "../base/dialog";
import { VisuallyHidden } from "../base/text";
import { styled } from "../theme";

const Panel = styled(Dialog.Content, {
  position: "fixed",
  inset: "0 auto 0 0",
  width: "min(300px, 85vw)",
  background: "$surface",
  boxShadow: "$float",
  outline: "none",
});

interface DrawerProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  children: ReactNode;
}

/** Holds the menu on a narrow screen. */
export function Drawer({ children, ...state }: DrawerProps) {
  return (
    <Dialog.Root {...state}>
      <Dialog.Portal>
        <Overlay>
          <Panel aria-describedby={undefined}>
            <VisuallyHidden as={Dialog.Title}>Menu</VisuallyHidden>
            {children}
          </Panel>
        </Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
