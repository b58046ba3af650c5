import { Button, CheckboxGroup, FormDialog, TextField, type ButtonProps } from "@nadi/platform/ui";
import type { ReactElement, ReactNode } from "react";
import type * as v from "valibot";

export interface ItemsDialogProps extends Pick<ButtonProps, "size" | "variant"> {
  /** Also its button's text. */
  title: string;
  description?: string;
  intent: string;
  schema: v.GenericSchema;
  values?: object;
  sections: { title?: string; rows: { id: string; nama: string }[] }[];
  /** Everything starts ticked. */
  all?: boolean;
  danger?: boolean;
  /** The other fields. A reason, by default. */
  children?: ReactNode;
}

/** An action on some of an order's tests, sent as `ids`. It is not offered when there are none. */
export function ItemsDialog(props: ItemsDialogProps): ReactElement | null {
  const { sections, all, size, variant, children, ...form } = props;
  const filled = sections.filter(({ rows }) => rows.length > 0);
  const ids = filled.flatMap(({ rows }) => rows.map(({ id }) => id));
  if (ids.length === 0) return null;
  return (
    <FormDialog
      {...form}
      size="lg"
      trigger={<Button {...{ size, variant }}>{form.title}</Button>}
      defaultValue={{ ids: all === true || ids.length === 1 ? ids : [] }}
      submitLabel={form.title}
    >
      <CheckboxGroup
        name="ids"
        label="Pemeriksaan"
        required
        sections={filled.map(({ title, rows }) => ({
          title,
          options: rows.map(({ id, nama }) => ({ value: id, label: nama })),
        }))}
      />
      {children ?? <TextField name="alasan" label="Alasan" required />}
    </FormDialog>
  );
}
