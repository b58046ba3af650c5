import { dateInZone, formatDate, formatTime, type Zone } from "@nadi/platform/format";
import { Button, Chart, Dialog, Table, useZone, type Column } from "@nadi/platform/ui";
import { ChartLine } from "lucide-react";
import type { ReactElement } from "react";
import { Note, Value } from "../hasil/value";
import type { Point, Riwayat, Series } from "./riwayat.server";

const moment = (at: Date, zone: Zone): string =>
  `${formatDate(dateInZone(at, zone))} ${formatTime(at, zone)}`;

function Trend({ nama, satuan, points }: Series): ReactElement | null {
  const zone = useZone();
  // `<5` is no point on a line.
  const plotted = points.filter(({ angka, pembanding }) => angka !== null && !pembanding).toReversed();
  if (plotted.length < 2) return null;
  const line = (
    name: string,
    valueOf: (point: Point) => string | null,
  ): { name: string; values: (number | null)[] } => ({
    name,
    values: plotted.map((point) => (valueOf(point) === null ? null : Number(valueOf(point)))),
  });
  const lines = [
    line(nama, ({ angka }) => angka),
    line("Batas bawah", ({ bawah }) => bawah),
    line("Batas atas", ({ atas }) => atas),
  ];
  return (
    <Dialog
      title={`Tren ${nama}${satuan ? ` (${satuan})` : ""}`}
      size="lg"
      trigger={
        <Button size="sm" variant="ghost" icon={ChartLine} aria-label={`Tren ${nama}`}>
          Tren
        </Button>
      }
    >
      <Chart
        label={`Tren ${nama}`}
        type="line"
        height={260}
        labels={plotted.map(({ diambil_at }) => formatDate(dateInZone(diambil_at, zone)))}
        series={lines.filter(({ values }) => values.some((value) => value !== null))}
      />
    </Dialog>
  );
}

/** Tests down, dates across, newest first. */
export function Cumulative({ orders, series }: Riwayat): ReactElement {
  const zone = useZone();
  const dates = orders.map(({ id, diambil_at }): Column<Series> => ({
    header: moment(diambil_at, zone),
    cell({ points }) {
      const point = points.find(({ order_id }) => order_id === id);
      if (!point) return null;
      return (
        <>
          <Value {...point} />
          <Note>{point.keterangan}</Note>
        </>
      );
    },
  }));
  return (
    <Table<Series>
      label="Hasil dari waktu ke waktu"
      rows={series}
      empty="Belum ada hasil laboratorium yang dirilis."
      columns={[
        { header: "Pemeriksaan", key: "nama", nowrap: true },
        {
          header: "Rujukan",
          nowrap: true,
          cell: ({ points, satuan }) => [points[0]?.rentang, satuan].filter(Boolean).join(" "),
        },
        { header: "Tren", hideHeader: true, width: 1, cell: (row) => <Trend {...row} /> },
        ...dates,
      ]}
    />
  );
}
