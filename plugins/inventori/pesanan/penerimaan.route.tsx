import { useLive } from "@nadi/platform/client";
import { listDocuments, screenLoader } from "@nadi/platform/server";
import { Card, EmptyState, LinkButton, SearchBox, Table, useCan, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { stokChanged } from "../contract";
import { pembelianPath, pesananPath, terimaPath } from "../paths";
import { pembelianQuery, type PembelianRow } from "../pembelian/list.server";
import { PEMBELIAN_COLUMNS } from "../pembelian/status";
import { PESANAN_COLUMNS } from "./columns";
import { listAwaited, type Pesanan } from "./read.server";

export const loader = screenLoader(async (ctx, { query }) => ({
  awaited: await listAwaited(ctx),
  received: await listDocuments<PembelianRow>(ctx, query, {
    rows: pembelianQuery(ctx).whereNotNull("pesanan_id"),
    search: ["nomor", "supplier", "no_faktur", "pesanan_nomor"],
    tabs: { semua: { label: "Sudah diterima" } },
  }),
}));

export default function PenerimaanList(): ReactElement {
  const { awaited, received } = useLoaderData<typeof loader>();
  useLive(stokChanged);
  const canReceive = useCan("inventori.pembelian.write");
  return (
    <Worklist
      title="Penerimaan Barang"
      tabs={received.tabs}
      tab={received.tab}
      filters={<SearchBox label="Cari penerimaan" placeholder="Supplier, faktur atau nomor" />}
      rows={received.data}
      rowLink={({ id }) => pembelianPath(id)}
      columns={PEMBELIAN_COLUMNS}
      pagination={{ total: received.total }}
      empty="Belum ada pesanan yang diterima."
    >
      <Card title="Menunggu barang" flush>
        <Table<Pesanan>
          label="Menunggu barang"
          cards
          maxHeight={320}
          rows={awaited}
          rowLink={pesananPath}
          empty={<EmptyState compact title="Tidak ada pesanan yang ditunggu." />}
          columns={[
            ...PESANAN_COLUMNS,
            canReceive && {
              header: "Aksi",
              hideHeader: true,
              width: 1,
              cell: ({ id }) => (
                <LinkButton size="sm" to={terimaPath(id)}>
                  Terima
                </LinkButton>
              ),
            },
          ]}
        />
      </Card>
    </Worklist>
  );
}
