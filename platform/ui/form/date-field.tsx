import { CalendarDays } from "lucide-react";
import { forwardRef, useState } from "react";
import { formatLongDate, parseDate, type PlainDate } from "../../format";
import { Button } from "../base/button";
import { asText, useField } from "./field";
import { LazyPopover } from "./lazy-popover";
import { TextField, type InputProps } from "./text-fields";

interface DateFieldProps extends Omit<InputProps, "min" | "max"> {
  value?: PlainDate | null;
  defaultValue?: PlainDate | null;
  /** Gets null while the text is not a date. */
  onChange?: (date: PlainDate | null) => void;
  /** Bounds of the calendar. The schema checks what is typed. */
  min?: PlainDate;
  max?: PlainDate;
  parse?: typeof parseDate;
  example?: string;
}

export const DateField = forwardRef<HTMLInputElement, DateFieldProps>(function DateField(
  { value, defaultValue, onChange, min, max, parse = parseDate, example = "17-05-1990", ...props },
  ref,
) {
  const dayFirst = (text: string) => parse(text)?.split("-").reverse().join("-") ?? text;
  const field = useField(props);
  const [typed, setTyped] = useState(() => dayFirst(asText(value ?? defaultValue ?? field.formDefault)));
  const [open, setOpen] = useState(false);
  const text = value === undefined || parse(typed) === (value || null) ? typed : dayFirst(value ?? "");
  const date = parse(text);

  function change(next: string) {
    setTyped(next);
    onChange?.(parse(next));
  }

  // Out of the tab order, since typing is quicker; Alt+↓ opens it.
  const trigger = (
    <Button
      icon={CalendarDays}
      variant="ghost"
      size="sm"
      data-square
      tabIndex={-1}
      aria-label="Buka kalender"
      disabled={props.disabled || props.readOnly}
    />
  );
  const reading = date && !props.hideLabel ? formatLongDate(date) : undefined;
  return (
    <TextField
      placeholder="hh-bb-tttt"
      {...props}
      ref={ref}
      hint={
        reading && props.hint ? (
          <>
            {reading} · {props.hint}
          </>
        ) : (
          (reading ?? props.hint ?? (props.hideLabel ? undefined : `Contoh: ${example}`))
        )
      }
      value={text}
      onChange={change}
      onBlur={(event) => {
        setTyped(dayFirst(text));
        props.onBlur?.(event);
      }}
      onKeyDown={(event) => {
        if (event.altKey && event.key === "ArrowDown") setOpen(true);
        props.onKeyDown?.(event);
      }}
      button={
        <LazyPopover
          load={() => import("./calendar")}
          label="Kalender"
          trigger={trigger}
          open={open}
          onOpenChange={setOpen}
        >
          {({ Calendar }) => (
            <Calendar
              {...{ min, max, value: date }}
              onPick={(picked) => {
                change(dayFirst(picked));
                field.markChanged();
                setOpen(false);
              }}
            />
          )}
        </LazyPopover>
      }
    />
  );
});
