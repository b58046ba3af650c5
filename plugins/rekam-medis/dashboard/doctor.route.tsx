import { Dashboard } from "@nadi/platform/client";
import { loadDashboard, screenLoader } from "@nadi/platform/server";
import { Page, useShell, WidgetGrid } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DOCTOR_TAB, POLI_LIST_PATH } from "../workspace/paths";
import { loadOwnWork } from "./own-work.server";
import { QueueWidget } from "./queue-widget";
import { ResultList } from "./result-list";
import { UnsignedList } from "./unsigned-list";

export const loader = screenLoader(async (ctx, { query }) => ({
  ...(await loadOwnWork(ctx)),
  view: await loadDashboard(ctx, "personal", query),
}));

export default function DoctorDashboard(): ReactElement {
  const { queue, unsigned, results, view } = useLoaderData<typeof loader>();
  const { user, cabang } = useShell();
  return (
    <Page title="Dashboard Dokter" description={`${user.nama} · ${cabang.nama}`}>
      <WidgetGrid>
        <QueueWidget title="Antrean poli" data={queue} listPath={POLI_LIST_PATH} tab={DOCTOR_TAB} />
        <UnsignedList notes={unsigned} />
        <ResultList results={results} />
      </WidgetGrid>
      <Dashboard view={view} />
    </Page>
  );
}
