import { ExportButton } from "@nadi/platform/client";
import { FilterSelect, Page, Row, Tabs, useUrlParams } from "@nadi/platform/ui";
import { useLocation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Alerts } from "../dashboard/alerts";
import { ARUS_KAS_PATH, LABA_RUGI_PATH, LAIN_PATH, NERACA_PATH, PAKET_PATH } from "../paths";
import { ScopeFilters } from "../scope-filters";
import type { StatementData } from "./screens.server";
import { BANDING } from "./statement";
import { StatementTable } from "./statement-table";

const TABS = {
  [LABA_RUGI_PATH]: "Laba Rugi",
  [NERACA_PATH]: "Neraca",
  [ARUS_KAS_PATH]: "Arus Kas",
  [LAIN_PATH]: "Lainnya",
  [PAKET_PATH]: "Lengkap",
};

interface StatementPageProps extends StatementData {
  title: string;
  atDate?: boolean;
  actions?: ReactNode;
}

export function StatementPage({
  title,
  scope,
  statements,
  alerts,
  atDate,
  actions,
}: StatementPageProps): ReactElement {
  const { pathname } = useLocation();
  const params = new URLSearchParams(useUrlParams()[0]);
  // The balance sheet picks only a last day, which may lie before a first day that was carried along.
  const carried = (path: string): string => {
    const kept = [...params].filter(([name]) => path !== NERACA_PATH || name !== "tgl_awal");
    return kept.length > 0 ? `${path}?${new URLSearchParams(kept).toString()}` : path;
  };
  return (
    <Page
      title={title}
      description="Klik angka untuk melihat jurnalnya."
      actions={
        <>
          {actions}
          <ExportButton />
        </>
      }
    >
      <Alerts alerts={alerts} />
      <Row justify="between">
        <div style={{ flex: "1 1 auto", minWidth: 0 }}>
          <Tabs
            label="Laporan"
            value={pathname}
            tabs={Object.entries(TABS).map(([value, label]) => ({ value, label, to: carried(value) }))}
          />
        </div>
        <Row>
          <ScopeFilters scope={scope} atDate={atDate} />
          <FilterSelect param="banding" label="Pembanding" options={BANDING} all="Banding periode lalu" />
        </Row>
      </Row>
      {statements.map((statement) => (
        <StatementTable key={statement.title} statement={statement} titled={statements.length > 1} />
      ))}
    </Page>
  );
}
