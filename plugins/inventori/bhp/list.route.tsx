import { useLive } from "@nadi/platform/client";
import { form, listDocuments, screenAction, screenLoader } from "@nadi/platform/server";
import { ActionButton, LinkButton, SearchBox, useCan, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { stokChanged, type PengeluaranBhp } from "../contract";
import { dateColumn, stateColumn } from "../dokumen/cells";
import { Nothing } from "../dokumen/schema";
import { bhpDraftPath, bhpPath } from "../paths";
import { openPengeluaranBhp, pengeluaranQuery } from "./pengeluaran.server";
import { BHP_STATUS } from "./schema";

export const loader = screenLoader((ctx, { query }) =>
  listDocuments<PengeluaranBhp>(ctx, query, {
    rows: pengeluaranQuery(ctx),
    search: ["nomor", "unit"],
    tabs: { semua: { label: "Semua" }, draf: { label: "Draf", where: "status = 'draft'" } },
  }),
);

export const action = screenAction({
  open: form(Nothing, async (ctx) => ({ redirect: bhpDraftPath((await openPengeluaranBhp(ctx)).nomor) })),
});

export default function BhpList(): ReactElement {
  const list = useLoaderData<typeof loader>();
  useLive(stokChanged);
  const canWrite = useCan("inventori.stok.write");
  return (
    <Worklist
      title="Pengeluaran BHP"
      description="Bahan habis pakai yang diserahkan ke unit. Nilainya langsung menjadi beban."
      actions={
        canWrite && (
          <ActionButton intent="open" variant="primary" icon={Plus} shortcut="Alt+N">
            Keluarkan BHP
          </ActionButton>
        )
      }
      tabs={list.tabs}
      tab={list.tab}
      filters={<SearchBox label="Cari pengeluaran" placeholder="Unit atau nomor" />}
      rows={list.data}
      rowLink={({ nomor }) => bhpPath(nomor)}
      pagination={{ total: list.total }}
      empty="Tidak ada pengeluaran di daftar ini."
      columns={[
        { header: "Nomor", key: "nomor", nowrap: true, link: true },
        dateColumn("Tanggal", "tanggal"),
        { header: "Unit", key: "unit" },
        { header: "Dari", key: "lokasi" },
        stateColumn(BHP_STATUS),
      ]}
      rowAction={({ status, nomor }) =>
        canWrite &&
        status === "draft" && (
          <LinkButton size="sm" to={bhpDraftPath(nomor)}>
            Lanjutkan
          </LinkButton>
        )
      }
    />
  );
}
