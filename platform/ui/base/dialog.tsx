import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import {
  useContext,
  useLayoutEffect,
  useRef,
  useState,
  type MutableRefObject,
  type ReactElement,
  type ReactNode,
} from "react";
import { fadeIn, styled } from "../theme";
import { Button } from "./button";
import { DialogSubject } from "./dialog-subject";
import { focusFirstField } from "./first-field";
import { Row, Stack } from "./layout";
import { Heading, Text } from "./text";

// Placed without a transform, so that option lists inside can float over the dialog's edge.
export const Overlay = styled(Radix.Overlay, {
  position: "fixed",
  inset: 0,
  zIndex: "$dialog",
  display: "flex",
  alignItems: "flex-start",
  justifyContent: "center",
  padding: "min(8vh, 72px) 12px 16px",
  background: "rgb(15 23 32 / 45%)",
  animation: `${String(fadeIn)} 100ms`,
});

export const Sheet = styled(Radix.Content, {
  display: "flex",
  flexDirection: "column",
  width: "100%",
  maxHeight: "100%",
  borderRadius: 12,
  background: "$surface",
  boxShadow: "$float",
  outline: "none",
  "--actions-ground": "var(--colors-surface)",
  "--actions-bottom": "-16px",
});

const WIDTHS = { sm: 420, md: 560, lg: 780, xl: 1080 };

export interface DialogProps {
  title: string;
  description?: ReactNode;
  /** A button that opens it. Or control it with `open` and `onOpenChange`. */
  trigger?: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  size?: keyof typeof WIDTHS;
  footer?: ReactNode;
  children?: ReactNode;
}

export function useOpenState(
  props: Pick<DialogProps, "open" | "onOpenChange">,
): [boolean, (open: boolean) => void] {
  const [ownOpen, setOwnOpen] = useState(false);
  const setOpen = (open: boolean) => {
    setOwnOpen(open);
    props.onOpenChange?.(open);
  };
  return [props.open ?? ownOpen, setOpen];
}

/** Comes first in the dialog, because a field with `autoFocus` takes the focus before Radix tells of the opening. */
function RememberOpener({ openerRef }: { openerRef: MutableRefObject<Element | null> }) {
  useLayoutEffect(() => {
    openerRef.current = document.activeElement;
  }, [openerRef]);
  return null;
}

export function Dialog({
  title,
  description,
  trigger,
  size = "md",
  footer,
  children,
  ...state
}: DialogProps) {
  const sheet = useRef<HTMLDivElement>(null);
  const opener = useRef<Element | null>(null);
  const subject = useContext(DialogSubject);
  return (
    <Radix.Root open={state.open} onOpenChange={state.onOpenChange}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Overlay>
          <Sheet
            ref={sheet}
            style={{ maxWidth: WIDTHS[size] }}
            {...(description ? {} : { "aria-describedby": undefined })}
            onOpenAutoFocus={(event) => {
              if (focusFirstField(sheet.current)) event.preventDefault();
            }}
            onCloseAutoFocus={() =>
              !trigger && opener.current instanceof HTMLElement && opener.current.focus()
            }
            // A stray click beside a form must not throw away what was typed.
            onInteractOutside={(event) => sheet.current?.querySelector("form") && event.preventDefault()}
          >
            <RememberOpener openerRef={opener} />
            <Stack gap={1} style={{ padding: "16px 56px 0 20px" }}>
              <Radix.Title asChild>
                <Heading size="md">{title}</Heading>
              </Radix.Title>
              {subject && !title.includes(subject.nama) && (
                <Text muted>
                  <Text strong>{subject.nama}</Text> · No. RM {subject.noRm}
                </Text>
              )}
              {description && (
                <Radix.Description asChild>
                  <Text as="div" muted>
                    {description}
                  </Text>
                </Radix.Description>
              )}
            </Stack>
            {children && (
              <div style={{ padding: "16px 20px", overflowY: "auto" }}>
                <Stack>{children}</Stack>
              </div>
            )}
            {footer && (
              <Row justify="end" style={{ padding: `${children ? 0 : 20}px 20px 16px` }}>
                {footer}
              </Row>
            )}
            <div style={{ order: -1, position: "relative" }}>
              <Radix.Close asChild>
                <Button
                  icon={X}
                  variant="ghost"
                  data-square
                  aria-label="Tutup"
                  style={{ position: "absolute", top: 10, right: 10 }}
                />
              </Radix.Close>
            </div>
          </Sheet>
        </Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogClose({ children = "Batal" }: { children?: ReactNode }) {
  return (
    <Radix.Close asChild>
      <Button>{children}</Button>
    </Radix.Close>
  );
}

interface ConfirmDialogProps extends Omit<DialogProps, "footer" | "size"> {
  confirmLabel?: string;
  cancelLabel?: string;
  danger?: boolean;
  /** The dialog closes once this has finished. */
  onConfirm: () => unknown;
}

export function ConfirmDialog({
  confirmLabel = "Ya, lanjutkan",
  cancelLabel,
  danger,
  onConfirm,
  ...dialog
}: ConfirmDialogProps) {
  const [open, setOpen] = useOpenState(dialog);
  const [busy, setBusy] = useState(false);
  async function confirm() {
    setBusy(true);
    try {
      await onConfirm();
      setOpen(false);
    } finally {
      setBusy(false);
    }
  }
  const footer = (
    <>
      <DialogClose>{cancelLabel}</DialogClose>
      <Button variant={danger ? "danger" : "primary"} busy={busy} onClick={() => void confirm()}>
        {confirmLabel}
      </Button>
    </>
  );
  return <Dialog {...dialog} size="sm" open={open} onOpenChange={setOpen} footer={footer} />;
}
