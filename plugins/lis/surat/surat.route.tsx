import { useLive } from "@nadi/platform/client";
import { screenAction, screenLoader } from "@nadi/platform/server";
import { Status, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { labRilisChanged } from "../contract";
import { Note } from "../hasil/value";
import { LIST_FILTERS, ORDER_COLUMNS, OrderSearch } from "../order/columns";
import type { OrderRow } from "../order/rows";
import { listByPeriod } from "../order/rows.server";
import { SuratActions } from "./actions";
import { handOverForm } from "./serah.server";

export const loader = screenLoader((ctx, { query }) =>
  listByPeriod(ctx, query, { by: "dirilis_at", days: 30 }),
);

export const action = screenAction({ handOver: handOverForm });

function Standing(order: OrderRow): ReactElement {
  if (!order.surat_id) return <Status tone="warning">Ditarik</Status>;
  const isWhole = order.status === "released";
  return (
    <>
      <Status tone={isWhole ? "success" : "info"}>
        {isWhole ? "Lengkap" : "Sebagian"}, versi {order.surat_versi}
      </Status>
      <Note>{order.diserahkan_at ? `Diterima ${order.diserahkan_kepada}` : "Belum diserahkan"}</Note>
    </>
  );
}

export default function SuratHasil(): ReactElement {
  const page = useLoaderData<typeof loader>();
  useLive(labRilisChanged);
  return (
    <Worklist<OrderRow>
      title="Surat Hasil Laboratorium"
      filters={<OrderSearch period={page.period} />}
      filterParams={LIST_FILTERS}
      rows={page.data}
      columns={[...ORDER_COLUMNS, { header: "Surat", cell: (row) => <Standing {...row} /> }]}
      rowAction={(row) => <SuratActions order={row} />}
      empty="Belum ada surat hasil pada tanggal ini."
      pagination={{ total: page.total }}
    />
  );
}
