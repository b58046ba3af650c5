import { CalendarDays } from "lucide-react";
import { useState } from "react";
import { formatDate, type PlainDate } from "../../format";
import { Button } from "../base/button";
import { LazyPopover } from "../form/lazy-popover";
import { useUrlParams } from "../hooks/use-url-params";
import type { ChooserProps, DateRange } from "./date-chooser";

interface Shared {
  label?: string;
  /** How the button writes a date, from `YYYY`, `MM`, `MMM` and `DD`. */
  mask?: string;
  min?: PlainDate;
  max?: PlainDate;
}

function applyMask(date: PlainDate, mask: string): string {
  const [YYYY, MM, DD] = date.split("-");
  const parts: Record<string, string | undefined> = { YYYY, MM, DD, MMM: formatDate(date).split(" ")[1] };
  return mask.replace(/YYYY|MMM|MM|DD/g, (token) => parts[token] ?? token);
}

function ChooserButton({ label = "Tanggal", mask = "YYYY-MM-DD", ...props }: Shared & ChooserProps) {
  const [open, setOpen] = useState(false);
  const ends = props.value ? (props.isRange ? [props.value.from, props.value.to] : [props.value.from]) : [];
  const caption = ends.map((date) => applyMask(date, mask)).join(" S/D ") || "Pilih tanggal";
  const trigger = (
    <Button icon={CalendarDays} aria-label={`${label}: ${caption}`}>
      {caption}
    </Button>
  );
  return (
    <LazyPopover
      load={() => import("./date-chooser")}
      label={label}
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
    >
      {({ Chooser }) => (
        <Chooser
          {...props}
          onCancel={() => setOpen(false)}
          onChange={(range) => {
            setOpen(false);
            props.onChange(range);
          }}
        />
      )}
    </LazyPopover>
  );
}

export function DateButton({
  value,
  onChange,
  ...shared
}: Shared & { value: PlainDate | null; onChange: (date: PlainDate) => void }) {
  return (
    <ChooserButton
      {...shared}
      isRange={false}
      value={value ? { from: value, to: value } : null}
      onChange={({ from }) => onChange(from)}
    />
  );
}

export function DateRangeButton(props: Shared & Pick<ChooserProps, "value" | "onChange">) {
  return <ChooserButton label="Periode" {...props} isRange />;
}

/** Filters write a date as the rest of a screen does. */
const FILTER_MASK = "DD MMM YYYY";

/** A day in the address. `value` is the one that the loader used. */
export function DateFilter({
  param = "tanggal",
  ...props
}: Shared & { param?: string; value: PlainDate | null }) {
  const [, setParams] = useUrlParams();
  return <DateButton mask={FILTER_MASK} {...props} onChange={(date) => setParams({ [param]: date })} />;
}

/** A period in the address. `value` is the one that the loader used. */
export function DateRangeFilter({
  params = ["tgl_awal", "tgl_akhir"],
  ...props
}: Shared & { params?: [string, string]; value: DateRange | null }) {
  const [, setParams] = useUrlParams();
  return (
    <DateRangeButton
      mask={FILTER_MASK}
      {...props}
      onChange={({ from, to }) => setParams({ [params[0]]: from, [params[1]]: to })}
    />
  );
}
