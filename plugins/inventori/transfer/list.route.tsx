import { useLive } from "@nadi/platform/client";
import { listDocuments, screenLoader } from "@nadi/platform/server";
import { LinkButton, SearchBox, useCan, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { stokChanged } from "../contract";
import { dateColumn, stateColumn } from "../dokumen/cells";
import { TRANSFER_PATH, transferPath } from "../paths";
import { transferQuery, type Transfer } from "./read.server";
import { TRANSFER_STATUS } from "./schema";

export const loader = screenLoader((ctx, { query }) =>
  listDocuments<Transfer>(ctx, query, {
    rows: transferQuery(ctx),
    search: ["nomor", "dari", "ke"],
    tabs: {
      semua: { label: "Semua" },
      kirim: { label: "Perlu dikirim", where: "status = 'requested' and is_sender" },
      terima: { label: "Perlu diterima", where: "status = 'shipped' and is_receiver" },
      kurang: { label: "Diterima kurang", where: "status = 'short'" },
    },
  }),
);

function nextStep({ status, is_sender, is_receiver }: Transfer): string | false {
  if (status === "short") return "Selesaikan";
  return status === "requested" ? is_sender && "Kirim" : status === "shipped" && is_receiver && "Terima";
}

export default function TransferList(): ReactElement {
  const list = useLoaderData<typeof loader>();
  useLive(stokChanged);
  const canWrite = useCan("inventori.stok.write");
  return (
    <Worklist
      title="Transfer Stok"
      actions={
        canWrite && (
          <LinkButton to={`${TRANSFER_PATH}/add`} variant="primary" icon={Plus} shortcut="Alt+N">
            Buat transfer
          </LinkButton>
        )
      }
      tabs={list.tabs}
      tab={list.tab}
      filters={<SearchBox label="Cari transfer" />}
      rows={list.data}
      rowLink={({ id }) => transferPath(id)}
      pagination={{ total: list.total }}
      empty="Tidak ada transfer di daftar ini."
      columns={[
        { header: "Nomor", key: "nomor", nowrap: true, link: true },
        dateColumn("Tanggal", "tanggal"),
        { header: "Dari", key: "dari" },
        { header: "Ke", key: "ke" },
        stateColumn(TRANSFER_STATUS),
      ]}
      rowAction={(row) =>
        canWrite &&
        nextStep(row) && (
          <LinkButton size="sm" to={transferPath(row.id)}>
            {nextStep(row)}
          </LinkButton>
        )
      }
    />
  );
}
