import { Trash2 } from "lucide-react";
import { useContext, useRef, useState } from "react";
import { FormScopeContext } from "../../forms/scope";
import { Button } from "../base/button";
import { Stack } from "../base/layout";
import { EmptyState } from "../data/states";
import { Table, type Column } from "../data/table";
import { FieldError, HiddenField } from "./field";
import { useFormState } from "./form-context";

export interface Line<Value> {
  /** Stays with the line when lines before it are removed, so that its inputs keep their text. */
  key: number;
  value: Value;
  /** `field("qty")` is `lines[2].qty`. */
  field: (name: string) => string;
  update: (changes: Partial<Value>) => void;
  remove: () => void;
}

export interface Lines<Value> {
  name: string;
  rows: Line<Value>[];
  values: Value[];
  add: (value: Value) => void;
  replace: (values: readonly Value[]) => void;
}

/** The state of an editable list of lines. It may be held outside the form. */
export function useLines<Value>(name: string, initial: readonly Value[] = []): Lines<Value> {
  const [lines, setLines] = useState(() => initial.map((value, key) => ({ key, value })));
  const nextKey = useRef(initial.length);
  const keyed = (value: Value) => ({ key: nextKey.current++, value });
  return {
    name,
    values: lines.map(({ value }) => value),
    rows: lines.map(({ key, value }, index) => ({
      key,
      value,
      field: (leaf) => `${name}[${index}].${leaf}`,
      update: (changes) =>
        setLines((all) =>
          all.map((line) => (line.key === key ? { key, value: { ...line.value, ...changes } } : line)),
        ),
      remove: () => setLines((all) => all.filter((line) => line.key !== key)),
    })),
    add(value) {
      const line = keyed(value);
      setLines((all) => [...all, line]);
    },
    replace: (values) => setLines(values.map(keyed)),
  };
}

interface LinesTableProps<Value> {
  lines: Lines<Value>;
  label: string;
  columns: (Column<Line<Value>> | false)[];
  /** Fields sent with each line that have no input, such as its product's id. */
  hidden?: (value: Value) => Record<string, unknown>;
  empty?: string;
  /** On a phone each line becomes a card, instead of scrolling sideways. */
  cards?: boolean;
}

/** Adds a remove button to each line, and shows the list's own message under the table. */
export function LinesTable<Value>({
  lines,
  label,
  columns,
  hidden,
  empty = "Belum ada baris.",
  cards,
}: LinesTableProps<Value>) {
  const form = useFormState();
  const name = useContext(FormScopeContext).fieldPrefix + lines.name;
  function remove(line: Line<Value>) {
    line.remove();
    form.markChanged(name);
  }
  const removal: Column<Line<Value>> = {
    header: "",
    width: 1,
    cell: (line, index) => (
      <>
        {Object.entries(hidden?.(line.value) ?? {}).map(([leaf, value]) => (
          <HiddenField key={leaf} name={line.field(leaf)} value={value} />
        ))}
        <Button
          icon={Trash2}
          variant="ghost"
          size="sm"
          data-square
          aria-label={`Hapus baris ${index + 1}`}
          onClick={() => remove(line)}
        />
      </>
    ),
  };
  return (
    <Stack gap={1}>
      <Table
        label={label}
        cards={cards}
        rows={lines.rows}
        rowKey={(line) => line.key}
        columns={[...columns, removal]}
        empty={<EmptyState compact title={empty} />}
      />
      <FieldError name={lines.name} />
    </Stack>
  );
}
