import { formatTime, shortenText, type Zone } from "@nadi/platform/format";
import { Fragment, type ReactElement } from "react";
import { describeEntri, type Entri } from "./schema";

const MINUTE = 60_000;
const STEP = 5 * MINUTE;
/** A longer case continues on another sheet, so that the scale never changes. */
const SHEET = 120 * MINUTE;

const [WIDTH, LEFT, RIGHT, TOP, PLOT, ROW] = [960, 170, 24, 22, 200, 18];
const SCALE_TOP = 220;
const SCALE = [0, 40, 80, 120, 160, 200];
const LABEL_LENGTH = 26;

// A document has no theme, and prints these in its own ink.
const PRESSURE = "var(--colors-info, currentColor)";
const PULSE = "var(--colors-accent, currentColor)";

const timeOf = ({ waktu }: Entri): number => new Date(waktu).getTime();
const y = (value: Entri["nadi"]): number => TOP + PLOT * (1 - Math.min(Number(value), SCALE_TOP) / SCALE_TOP);

/** The lines under the plot: two readings as numbers, then each drug, fluid and event. */
function rowsOf(entries: Entri[]): Map<string, [Entri, string][]> {
  const rows = new Map<string, [Entri, string][]>([
    ["SpO₂ (%)", []],
    ["EtCO₂ (mmHg)", []],
  ]);
  const add = (label: string, entri: Entri, mark: Entri["spo2"]): void => {
    if (mark !== null) rows.set(label, [...(rows.get(label) ?? []), [entri, String(mark).replace(".", ",")]]);
  };
  for (const entri of entries) {
    add("SpO₂ (%)", entri, entri.spo2);
    add("EtCO₂ (mmHg)", entri, entri.etco2);
    if (entri.nama)
      add(
        `${shortenText(entri.nama, LABEL_LENGTH)}${entri.satuan ? ` (${entri.satuan})` : ""}`,
        entri,
        entri.jumlah ?? "◆",
      );
  }
  return rows;
}

function Sheet({ entries, start, zone }: { entries: Entri[]; start: number; zone: Zone }): ReactElement {
  const x = (time: number): number => LEFT + ((time - start) / SHEET) * (WIDTH - LEFT - RIGHT);
  const rows = [...rowsOf(entries)].filter(([, marks]) => marks.length > 0);
  const height = TOP + PLOT + rows.length * ROW + 8;
  const ticks = Array.from({ length: SHEET / STEP + 1 }, (_, index) => start + index * STEP);
  const pulses = entries.filter(({ nadi }) => nadi !== null);
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={`Grafik anestesi mulai pukul ${formatTime(new Date(start), zone)}. Angkanya ada di tabel.`}
      style={{ display: "block", width: "100%", height: "auto", breakInside: "avoid" }}
      fontSize={12}
      fill="currentColor"
    >
      {ticks.map((time, index) => (
        <Fragment key={time}>
          <path
            d={`M${x(time)} ${TOP}V${height - 4}`}
            stroke="currentColor"
            opacity={index % 3 === 0 ? 0.22 : 0.08}
          />
          {index % 3 === 0 && (
            <text x={x(time)} y={TOP - 8} textAnchor="middle">
              {formatTime(new Date(time), zone)}
            </text>
          )}
        </Fragment>
      ))}
      {SCALE.map((value) => (
        <Fragment key={value}>
          <path d={`M${LEFT} ${y(value)}H${WIDTH - RIGHT}`} stroke="currentColor" opacity={0.15} />
          <text x={LEFT - 14} y={y(value)} dy={4} textAnchor="end">
            {value}
          </text>
        </Fragment>
      ))}
      <text y={TOP + 20} style={{ fill: PRESSURE }}>
        ▼ Sistolik
      </text>
      <text y={TOP + 38} style={{ fill: PRESSURE }}>
        ▲ Diastolik
      </text>
      <text y={TOP + 56} style={{ fill: PULSE }}>
        ● Nadi
      </text>
      <polyline
        points={pulses.map((entri) => `${x(timeOf(entri))},${y(entri.nadi)}`).join(" ")}
        fill="none"
        style={{ stroke: PULSE }}
      />
      {entries.map((entri) => (
        <g key={entri.id} transform={`translate(${x(timeOf(entri))})`}>
          <title>{describeEntri(entri)}</title>
          {entri.sistolik !== null && (
            <path
              d={`M0 ${y(entri.sistolik)}l-5 -8h10zV${y(entri.diastolik)}l-5 8h10l-5 -8`}
              style={{ fill: PRESSURE, stroke: PRESSURE }}
              strokeWidth={0.6}
            />
          )}
          {entri.nadi !== null && <circle cy={y(entri.nadi)} r={3.5} style={{ fill: PULSE }} />}
        </g>
      ))}
      {rows.map(([label, marks], index) => (
        <g key={label} transform={`translate(0 ${TOP + PLOT + (index + 1) * ROW})`}>
          <text fontSize={11}>{label}</text>
          {marks.map(([entri, mark]) => (
            <text key={entri.id} x={x(timeOf(entri))} textAnchor="middle" fontWeight={600}>
              {mark}
            </text>
          ))}
        </g>
      ))}
    </svg>
  );
}

/** Plain SVG, for the screen and the report alike. Give the entries that stand, in order of time. */
export function AnestesiChart({ entries, zone }: { entries: Entri[]; zone: Zone }): ReactElement {
  const origin = Math.floor((entries[0] ? timeOf(entries[0]) - MINUTE : 0) / (3 * STEP)) * 3 * STEP;
  const sheetOf = (entri: Entri): number => origin + Math.floor((timeOf(entri) - origin) / SHEET) * SHEET;
  return (
    <>
      {[...new Set(entries.map(sheetOf))].map((start) => (
        <Sheet
          key={start}
          start={start}
          zone={zone}
          entries={entries.filter((entri) => sheetOf(entri) === start)}
        />
      ))}
    </>
  );
}
