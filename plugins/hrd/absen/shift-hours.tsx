import { formatTime } from "@nadi/platform/format";
import { useZone } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { Jadwal } from "../jadwal/roster.server";

export function ShiftHours({
  jadwal,
}: {
  jadwal: Pick<Jadwal, "shift" | "mulai" | "selesai">;
}): ReactElement {
  const zone = useZone();
  return <>{`${jadwal.shift} ${formatTime(jadwal.mulai, zone)}–${formatTime(jadwal.selesai, zone)}`}</>;
}
