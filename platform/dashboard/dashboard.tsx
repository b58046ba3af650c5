import type { ReactElement } from "react";
import { Chart, EmptyState, Grid, Ranking, Stat, Widget, WidgetGrid } from "../ui";
import { Change, formatFigure } from "./change";
import { PeriodBar } from "./period-bar";
import type { DashboardView, Plot } from "./view";

const MOST_RANKS = 8;

function PlotBody(plot: Plot): ReactElement {
  const values = plot.series[0]?.values ?? [];
  const format = (value: number): string => formatFigure(plot.kind, value);
  if (values.every((value) => value === 0))
    return <EmptyState compact title="Belum ada data pada periode ini." />;
  if (!plot.isRanking) return <Chart {...plot} format={format} />;
  const rows = plot.labels.map((label, index) => ({ label, value: values[index] ?? 0 }));
  return (
    <Ranking
      label={plot.label}
      rows={rows.filter(({ value }) => value !== 0).slice(0, MOST_RANKS)}
      format={format}
    />
  );
}

/** The period, figures and charts of a `loadDashboard`. Each leads to its report. */
export function Dashboard({ view }: { view: DashboardView }): ReactElement {
  const { tiles, plots, failed } = view;
  if (tiles.length + plots.length + failed.length === 0) {
    return (
      <EmptyState
        title="Belum ada angka untuk Anda"
        description="Dashboard ini memuat angka dari laporan yang boleh Anda buka. Mintalah izin laporannya kepada admin."
      />
    );
  }
  return (
    <>
      <PeriodBar {...view} />
      <Grid minWidth={200} gap={3}>
        {tiles.map((tile) => (
          <Stat
            key={tile.label}
            label={tile.label}
            value={formatFigure(tile.kind, tile.value)}
            hint={<Change {...tile} />}
            to={tile.to}
          />
        ))}
      </Grid>
      <WidgetGrid>
        {plots.map((plot) => (
          <Widget key={plot.label} title={plot.label} to={plot.to} linkLabel="Laporan" wide={!plot.isRanking}>
            <PlotBody {...plot} />
          </Widget>
        ))}
      </WidgetGrid>
    </>
  );
}
