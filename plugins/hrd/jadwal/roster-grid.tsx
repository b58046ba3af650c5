import { formatDate, weekdayOf, type PlainDate } from "@nadi/platform/format";
import { useToday, type Tone } from "@nadi/platform/ui";
import { useRef, useState, type CSSProperties, type KeyboardEvent, type ReactElement } from "react";
import { daysOfMonth, eachDay, shortWeekday } from "../calendar";
import type { RosterMonth } from "./month.server";
import { keyOf, OFF, type Cell, type Shift } from "./schema";
import { usePainting } from "./use-painting";

/** Without `success`, which in a small cell cannot be told from `accent`. */
const TONES: Tone[] = ["accent", "warning", "info", "danger"];
const FIXED = { cuti: "cuti", absen: "sudah absen", cabang: "di cabang lain" };
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const LINE = "1px solid var(--colors-line)";
const CELL: CSSProperties = {
  minWidth: "calc(var(--row) - 6px)",
  height: "var(--row)",
  padding: 0,
  textAlign: "center",
  borderBottom: LINE,
  borderRight: LINE,
  outlineOffset: -2,
};
const NAME: CSSProperties = {
  ...CELL,
  position: "sticky",
  left: 0,
  width: 150,
  maxWidth: 170,
  padding: "0 8px",
  textAlign: "left",
  fontWeight: 500,
  whiteSpace: "nowrap",
  overflow: "hidden",
  textOverflow: "ellipsis",
  background: "var(--colors-surface)",
};

export const toneOf = (shifts: Shift[], shift: Shift): Tone | undefined =>
  TONES[shifts.indexOf(shift) % TONES.length];

function DayHeader({ tanggal, libur }: { tanggal: PlainDate; libur?: string }): ReactElement {
  const isToday = tanggal === useToday();
  const colours = isToday
    ? { background: "var(--colors-accent)", color: "var(--colors-surface)" }
    : {
        background: libur ? "var(--colors-dangerSoft)" : "var(--colors-subtle)",
        color: `var(--colors-${libur || weekdayOf(tanggal) === 0 ? "danger" : "muted"})`,
      };
  return (
    <th scope="col" title={libur} style={{ ...CELL, ...colours, padding: "4px 0" }}>
      <div style={{ fontSize: 11, fontWeight: 400 }}>{shortWeekday(tanggal)}</div>
      {Number(tanggal.slice(8))}
    </th>
  );
}

interface RosterGridProps {
  month: RosterMonth;
  canWrite: boolean;
  /** The shift that a click gives: null clears, and without one a click only selects. */
  brush: string | null | undefined;
}

export function RosterGrid({ month, canWrite, brush }: RosterGridProps): ReactElement {
  const { staff, shifts } = month;
  const painting = usePainting();
  const body = useRef<HTMLTableSectionElement>(null);
  const [[focusRow, focusDay], setFocus] = useState([0, 0]);
  const days = eachDay(daysOfMonth(month.bulan));
  const fixed = new Map(month.fixed.map((day) => [keyOf(day), day.sebab]));
  const shiftIds = new Map([...month.cells, ...painting.unsaved].map((cell) => [keyOf(cell), cell.shift_id]));
  const worksHere = (key: string): boolean =>
    Boolean(shiftIds.get(key)) && (fixed.get(key) ?? "absen") === "absen";
  const isOpen = (cell: Omit<Cell, "shift_id">): boolean => canWrite && !fixed.has(keyOf(cell));

  /** A shift's first letter gives it, and again the next shift with that letter. */
  function shiftForKey(key: string, current: string | null | undefined): string | null | undefined {
    if (["Delete", "Backspace", OFF, OFF.toLowerCase()].includes(key)) return null;
    if (key === " " || key === "Enter") return brush;
    const matches = shifts.filter(({ aktif, kode }) => aktif && kode[0] === key.toUpperCase());
    return matches[(matches.findIndex(({ id }) => id === current) + 1) % matches.length]?.id;
  }

  function onKeyDown(event: KeyboardEvent, cell: Omit<Cell, "shift_id">, row: number, day: number): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const shift_id = shiftForKey(event.key, shiftIds.get(keyOf(cell)));
    const step =
      STEPS[event.key] ?? (canWrite && shift_id !== undefined && [0, event.key === "Backspace" ? -1 : 1]);
    if (!step) return;
    event.preventDefault();
    if (shift_id !== undefined && isOpen(cell)) painting.save([{ ...cell, shift_id }]);
    body.current?.rows[row + step[0]]?.querySelectorAll<HTMLElement>("td[tabindex]")[day + step[1]]?.focus();
  }

  function renderCell(
    karyawan_id: string,
    nama: string,
    row: number,
    tanggal: PlainDate,
    day: number,
  ): ReactElement {
    const cell = { karyawan_id, tanggal };
    const sebab = fixed.get(keyOf(cell));
    const shift = shifts.find(({ id }) => id === shiftIds.get(keyOf(cell)));
    const isAway = sebab === "cuti" || sebab === "cabang";
    const label = `${nama}, ${formatDate(tanggal)}: ${[sebab !== "cuti" && (shift?.nama ?? "libur"), sebab && FIXED[sebab]].filter(Boolean).join(", ")}`;
    const paints = brush !== undefined && isOpen(cell);
    return (
      <td
        key={tanggal}
        tabIndex={row === Math.min(focusRow, staff.length - 1) && day === focusDay ? 0 : -1}
        aria-label={label}
        title={label}
        data-tone={isAway ? "neutral" : shift && toneOf(shifts, shift)}
        style={{
          ...CELL,
          background: "var(--tone-soft)",
          color: "var(--tone)",
          fontWeight: sebab ? 400 : 700,
          cursor: paints ? "cell" : "default",
        }}
        onFocus={() => setFocus([row, day])}
        onKeyDown={(event) => onKeyDown(event, cell, row, day)}
        onMouseDown={({ button }) =>
          paints && button === 0 && painting.startStroke({ ...cell, shift_id: brush })
        }
        onMouseEnter={() => paints && painting.extendStroke({ ...cell, shift_id: brush })}
      >
        {sebab === "cuti" ? "C" : shift?.kode}
      </td>
    );
  }

  return (
    <div
      style={{
        overflow: "auto",
        maxHeight: "calc(100dvh - 220px)",
        minHeight: 160,
        border: LINE,
        borderRadius: 8,
        background: "var(--colors-surface)",
        scrollPadding: "48px 0 0 170px",
      }}
    >
      <table
        role="grid"
        aria-label="Jadwal kerja"
        style={{
          width: "100%",
          borderSpacing: 0,
          fontSize: 13,
          userSelect: "none",
          fontVariantNumeric: "tabular-nums",
        }}
      >
        <thead style={{ position: "sticky", top: 0, zIndex: 1 }}>
          <tr>
            <th scope="col" style={{ ...NAME, background: "var(--colors-subtle)" }}>
              Karyawan
            </th>
            {days.map((tanggal) => (
              <DayHeader
                key={tanggal}
                tanggal={tanggal}
                libur={month.libur.find((libur) => libur.tanggal === tanggal)?.nama}
              />
            ))}
            <th scope="col" style={{ ...CELL, padding: "0 6px", background: "var(--colors-subtle)" }}>
              Hari
            </th>
          </tr>
        </thead>
        <tbody ref={body}>
          {staff.map(({ id, nama }, row) => (
            <tr key={id}>
              <th scope="row" title={nama} style={NAME}>
                {nama}
              </th>
              {days.map((tanggal, day) => renderCell(id, nama, row, tanggal, day))}
              <td style={CELL}>
                {days.filter((tanggal) => worksHere(keyOf({ karyawan_id: id, tanggal }))).length}
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot style={{ color: "var(--colors-muted)", background: "var(--colors-subtle)" }}>
          {shifts
            .filter(({ aktif }) => aktif)
            .map((shift) => (
              <tr key={shift.id}>
                <th scope="row" style={{ ...NAME, height: 24, background: "var(--colors-subtle)" }}>
                  Jumlah {shift.nama}
                </th>
                {days.map((tanggal) => (
                  <td key={tanggal} style={{ ...CELL, height: 24 }}>
                    {staff
                      .map(({ id }) => keyOf({ karyawan_id: id, tanggal }))
                      .filter((key) => worksHere(key) && shiftIds.get(key) === shift.id).length || "–"}
                  </td>
                ))}
                <td style={{ ...CELL, height: 24 }} />
              </tr>
            ))}
        </tfoot>
      </table>
    </div>
  );
}
