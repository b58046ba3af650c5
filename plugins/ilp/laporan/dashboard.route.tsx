import { formatNumber } from "@nadi/platform/format";
import { isRefusal, readQuery, screenLoader } from "@nadi/platform/server";
import {
  Card,
  Chart,
  DateRangeFilter,
  FilterSelect,
  Grid,
  LinkButton,
  Notice,
  Page,
  Stat,
  Table,
  type Column,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { KELOMPOK, KLASTER_LABELS, klasterLabel, type Kelompok } from "../klaster/klaster";
import { INSTRUMENTS } from "../skrining/instruments";
import { DashboardQuery, loadDashboard, type Coverage } from "./dashboard.server";

export const loader = screenLoader(async (ctx, { query }) => {
  try {
    return { ...(await loadDashboard(ctx, readQuery(DashboardQuery, query))), problem: null };
  } catch (error) {
    // An error page would leave no way to mend the period.
    if (!isRefusal(error)) throw error;
    const problem = Object.values(error.errors ?? {}).flat()[0] ?? error.message;
    return { ...(await loadDashboard(ctx, { tgl_awal: null, tgl_akhir: null, klaster: null })), problem };
  }
});

const columns: Column<Coverage>[] = [
  { header: "Skrining", cell: ({ kode }) => INSTRUMENTS[kode].nama },
  { header: "Sasaran", numeric: true, cell: ({ sasaran }) => formatNumber(sasaran) },
  { header: "Sudah", numeric: true, cell: ({ diskrining }) => formatNumber(diskrining) },
  {
    header: "Cakupan",
    numeric: true,
    cell: ({ sasaran, diskrining }) => (sasaran ? `${formatNumber((100 * diskrining) / sasaran, 0)}%` : "–"),
  },
  { header: "Tidak normal", numeric: true, cell: ({ berisiko }) => formatNumber(berisiko) },
];

export default function DashboardIlp(): ReactElement {
  const { period, klaster, cakupan, problem } = useLoaderData<typeof loader>();
  const groups = Object.keys(KELOMPOK) as Kelompok[];
  return (
    <Page title="Dashboard ILP" actions={<DateRangeFilter value={period} />}>
      {problem && (
        <Notice tone="warning" title={problem}>
          Yang ditampilkan adalah bulan ini.
        </Notice>
      )}
      <Grid minWidth={220}>
        {klaster.map((each) => (
          <Stat
            key={each.klaster}
            label={klasterLabel(each.klaster)}
            value={`${formatNumber(each.kunjungan)} kunjungan`}
            hint={`${formatNumber(each.pasien)} pasien`}
          />
        ))}
      </Grid>
      <Grid columns="3fr 2fr">
        <Card
          title="Cakupan skrining"
          description="Sasaran adalah pasien yang datang pada periode ini."
          flush
          actions={<FilterSelect param="klaster" label="Klaster" options={KLASTER_LABELS} />}
          footer={
            <LinkButton size="sm" to={`/laporan/skrining?tgl_awal=${period.from}&tgl_akhir=${period.to}`}>
              Lihat hasil skrining
            </LinkButton>
          }
        >
          <Table<Coverage>
            label="Cakupan skrining"
            rows={cakupan}
            rowKey={({ kode }) => kode}
            columns={columns}
          />
        </Card>
        <Card title="Kunjungan menurut siklus hidup">
          <Chart
            label="Kunjungan menurut siklus hidup"
            type="bar"
            height={260}
            labels={["Ibu", "Anak", "Dewasa", "Lansia"]}
            series={[
              {
                name: "Kunjungan",
                values: groups.map((group) => klaster.reduce((total, each) => total + each[group], 0)),
              },
            ]}
          />
        </Card>
      </Grid>
    </Page>
  );
}
