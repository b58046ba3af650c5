import type { ReactElement } from "react";
import { formatNumber, formatRupiah } from "../format";
import { Text } from "../ui";
import type { Tile } from "./view";

export const formatFigure = (kind: Tile["kind"], value: number): string =>
  kind === "rupiah" ? formatRupiah(value) : formatNumber(value);

/** How a figure compares with the period before. */
export function Change({
  kind,
  value,
  previous,
  better,
}: Omit<Tile, "label" | "figure" | "to">): ReactElement {
  if (previous === null) return <>Saat ini</>;
  if (value === previous) return <>Sama dengan sebelumnya</>;
  // Nothing before usually means no data, which is neither better nor worse.
  if (previous === 0) return <>Sebelumnya {formatFigure(kind, 0)}</>;
  const isUp = value > previous;
  const tone = better && (isUp === (better === "more") ? "success" : "danger");
  // A share of a loss says nothing.
  const share =
    previous > 0 ? ` ${formatNumber(Math.round((Math.abs(value - previous) / previous) * 1000) / 10)}%` : "";
  return (
    <>
      <Text size="xs" tone={tone} strong>
        {(isUp ? "Naik" : "Turun") + share}
      </Text>{" "}
      dari {formatFigure(kind, previous)}
    </>
  );
}
