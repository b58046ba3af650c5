import type { ReactElement } from "react";
import { formatPeriod } from "../format";
import { DateRangeFilter, Notice, Row, Text } from "../ui";
import type { DashboardView } from "./view";

type PeriodBarProps = Pick<DashboardView, "period" | "previous" | "problem"> & { failed?: string[] };

export function PeriodBar({ period, previous, problem, failed = [] }: PeriodBarProps): ReactElement {
  return (
    <>
      <Row gap={3}>
        <DateRangeFilter label="Periode" value={period} />
        <Text size="sm" muted>
          Dibandingkan dengan {formatPeriod(previous)}
        </Text>
      </Row>
      {problem && <Notice tone="warning" title={`${problem} Yang tampil adalah bulan ini.`} />}
      {failed.length > 0 && (
        <Notice tone="danger" title={`Angka dari ${[...new Set(failed)].join(", ")} tidak dapat dimuat.`}>
          Pilih periode yang lebih pendek, atau muat ulang halaman ini.
        </Notice>
      )}
    </>
  );
}
