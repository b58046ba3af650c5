import { useLoaderData, useLocation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { formatValue, isNumeric, type DataColumn, type DataRow } from "../exports/columns";
import { ExportButton } from "../exports/export-button";
import { formatNumber, formatRupiah } from "../format";
import {
  Card,
  Chart,
  EmptyState,
  Grid,
  LinkButton,
  Notice,
  Page,
  Pagination,
  Stat,
  Table,
  Tabs,
  useUrlParams,
  useZone,
  withQuery,
  type Column,
} from "../ui";
import { ReportFilters } from "./report-filters";
import type { ReportView } from "./view";

const DETAILS = "rincian";
/** A register with more scrolls sideways anyway, so its rows stay on one line and its first column in view. */
const MOST_COLUMNS_IN_VIEW = 16;
/** A recap's headings are longer. */
const MOST_RECAP_COLUMNS_IN_VIEW = 11;

/** Figures and chart side by side, which leaves the table in view on a small screen. */
function Summary({ figures, totals, chart, total }: ReportView): ReactElement {
  const zone = useZone();
  const hasChart = chart !== null && total > 0;
  return (
    <Card>
      <Grid columns={hasChart ? "1fr 2fr" : 1}>
        <Grid minWidth={figures.some(({ kind }) => kind === "rupiah") ? 220 : 100}>
          {figures.map((figure) => (
            <Stat
              plain
              key={figure.name}
              label={figure.label}
              value={formatValue(figure, totals[figure.name], zone)}
            />
          ))}
        </Grid>
        {hasChart && (
          <Chart {...chart} height={100} format={chart.kind === "rupiah" ? formatRupiah : formatNumber} />
        )}
      </Grid>
    </Card>
  );
}

function ReportTable({ data, total, columns, totals, groups, params }: ReportView): ReactElement {
  const zone = useZone();
  const { pathname } = useLocation();
  const [query] = useUrlParams();
  const hasTotals = columns.some(({ name }) => name in totals);
  const isWide = columns.length > (params.rekap ? MOST_RECAP_COLUMNS_IN_VIEW : MOST_COLUMNS_IN_VIEW);
  const toColumn = (column: DataColumn, index: number): Column<DataRow> => ({
    header: column.label,
    key: column.name,
    sortable: true,
    pinned: isWide && index === 0 && "left",
    numeric: isNumeric(column),
    // A number such as RM-000041 must not break at its dash.
    nowrap:
      isWide ||
      column.kind !== "text" ||
      data.every((row) => !formatValue(column, row[column.name], zone).includes(" ")),
    cell: (row) => formatValue(column, row[column.name], zone),
    footer: hasTotals
      ? formatValue(column, totals[column.name], zone) || (index === 0 && "Total")
      : undefined,
  });
  // Each recap has columns of its own, so the order does not carry over.
  const addressOf = (rekap: string | null): string =>
    withQuery(`${pathname}?${query.toString()}`, { rekap, sortBy: null, descending: null });
  const tabs = groups.map(({ value, label }) => ({
    value,
    label: `Per ${label.toLowerCase()}`,
    to: addressOf(value),
  }));
  return (
    <>
      {groups.length > 0 && (
        <Tabs
          label="Rekap"
          value={params.rekap ?? DETAILS}
          tabs={[{ value: DETAILS, label: "Rincian", to: addressOf(null) }, ...tabs]}
        />
      )}
      <Table<DataRow>
        label="Isi laporan"
        rows={data}
        rowKey={(_row, index) => index}
        columns={columns.map(toColumn)}
        empty={<EmptyState description="Ubah periode atau filternya." />}
      />
      <Pagination total={total} />
    </>
  );
}

/** The screen of a `defineReport`. Children, such as tabs to related reports, go above the filters. */
export function ReportScreen({ children }: { children?: ReactNode }): ReactElement {
  const report = useLoaderData<() => ReportView>();
  const { title, description, problem, params, period, filters } = report;
  const { pathname } = useLocation();
  return (
    <Page
      title={title}
      description={description}
      back="/laporan"
      actions={!problem && <ExportButton filters={params} />}
    >
      {children}
      <ReportFilters period={period} filters={filters} />
      {problem ? (
        <Notice
          tone="warning"
          title={problem}
          actions={<LinkButton to={pathname}>Atur ulang filter</LinkButton>}
        />
      ) : (
        <>
          <Summary {...report} />
          <ReportTable {...report} />
        </>
      )}
    </Page>
  );
}
