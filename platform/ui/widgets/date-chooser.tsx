import { useState, type KeyboardEvent } from "react";
import { addDays, addMonths, dateParts, formatDate, parseDate, type PlainDate } from "../../format";
import { Button } from "../base/button";
import { Row, Stack } from "../base/layout";
import { Calendar } from "../form/calendar";
import { TextField } from "../form/text-fields";
import { useToday } from "../hooks/use-shell";

export interface DateRange {
  from: PlainDate;
  to: PlainDate;
}

const typedForm = (date: PlainDate | undefined) => date?.split("-").reverse().join("-") ?? "";

export function presets(today: PlainDate): Record<string, DateRange> {
  const first = addDays(today, 1 - dateParts(today).day);
  const newYear = addMonths(first, 1 - dateParts(today).month);
  return {
    "Hari ini": { from: today, to: today },
    "7 hari": { from: addDays(today, -6), to: today },
    "Bulan ini": { from: first, to: today },
    "Bulan lalu": { from: addMonths(first, -1), to: addDays(first, -1) },
    "Tahun ini": { from: newYear, to: today },
    "Tahun lalu": { from: addMonths(newYear, -12), to: addDays(newYear, -1) },
  };
}

export interface ChooserProps {
  isRange: boolean;
  value: DateRange | null;
  min?: PlainDate;
  max?: PlainDate;
  onChange: (range: DateRange) => void;
}

export function Chooser({
  isRange,
  value,
  min,
  max,
  onChange,
  onCancel,
}: ChooserProps & { onCancel: () => void }) {
  const today = useToday();
  const [typed, setTyped] = useState({
    from: typedForm(value?.from),
    to: isRange ? typedForm(value?.to) : "",
  });
  const [error, setError] = useState<{ from?: string; to?: string }>({});
  const [from, to] = [parseDate(typed.from), parseDate(typed.to)];

  function faultIn(date: PlainDate | null): string | undefined {
    if (!date) return "Tanggal tidak dikenali";
    if (min && date < min) return `Paling awal ${formatDate(min)}`;
    return max && date > max ? `Paling akhir ${formatDate(max)}` : undefined;
  }

  function apply() {
    const end = typed.to ? to : from;
    const faults = { from: faultIn(from), to: typed.to ? faultIn(to) : undefined };
    setError(faults);
    if (from && end && !faults.from && !faults.to)
      onChange(from <= end ? { from, to: end } : { from: end, to: from });
  }

  function pick(date: PlainDate) {
    const endsRange = isRange && from && !to && date >= from;
    setTyped(endsRange ? { ...typed, to: typedForm(date) } : { from: typedForm(date), to: "" });
  }

  function applyOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    apply();
  }

  const input = (end: "from" | "to", label: string) => (
    <TextField
      label={label}
      width="100%"
      placeholder="hh-bb-tttt"
      error={error[end]}
      value={typed[end]}
      onChange={(text) => setTyped({ ...typed, [end]: text })}
      onKeyDown={applyOnEnter}
    />
  );
  return (
    <Stack gap={2} style={{ width: "min-content" }}>
      <Row wrap={false} align="start">
        {input("from", isRange ? "Dari" : "Tanggal")}
        {isRange && input("to", "Sampai")}
      </Row>
      {isRange && (
        <div style={{ display: "grid", gridTemplateRows: "auto auto", gridAutoFlow: "column" }}>
          {Object.entries(presets(today))
            .filter(([, range]) => !faultIn(range.from) && !faultIn(range.to))
            .map(([name, range]) => (
              <Button
                key={name}
                size="sm"
                variant="ghost"
                style={{ padding: "0 4px", fontSize: 12 }}
                onClick={() => onChange(range)}
              >
                {name}
              </Button>
            ))}
        </div>
      )}
      <Calendar value={from} until={to} min={min} max={max} onPick={pick} />
      <Row justify="end">
        <Button onClick={onCancel}>batal</Button>
        <Button variant="primary" onClick={apply}>
          setel
        </Button>
      </Row>
    </Stack>
  );
}
