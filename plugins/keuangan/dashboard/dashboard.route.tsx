import { Change, useLive } from "@nadi/platform/client";
import { formatDate, formatRupiah } from "@nadi/platform/format";
import { previousDays, readQuery, screenLoader } from "@nadi/platform/server";
import { Card, Chart, EmptyState, Grid, Link, Page, Stat, Table } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { jurnalChanged } from "../contract";
import type { StatementRow } from "../laporan/statement";
import { formatDays } from "../periode/dates";
import { ScopeFilters } from "../scope-filters";
import { scopeOf, ScopeQuery } from "../scope.server";
import { Alerts } from "./alerts";
import { loadAlerts } from "./alerts.server";
import { loadCashDays, loadHeadlines, loadMonths } from "./dashboard.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const scope = await scopeOf(ctx, readQuery(ScopeQuery, query));
  return {
    scope,
    previous: previousDays(scope),
    alerts: await loadAlerts(ctx),
    ...(await loadHeadlines(ctx, scope)),
    months: await loadMonths(ctx, scope),
    days: await loadCashDays(ctx, scope),
  };
});

function Accounts({ title, rows }: { title: string; rows: StatementRow[] }): ReactElement {
  return (
    <Card title={title} flush>
      <Table
        label={title}
        rows={rows}
        empty={<EmptyState compact title="Belum ada." />}
        columns={[
          { header: "Akun", key: "label" },
          {
            header: "Jumlah",
            numeric: true,
            nowrap: true,
            cell: ({ cells: [cell] }) => <Link to={cell?.path ?? ""}>{formatRupiah(cell?.jumlah ?? 0)}</Link>,
          },
        ]}
      />
    </Card>
  );
}

export default function Dashboard(): ReactElement {
  const { scope, previous, alerts, figures, kas, pendapatan, beban, months, days } =
    useLoaderData<typeof loader>();
  useLive(jurnalChanged);
  return (
    <Page
      title="Dashboard Keuangan"
      description={`Dibandingkan dengan ${formatDays(previous)}`}
      actions={<ScopeFilters scope={scope} />}
    >
      <Alerts alerts={alerts} />
      <Grid columns={3}>
        {figures.map(({ label, to, ...figure }) => (
          <Stat
            key={label}
            label={label}
            value={formatRupiah(figure.value)}
            to={to}
            hint={<Change kind="rupiah" {...figure} />}
          />
        ))}
      </Grid>
      <Grid columns={2} style={{ alignItems: "stretch" }}>
        <Card title="Pendapatan dan beban per bulan">
          <Chart
            label="Pendapatan dan beban per bulan"
            type="bar"
            labels={months.map(({ bulan }) => formatDate(bulan).slice(2))}
            series={[
              { name: "Pendapatan", values: months.map((month) => month.pendapatan) },
              { name: "Beban", values: months.map((month) => month.beban) },
            ]}
            format={formatRupiah}
          />
        </Card>
        <Card title="Saldo kas dan bank">
          <Chart
            label="Saldo kas dan bank per hari"
            type="line"
            labels={days.map(({ hari }) => formatDate(hari).slice(0, -5))}
            series={[{ name: "Saldo", values: days.map(({ saldo }) => saldo) }]}
            format={formatRupiah}
          />
        </Card>
      </Grid>
      <Grid columns={3}>
        <Accounts title="Pendapatan terbesar" rows={pendapatan} />
        <Accounts title="Beban terbesar" rows={beban} />
        <Accounts title="Rekening" rows={kas} />
      </Grid>
    </Page>
  );
}
