import type { ReactNode } from "react";
import { INTENT_FIELD } from "../../forms/protocol";
import { Button, type ButtonProps } from "../base/button";
import { Spacer } from "../base/layout";
import { styled } from "../theme";
import { DraftIndicator } from "./autosave";
import { useFormState } from "./form-context";

/** With its own `intent` it skips the form's schema, unless `formNoValidate={false}`. */
export function SubmitButton({
  intent,
  children = "Simpan",
  onClick,
  ...rest
}: ButtonProps & { intent?: string }) {
  const { busy } = useFormState();
  return (
    <Button
      type="submit"
      variant="primary"
      busy={busy}
      {...(intent && { name: INTENT_FIELD, value: intent, "data-intent": intent, formNoValidate: true })}
      {...rest}
      onClick={(event) => (event.detail > 1 ? event.preventDefault() : onClick?.(event))}
    >
      {children}
    </Button>
  );
}

const Bar = styled("div", {
  position: "sticky",
  bottom: "var(--actions-bottom, 0px)",
  zIndex: "$sticky",
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  justifyContent: "flex-end",
  gap: 8,
  marginBottom: -12,
  padding: "12px 0",
  borderTop: "1px solid $line",
  background: "var(--actions-ground, var(--colors-canvas))",
});

/** The form's buttons, kept in view while the form scrolls. `start` goes at the left. */
export function FormActions({
  start,
  children = <SubmitButton />,
}: {
  start?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <Bar data-form-actions>
      {start}
      <DraftIndicator />
      <Spacer />
      {children}
    </Bar>
  );
}
