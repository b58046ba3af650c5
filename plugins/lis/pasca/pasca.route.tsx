import { useLive } from "@nadi/platform/client";
import { readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import { Badge, DateTime, Elapsed, LinkButton, Worklist, type Column } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { labChanged, labKritisChanged } from "../contract";
import { Note } from "../hasil/value";
import { callForm } from "../kritis/kritis.server";
import { CallDialog, Calls } from "../kritis/notice";
import { JENIS_KABAR } from "../kritis/jenis";
import { KRITIS_MINUTES, type Kritis } from "../kritis/schema";
import {
  LIST_FILTERS,
  ORDER_COLUMNS,
  OrderSearch,
  pasienColumn,
  pengirimColumn,
  Progress,
} from "../order/columns";
import type { OrderRow } from "../order/rows";
import { stepPath } from "../paths";
import { SuratActions } from "../surat/actions";
import { handOverForm } from "../surat/serah.server";
import { loadPasca, PascaQuery } from "./pasca.server";
import { PASCA_TABS, type PascaTab } from "./tabs";

export const loader = screenLoader((ctx, { query }) => loadPasca(ctx, readQuery(PascaQuery, query)));

export const action = screenAction({ call: callForm, handOver: handOverForm });

const KRITIS_COLUMNS: Column<Kritis>[] = [
  pasienColumn,
  {
    header: "Hasil",
    cell: ({ jenis, isi, gugur_at }) => (
      <>
        <Badge tone={jenis === "kritis" ? "danger" : "warning"}>{JENIS_KABAR[jenis]}</Badge> {isi}
        <Note>{gugur_at && "Nilai ini sudah diganti"}</Note>
      </>
    ),
  },
  pengirimColumn,
  {
    header: "Waktu lapor",
    nowrap: true,
    cell: (row) => (
      <>
        <Elapsed since={row.created_at} until={row.diterima_at ?? row.gugur_at} warnAfter={KRITIS_MINUTES} />
        <div>
          <DateTime value={row.created_at} />
        </div>
      </>
    ),
  },
  {
    header: "Laporan",
    cell: (row) => (
      <>
        {row.diterima_nama && `Diterima ${row.diterima_nama}`}
        <Calls panggilan={row.panggilan} />
      </>
    ),
  },
];

function NextStep({ tab, order }: { tab: PascaTab; order: OrderRow }): ReactElement {
  if (tab === "serah") return <SuratActions order={order} />;
  const isAtBench = tab === "ralat" && !["validated", "verified"].includes(order.status);
  return (
    <LinkButton size="sm" to={stepPath(isAtBench ? "hasil" : "verifikasi", order.kunjungan_id)}>
      Buka
    </LinkButton>
  );
}

export default function PascaAnalitik(): ReactElement {
  const data = useLoaderData<typeof loader>();
  useLive(labChanged);
  useLive(labKritisChanged);
  const frame = {
    title: "Pasca-analitik",
    tabs: Object.entries(PASCA_TABS).map(([value, label]) => ({
      value,
      label,
      count: data.counts[value as PascaTab],
    })),
    tab: data.tab,
    filters: <OrderSearch />,
    filterParams: LIST_FILTERS,
    empty: "Tidak ada yang menunggu di daftar ini.",
  };
  return "kritis" in data ? (
    <Worklist<Kritis>
      key={data.tab}
      {...frame}
      rows={data.kritis.data}
      columns={KRITIS_COLUMNS}
      rowAction={(row) => !row.diterima_at && !row.gugur_at && <CallDialog kritis={row} />}
      pagination={{ total: data.kritis.total }}
    />
  ) : (
    <Worklist<OrderRow>
      key={data.tab}
      {...frame}
      rows={data.orders.data}
      columns={[...ORDER_COLUMNS, { header: "Status", cell: (row) => <Progress {...row} /> }]}
      rowAction={(row) => <NextStep tab={data.tab} order={row} />}
      pagination={{ total: data.orders.total }}
    />
  );
}
