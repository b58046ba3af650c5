import { Dashboard } from "@nadi/platform/client";
import { formatDate } from "@nadi/platform/format";
import { loadDashboard, screenLoader } from "@nadi/platform/server";
import { Badge, EmptyState, Page, Table, useShell, Widget, WidgetGrid } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DOCTOR_TAB, POLI_LIST_PATH, workspacePath } from "../workspace/paths";
import { listNewResults } from "./new-results.server";
import { listUnsigned, loadPoliQueue } from "./own-work.server";
import { QueueWidget } from "./queue-widget";

export const loader = screenLoader(async (ctx, { query }) => ({
  queue: await loadPoliQueue(ctx),
  unsigned: await listUnsigned(ctx),
  results: await listNewResults(ctx),
  view: await loadDashboard(ctx, "personal", query),
}));

export default function DoctorDashboard(): ReactElement {
  const { queue, unsigned, results, view } = useLoaderData<typeof loader>();
  const { user, cabang } = useShell();
  return (
    <Page title="Dashboard Dokter" description={`${user.nama} · ${cabang.nama}`}>
      <WidgetGrid>
        <QueueWidget title="Antrean poli" data={queue} listPath={POLI_LIST_PATH} tab={DOCTOR_TAB} />
        <Widget flush title={`Belum ditandatangani (${unsigned.length})`}>
          <Table
            label="Catatan yang belum ditandatangani"
            rows={unsigned}
            maxHeight={320}
            rowLink={({ id }) => workspacePath(id)}
            columns={[
              { header: "Pasien", key: "nama", link: true },
              { header: "Kunjungan", nowrap: true, cell: ({ tanggal }) => formatDate(tanggal) },
            ]}
            empty={<EmptyState compact title="Semua catatan sudah ditandatangani." />}
          />
        </Widget>
        <Widget flush title={`Hasil baru (${results.length})`}>
          <Table
            label="Hasil penunjang tiga hari terakhir"
            rows={results}
            maxHeight={320}
            rowLink={({ to }) => to}
            columns={[
              { header: "Pasien", key: "pasien", link: true },
              {
                header: "Pemeriksaan",
                cell: ({ pemeriksaan, kritis }) => (
                  <>
                    {pemeriksaan} {kritis && <Badge tone="danger">Kritis</Badge>}
                  </>
                ),
              },
            ]}
            empty={<EmptyState compact title="Tidak ada hasil baru dalam tiga hari terakhir." />}
          />
        </Widget>
      </WidgetGrid>
      <Dashboard view={view} />
    </Page>
  );
}
