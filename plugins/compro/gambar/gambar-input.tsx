import { HiddenField, useFormState } from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { GambarField } from "./gambar-field";

interface Props {
  name: string;
  label: string;
  hint?: string;
  initial: string | null;
}

/** A picture as a field of a form. */
export function GambarInput({ name, initial, ...words }: Props): ReactElement {
  const [id, setId] = useState(initial);
  const form = useFormState();
  function change(picked: string | null): void {
    setId(picked);
    form.markChanged(name);
  }
  return (
    <>
      <GambarField {...words} value={id} onChange={change} />
      <HiddenField name={name} value={id} />
    </>
  );
}
