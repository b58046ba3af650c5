import { useLive } from "@nadi/platform/client";
import { formatNumber } from "@nadi/platform/format";
import { readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Card,
  DateRangeFilter,
  DateTime,
  EmptyState,
  Grid,
  Page,
  Stat,
  Status,
  useCan,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { labChanged } from "../contract";
import { qcActions } from "./actions.server";
import { ChartQuery, readChart } from "./chart.server";
import { Failures } from "./failures";
import { listFailures } from "./hold.server";
import { LeveyJennings } from "./levey-jennings";
import { RunStatus } from "./lot-card";
import { QC_PATH, type QcRun } from "./schema";
import { describeRuns, zScore } from "./westgard";

export const loader = screenLoader(async (ctx, { id, query }) => ({
  ...(await readChart(ctx, id("id"), readQuery(ChartQuery, query))),
  failures: (await listFailures(ctx)).filter(({ target_id }) => target_id === id("id")),
}));

export const action = screenAction(qcActions);

export default function ChartScreen(): ReactElement {
  const { target, period, runs, failures } = useLoaderData<typeof loader>();
  const canVoid = useCan("lis.qc");
  useLive(labChanged);
  const counted = runs.filter(({ alasan_batal }) => !alasan_batal);
  const accepted = counted.filter(({ status }) => status !== "reject");
  const own = describeRuns(accepted.map(({ nilai }) => Number(nilai)));
  return (
    <Page
      title={`Levey-Jennings: ${target.nama}`}
      description={`${target.alat ?? "Manual"} · ${target.kontrol} level ${target.level}, lot ${target.nomor_lot}`}
      back={QC_PATH}
      actions={<DateRangeFilter value={period} label="Periode" />}
    >
      <Failures failures={failures} />
      <Card>
        <Grid minWidth={140}>
          <Stat
            plain
            label="Target"
            value={`${formatNumber(target.mean)} ± ${formatNumber(target.sd)}`}
            hint={target.satuan}
          />
          <Stat plain label="Diterima" value={`${accepted.length} dari ${counted.length}`} />
          <Stat plain label="Rerata" value={own ? formatNumber(own.mean, 2) : "–"} />
          <Stat plain label="SD" value={own ? formatNumber(own.sd, 3) : "–"} />
          <Stat plain label="CV" value={own ? `${formatNumber(own.cv, 1)}%` : "–"} />
        </Grid>
        {counted.length > 0 ? (
          <LeveyJennings runs={counted} target={target} />
        ) : (
          <EmptyState compact title="Belum ada nilai kontrol pada periode ini." />
        )}
      </Card>
      {runs.length > 0 && (
        <Worklist<QcRun>
          label="Nilai kontrol"
          rows={runs.toReversed()}
          columns={[
            { header: "Waktu", nowrap: true, cell: (run) => <DateTime value={run.waktu} /> },
            { header: "Nilai", numeric: true, cell: (run) => formatNumber(run.nilai) },
            { header: "Simpangan (SD)", numeric: true, cell: (run) => formatNumber(zScore(run), 2) },
            {
              header: "Status",
              cell: (run) =>
                run.alasan_batal ? <Status tone="neutral">Batal</Status> : <RunStatus {...run} />,
            },
            { header: "Oleh", key: "oleh" },
            {
              header: "Tindakan atau alasan",
              cell: (run) => run.alasan_batal ?? (run.tindakan && `${run.tindakan} (${run.tindakan_oleh})`),
            },
          ]}
          rowAction={(run) =>
            canVoid &&
            !run.alasan_batal && (
              <ActionButton
                size="sm"
                variant="ghost"
                intent="voidRun"
                values={{ id: run.id }}
                reason
                confirm="Hanya untuk salah ketik atau salah vial. Nilai ini tidak dihitung lagi."
              >
                Batalkan
              </ActionButton>
            )
          }
        />
      )}
    </Page>
  );
}
