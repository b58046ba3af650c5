import { useLive } from "@nadi/platform/client";
import { form, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import { EmptyState, LinkButton, Page, PrintButton, Tabs, useCan } from "@nadi/platform/ui";
import { useLoaderData, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { listAlat } from "../alat/alat.server";
import { labChanged } from "../contract";
import { listKategori } from "../katalog/query.server";
import { qcActions } from "./actions.server";
import { Failures } from "./failures";
import { listFailures } from "./hold.server";
import { listKontrol } from "./kontrol.server";
import { LotCard } from "./lot-card";
import { listLatestRuns } from "./run.server";
import { BENCH_PATH, ColumnForm, KONTROL_PATH, QC_PATH } from "./schema";
import { Worksheet } from "./worksheet";
import { listPendingTests, listWorksheet, saveColumn, WorksheetQuery } from "./worksheet.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const failures = await listFailures(ctx);
  if (query.get("tab") === "qc")
    return { failures, worksheet: null, lots: await listKontrol(ctx), latest: await listLatestRuns(ctx) };
  const filters = readQuery(WorksheetQuery, query);
  const worksheet = {
    rows: await listWorksheet(ctx, filters),
    tests: await listPendingTests(ctx, filters.tes),
    kategori: await listKategori(ctx),
    alat: (await listAlat(ctx))
      .filter(({ aktif }) => aktif)
      .map(({ id, nama }) => ({ value: id, label: nama })),
  };
  return { failures, worksheet, lots: [], latest: [] };
});

export const action = screenAction({
  ...qcActions,
  saveColumn: form(
    ColumnForm,
    async (ctx, input) => ({ message: `${await saveColumn(ctx, input)} hasil disimpan.` }),
    {
      permission: "lis.result",
    },
  ),
});

export default function BenchScreen(): ReactElement {
  const { failures, worksheet, lots, latest } = useLoaderData<typeof loader>();
  const { search } = useLocation();
  const canKeepLots = useCan("lis.qc");
  useLive(labChanged);
  return (
    <Page
      title="Lembar Kerja dan Kendali Mutu"
      actions={
        worksheet ? (
          <PrintButton url={`/print/lembar-kerja-lab${search}`} />
        ) : (
          canKeepLots && <LinkButton to={KONTROL_PATH}>Atur lot kontrol</LinkButton>
        )
      }
    >
      <Tabs
        value={worksheet ? "kerja" : "qc"}
        tabs={[
          { value: "kerja", label: "Lembar kerja", to: BENCH_PATH },
          { value: "qc", label: "Kendali mutu", count: failures.length || undefined, to: QC_PATH },
        ]}
      />
      <Failures failures={failures} />
      {worksheet && <Worksheet {...worksheet} />}
      {lots.map((lot) => (
        <LotCard key={lot.id} lot={lot} latest={latest} />
      ))}
      {!worksheet && lots.length === 0 && (
        <EmptyState
          title="Belum ada lot kontrol."
          description='Daftarkan lot beserta rerata dan SD-nya lewat "Atur lot kontrol".'
        />
      )}
    </Page>
  );
}
