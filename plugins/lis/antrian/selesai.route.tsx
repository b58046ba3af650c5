import { useLive } from "@nadi/platform/client";
import { screenLoader } from "@nadi/platform/server";
import { DateTime, Elapsed, LinkButton, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { labChanged } from "../contract";
import { LIST_FILTERS, ORDER_COLUMNS, OrderSearch, Progress } from "../order/columns";
import type { OrderRow } from "../order/rows";
import { listByPeriod } from "../order/rows.server";
import { stepPath } from "../paths";
import { loadSteps } from "./queue.server";
import { useStepTabs } from "./step-tabs";

export const loader = screenLoader(async (ctx, { query }) => ({
  steps: await loadSteps(ctx),
  page: await listByPeriod(ctx, query, { by: "dirilis_at", days: 7 }),
}));

export default function Selesai(): ReactElement {
  const { steps, page } = useLoaderData<typeof loader>();
  useLive(labChanged);
  return (
    <Worklist<OrderRow>
      title="Pemeriksaan Selesai"
      tabs={useStepTabs(steps)}
      tab="selesai"
      filters={<OrderSearch period={page.period} />}
      filterParams={LIST_FILTERS}
      rows={page.data}
      columns={[
        ...ORDER_COLUMNS,
        {
          header: "Dirilis",
          nowrap: true,
          cell: ({ dirilis_at }) => dirilis_at && <DateTime value={dirilis_at} />,
        },
        {
          header: "Lama",
          nowrap: true,
          cell: (row) => <Elapsed since={row.created_at} until={row.dirilis_at} />,
        },
        { header: "Status", cell: (row) => <Progress {...row} /> },
      ]}
      rowAction={(row) => (
        <LinkButton size="sm" to={stepPath("verifikasi", row.kunjungan_id)}>
          Lihat
        </LinkButton>
      )}
      empty="Belum ada hasil yang dirilis pada tanggal ini."
      pagination={{ total: page.total }}
    />
  );
}
