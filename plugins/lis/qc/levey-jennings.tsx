import { Big, dateInZone, formatDate, formatDateTime, formatNumber } from "@nadi/platform/format";
import { useZone } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { QcRun } from "./schema";
import { QC_STATES, zScore, type Run } from "./westgard";

const HEIGHT = 260;
/** A run further out is drawn on the edge. */
const EDGE_SD = 4;
const MOST_DATES = 7;
const LIMITS = [3, 2, 1, 0, -1, -2, -3];
const LINE_COLORS = ["muted", "lineStrong", "warning", "danger"];
const MARK_COLORS = { pass: "accent", warn: "warning", reject: "danger" };

const color = (token = ""): string => `var(--colors-${token})`;
const y = (score: number): number =>
  (HEIGHT / 2) * (1 - Math.max(-EDGE_SD, Math.min(EDGE_SD, score)) / EDGE_SD);

/** Runs oldest first, each in SDs of the target that held for it. The table beneath gives the same figures. */
export function LeveyJennings({ runs, target }: { runs: QcRun[]; target: Omit<Run, "nilai"> }): ReactElement {
  const zone = useZone();
  const points = runs.map((run, index) => ({
    run,
    x: `${(100 * (index + 0.5)) / runs.length}%`,
    y: y(zScore(run).toNumber()),
  }));
  const text = { fill: color("muted"), fontSize: 11 };
  return (
    <svg
      role="img"
      aria-label={`Grafik Levey-Jennings dari ${runs.length} nilai kontrol`}
      height={HEIGHT}
      style={{
        display: "block",
        width: "calc(100% - 108px)",
        margin: "4px 56px 24px 52px",
        overflow: "visible",
      }}
    >
      <rect y={y(2)} width="100%" height={y(-2) - y(2)} fill={color("subtle")} />
      {LIMITS.map((limit) => (
        <g key={limit}>
          <line
            x2="100%"
            y1={y(limit)}
            y2={y(limit)}
            stroke={color(LINE_COLORS[Math.abs(limit)])}
            strokeDasharray={limit ? "4 4" : undefined}
          />
          <text x={-8} y={y(limit) + 4} textAnchor="end" {...text}>
            {limit ? `${limit > 0 ? "+" : "−"}${Math.abs(limit)} SD` : "Rerata"}
          </text>
          <text x="100%" dx={8} y={y(limit) + 4} {...text}>
            {formatNumber(new Big(target.sd).times(limit).plus(target.mean))}
          </text>
        </g>
      ))}
      {points.slice(1).map((point, index) => (
        <line
          key={point.run.id}
          x1={points[index]?.x}
          y1={points[index]?.y}
          x2={point.x}
          y2={point.y}
          stroke={color("accent")}
          strokeWidth={1.5}
        />
      ))}
      {points.map(({ run, x, y: top }, index) => (
        <g key={run.id}>
          <circle cx={x} cy={top} r={run.status === "pass" ? 3.5 : 5.5} fill={color(MARK_COLORS[run.status])}>
            <title>{`${formatDateTime(run.waktu, zone)}: ${formatNumber(run.nilai)}, ${QC_STATES[run.status].label}`}</title>
          </circle>
          <text x={x} y={top - 9} textAnchor="middle" {...text} fill={color(MARK_COLORS[run.status])}>
            {run.aturan.join(" ")}
          </text>
          {index % Math.ceil(runs.length / MOST_DATES) === 0 && (
            <text x={x} y={HEIGHT + 16} textAnchor="middle" {...text}>
              {formatDate(dateInZone(run.waktu, zone)).slice(0, -5)}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
