import { useState, type ReactNode } from "react";
import type { ActionSuccess } from "../../forms/protocol";
import { Button, type ButtonProps } from "../base/button";
import { loadWhenPointed, useLazy } from "../hooks/use-lazy";
import { useAction } from "./use-action";

// Loaded on demand, so that a screen with buttons alone needs no dialog or form code.
const loadConfirm = () => import("../base/dialog");
const loadReason = () => import("./reason-dialog");

export interface ActionButtonProps<Data> extends Omit<ButtonProps, "onClick" | "type"> {
  intent: string;
  values?: object;
  action?: string;
  /** Asks this first. */
  confirm?: ReactNode;
  /** Asks for a reason first, and sends it as `alasan` or under `name`. */
  reason?: boolean | { name?: string; label?: string };
  /** The dialog's title and button. By default the button's own text. */
  confirmLabel?: string;
  danger?: boolean;
  onSuccess?: (result: ActionSuccess<Data>) => void;
}

export function ActionButton<Data = unknown>(props: ActionButtonProps<Data>) {
  const {
    intent,
    values,
    action,
    confirm,
    reason,
    confirmLabel,
    danger = props.variant === "danger",
    onSuccess,
    ...button
  } = props;
  const { submit, busy } = useAction<Data>(intent, { action, toastFailure: true });
  const [asking, setAsking] = useState(false);
  const confirming = useLazy(loadConfirm, asking && !reason, () => setAsking(false));
  const reasoning = useLazy(loadReason, asking && Boolean(reason), () => setAsking(false));
  const title =
    confirmLabel ??
    (typeof button.children === "string" ? button.children : (button["aria-label"] ?? "Lanjutkan"));
  const dialog = { title, description: confirm, danger, open: asking, onOpenChange: setAsking };

  async function run() {
    const result = await submit(values);
    if (result.ok) onSuccess?.(result);
  }

  return (
    <>
      <Button
        data-square={button.children ? undefined : true}
        {...(confirm || reason ? loadWhenPointed(reason ? loadReason : loadConfirm) : {})}
        {...button}
        busy={busy}
        onClick={(event) => {
          if (confirm || reason) setAsking(true);
          else if (event.detail < 2) void run();
        }}
      />
      {asking && !reason && confirming && (
        <confirming.ConfirmDialog {...dialog} confirmLabel={title} onConfirm={run} />
      )}
      {asking && reason && reasoning && (
        <reasoning.ReasonDialog
          {...dialog}
          {...{ intent, values, action }}
          field={reason === true ? {} : reason}
          onSuccess={(result) => onSuccess?.(result as ActionSuccess<Data>)}
        />
      )}
    </>
  );
}
