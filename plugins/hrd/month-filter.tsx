import { addMonths } from "@nadi/platform/format";
import { IconButton, MonthPicker, Row, useUrlParams } from "@nadi/platform/ui";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactElement } from "react";

/** Writes `?bulan=`. */
export function MonthFilter({ bulan }: { bulan: string }): ReactElement {
  const [, setParams] = useUrlParams();
  const step = (months: number): void => setParams({ bulan: addMonths(`${bulan}-01`, months).slice(0, 7) });
  return (
    <Row gap={1} wrap={false}>
      <IconButton icon={ChevronLeft} label="Bulan sebelumnya" onClick={() => step(-1)} />
      <MonthPicker
        label="Bulan"
        hideLabel
        format="YYYY-MM"
        min="2000-01"
        max="2099-12"
        value={bulan}
        onChange={(value) => setParams({ bulan: value })}
      />
      <IconButton icon={ChevronRight} label="Bulan berikutnya" onClick={() => step(1)} />
    </Row>
  );
}
