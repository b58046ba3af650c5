import { ExportButton } from "@nadi/platform/client";
import { screenLoader } from "@nadi/platform/server";
import { FilterSelect, LinkButton, Page, useCan } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { Alerts } from "../dashboard/alerts";
import { loadAlerts } from "../dashboard/alerts.server";
import { jurnalPath, NEW_JURNAL_PATH } from "../paths";
import { JENIS_JURNAL } from "./jenis";
import { accountsColumn, JurnalTable } from "./jurnal-table";
import { loadJurnalPage } from "./list.server";

export const loader = screenLoader(async (ctx, { query }) => ({
  page: await loadJurnalPage(ctx, query),
  alerts: await loadAlerts(ctx),
}));

export default function JurnalScreen(): ReactElement {
  const { page, alerts } = useLoaderData<typeof loader>();
  const canWrite = useCan("keuangan.write");
  return (
    <Page
      title="Jurnal"
      actions={
        <>
          <ExportButton />
          {canWrite && (
            <LinkButton to={NEW_JURNAL_PATH} variant="primary" icon={Plus}>
              Jurnal baru
            </LinkButton>
          )}
        </>
      }
    >
      <Alerts alerts={alerts} />
      <JurnalTable
        page={page}
        label="Jurnal"
        empty="Belum ada jurnal pada periode ini."
        hideTotal
        rowLink={({ nomor }) => jurnalPath(nomor)}
        filters={<FilterSelect param="jenis" label="Jenis" options={JENIS_JURNAL} />}
        columns={[accountsColumn("Debit", "debit"), accountsColumn("Kredit", "kredit")]}
      />
    </Page>
  );
}
