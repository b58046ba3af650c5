import { IconButton } from "@nadi/platform/ui";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactElement } from "react";

interface Props<Item> {
  items: Item[];
  index: number;
  /** What is moved, in words. */
  name: string;
  onChange: (items: Item[]) => void;
}

export function OrderButtons<Item>({ items, index, name, onChange }: Props<Item>): ReactElement {
  function move(steps: number): void {
    const copy = [...items];
    copy.splice(index + steps, 0, ...copy.splice(index, 1));
    onChange(copy);
  }
  return (
    <>
      <IconButton
        size="sm"
        icon={ArrowUp}
        label={`Naikkan ${name}`}
        disabled={index === 0}
        onClick={() => move(-1)}
      />
      <IconButton
        size="sm"
        icon={ArrowDown}
        label={`Turunkan ${name}`}
        disabled={index === items.length - 1}
        onClick={() => move(1)}
      />
    </>
  );
}
