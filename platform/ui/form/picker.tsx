import { Plus, Search, X } from "lucide-react";
import {
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from "react";
import { Button } from "../base/button";
import { Row as Line } from "../base/layout";
import { Ring } from "../base/spinner";
import { Kbd, Text } from "../base/text";
import { toast } from "../base/toast";
import { ErrorState, NOT_FOUND } from "../data/states";
import { useHotkey } from "../hooks/use-hotkey";
import { useLatest } from "../hooks/use-latest";
import { loadWhenPointed } from "../hooks/use-lazy";
import { Control } from "./control";
import { asText, FieldFrame, useField, type FieldProps } from "./field";
import { OptionBox, stepHighlight, useScrollToOption } from "./option-list";
import { loadPopup, usePickerPopup } from "./use-picker-popup";
import { usePickerSearch } from "./use-picker-search";
import { usePickerValue } from "./use-picker-value";

export interface PickerProps<Row> extends FieldProps {
  /** Answers `?filter=` with `{data, total, current_page}`. */
  source?: string;
  options?: readonly Row[];
  /** By default the row's `id`, else its `value`. */
  getId?: (row: Row) => string;
  /** By default the row's `label`, else its `nama`. */
  getLabel?: (row: Row) => string;
  renderOption?: (row: Row) => ReactNode;
  isDisabled?: (row: Row) => boolean;
  value?: Row | null;
  defaultOption?: Row | null;
  onChange?: (row: Row | null) => void;
  /** Hands over each pick and clears, instead of holding a value. */
  onPick?: (row: Row) => void;
  /** Adds a last option, which gets the typed text. */
  addNew?: { label: string; onSelect: (typed: string) => void };
  placeholder?: string;
  emptyText?: string;
  debounce?: number;
  minLength?: number;
  /** Moves the focus here. */
  shortcut?: string;
  large?: boolean;
  inputRef?: Ref<HTMLInputElement>;
}

type Loose = Record<string, unknown>;
export const defaultId = (row: unknown) => asText((row as Loose).id ?? (row as Loose).value);
export const defaultLabel = (row: unknown) => asText((row as Loose).label ?? (row as Loose).nama);

export function Picker<Row>(props: PickerProps<Row>) {
  const { getId = defaultId, getLabel = defaultLabel, onPick, addNew, minLength = 0 } = props;
  const [isEmptied, setEmptied] = useState(false);
  const emptiedError = props.required && isEmptied ? "Ini tidak boleh kosong" : undefined;
  const field = useField({ ...props, error: props.error ?? emptiedError });
  const input = useRef<HTMLInputElement>(null);
  useImperativeHandle(props.inputRef, () => input.current as HTMLInputElement, []);
  useHotkey(props.shortcut, () => input.current?.focus(), { within: input });
  const { chosen, id: chosenId, setChosen } = usePickerValue({ ...props, getId }, field.formDefault);
  /** Null while the list is closed. */
  const [typed, setTyped] = useState<string | null>(null);
  const [highlight, setHighlight] = useState(0);
  /** Queries whose Enter came before their results, oldest first: a scanner does not wait. */
  const [entered, showEntered] = useState<string[]>([]);
  /** The next scan's keys can be drawn before the last one's removal, which would then be picked twice. */
  const stillEntered = useRef(entered);
  const setEntered = (queries: string[]): void => showEntered((stillEntered.current = queries));
  const wanted = typed !== null && typed.trim().length >= minLength ? typed.trim() : null;
  const query = entered[0] ?? wanted;
  const search = usePickerSearch({ ...props, getLabel, query, urgent: entered.length > 0 });
  const { rows, loading, error } = search;
  const open = query !== null;
  const count = rows.length + (addNew && !error ? 1 : 0);
  const active = Math.min(highlight, count - 1);
  const listId = `${field.control.id}-list`;
  const activeId = open && active >= 0 ? `${listId}-${active}` : undefined;
  useScrollToOption(activeId);

  const anchor = useRef<HTMLDivElement>(null);
  const Popup = usePickerPopup(open, close);

  function close() {
    type(null);
    setEntered([]);
  }

  function type(text: string | null) {
    setTyped(text);
    setHighlight(0);
  }

  function choose(row: Row | null) {
    if (onPick && row) onPick(row);
    if (!onPick) {
      setChosen(row);
      setEmptied(row === null);
      props.onChange?.(row);
    }
    field.markChanged();
  }

  function take(index: number) {
    const row = rows[index];
    if (row && props.isDisabled?.(row)) return;
    if (row) choose(row);
    else if (addNew) addNew.onSelect(query ?? "");
    else return input.current?.select();
    type(null);
  }

  const settleEntered = useLatest(() => {
    if (entered !== stillEntered.current) return;
    const first = rows[0];
    const found = first && !props.isDisabled?.(first);
    setEntered(entered.slice(1));
    if (found) return choose(first);
    // A miss must not pass unseen, nor get in the way of the scans behind it.
    if (entered.length > 1 || typed !== null) return toast.error(`"${query}": ${error ?? NOT_FOUND}`);
    type(query);
    setTimeout(
      () =>
        document.activeElement === input.current && input.current?.value === query && input.current.select(),
    );
  });
  useEffect(() => {
    if (entered.length > 0 && !loading) settleEntered.current();
  }, [entered, loading, settleEntered]);

  function onKeyDown(event: KeyboardEvent) {
    const next = stepHighlight(event, active, count);
    if (next !== undefined) return open ? setHighlight(next) : type(typed ?? "");
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (wanted === null) return;
    if (error) search.retry();
    if (!loading && !error && entered.length === 0) return take(active);
    setEntered([...stillEntered.current, wanted]);
    type(null);
  }

  const { name, ...control } = field.control;
  const optionProps = (index: number) => ({
    id: `${listId}-${index}`,
    role: "option",
    "aria-selected": index === active,
    onMouseMove: () => setHighlight(index),
    onClick: () => take(index),
  });
  const note = loading
    ? rows.length === 0 && "Mencari..."
    : rows.length === 0
      ? (props.emptyText ?? NOT_FOUND)
      : search.total > rows.length && "Masih ada hasil lain. Ketik lebih lengkap.";

  return (
    <FieldFrame {...field.frame}>
      <Control ref={anchor} {...loadWhenPointed(loadPopup)} data-large={props.large || undefined}>
        <span>{open && loading ? <Ring aria-hidden /> : <Search aria-hidden size={14} />}</span>
        <input
          {...control}
          ref={input}
          role="combobox"
          autoComplete="off"
          aria-autocomplete="list"
          aria-expanded={open}
          // A signature waits for this. It lasts until the pick is made, which is after the list has its rows.
          aria-busy={entered.length > 0 || (open && loading)}
          aria-controls={open ? listId : undefined}
          aria-activedescendant={activeId}
          placeholder={
            chosen
              ? getLabel(chosen)
              : chosenId
                ? "Pilihan tersimpan"
                : (props.placeholder ?? "Ketik untuk mencari")
          }
          value={typed ?? (chosen ? getLabel(chosen) : onPick ? "" : (entered[0] ?? ""))}
          onChange={({ target }) => {
            type(target.value);
            if (chosen && !target.value) choose(null);
          }}
          onFocus={({ target }) => target.select()}
          onClick={() => typed === null && !chosen && type("")}
          onBlur={() => type(null)}
          onKeyDown={onKeyDown}
        />
        {chosenId && !props.disabled && (
          <Button
            icon={X}
            variant="ghost"
            size="sm"
            data-square
            tabIndex={-1}
            aria-label="Kosongkan"
            onClick={() => choose(null)}
          />
        )}
        {props.shortcut && !chosen && (
          <span aria-hidden>
            <Kbd>{props.shortcut}</Kbd>
          </span>
        )}
      </Control>

      <Popup anchor={anchor} open={open} onClose={close}>
        {error && <ErrorState compact title={error} onRetry={search.retry} />}
        <div
          id={listId}
          role="listbox"
          aria-label={`Pilihan ${props.label}`}
          aria-busy={loading}
          tabIndex={-1}
          hidden={count === 0}
          style={{ maxHeight: 320, padding: 4, overflowY: "auto" }}
        >
          {rows.map((row, index) => (
            <OptionBox
              key={getId(row) || index}
              {...optionProps(index)}
              aria-disabled={props.isDisabled?.(row)}
            >
              <div>{props.renderOption?.(row) ?? getLabel(row)}</div>
            </OptionBox>
          ))}
          {addNew && !error && (
            <OptionBox {...optionProps(rows.length)}>
              <Line gap={1} style={{ color: "var(--colors-accent)", fontWeight: 500 }}>
                <Plus aria-hidden size={14} />
                {addNew.label}
              </Line>
            </OptionBox>
          )}
        </div>
        {!error && note && (
          <Text as="div" role="status" size="sm" muted style={{ padding: "8px 14px" }}>
            {note}
          </Text>
        )}
      </Popup>
      {name && !onPick && <input type="hidden" name={name} value={chosenId} disabled={props.disabled} />}
    </FieldFrame>
  );
}
