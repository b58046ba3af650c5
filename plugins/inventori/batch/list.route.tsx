import { useLive } from "@nadi/platform/client";
import { listDocuments, screenLoader } from "@nadi/platform/server";
import { LinkButton, SearchBox, Status, Text, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { EXPIRY_WARNING_DAYS, stokChanged } from "../contract";
import { qtyColumn } from "../dokumen/cells";
import { batchPath } from "../paths";
import { Expiry } from "../produk/expiry";
import { batchQuery, type Batch } from "./read.server";
import { DITAHAN } from "./schema";

export const loader = screenLoader((ctx, { query }) =>
  listDocuments<Batch>(ctx, query, {
    // Unlike `qty` it is null for a sold-out batch, so that a tab can start from the shelves.
    rows: batchQuery(ctx).select("here.qty as di_rak"),
    countAhead: 5000,
    search: ["nama", "nomor", "barcode"],
    tabs: {
      ada: { label: "Ada stok", where: "di_rak > 0", order: "nama" },
      kedaluwarsa: {
        label: "Dekat kedaluwarsa",
        where: `di_rak > 0 and kedaluwarsa <= :today::date + ${EXPIRY_WARNING_DAYS}`,
        order: "kedaluwarsa",
      },
      ditahan: { label: "Ditahan", where: "ditahan is not null" },
      semua: { label: "Semua" },
    },
  }),
);

export default function BatchList(): ReactElement {
  const list = useLoaderData<typeof loader>();
  useLive(stokChanged);
  return (
    <Worklist
      title="Batch dan Revisi"
      description="Buka sebuah batch untuk mengoreksi, mengarantina, menarik atau menghapusnya."
      tabs={list.tabs}
      tab={list.tab}
      filters={<SearchBox label="Cari batch" placeholder="Produk, batch atau barcode" />}
      rows={list.data}
      pagination={{ total: list.total, capped: list.capped }}
      empty="Tidak ada batch di daftar ini."
      columns={[
        { header: "Produk", cell: ({ nama }) => <Text strong>{nama}</Text> },
        { header: "Batch", key: "nomor" },
        { header: "Kedaluwarsa", cell: ({ kedaluwarsa }) => <Expiry date={kedaluwarsa} /> },
        qtyColumn("Di cabang ini", "qty"),
        {
          header: "Status",
          cell: ({ ditahan }) => ditahan && <Status tone="danger">{DITAHAN[ditahan]}</Status>,
        },
      ]}
      rowAction={({ id, nama, nomor }) => (
        <LinkButton size="sm" to={batchPath(id)} aria-label={`Buka ${nama} batch ${nomor}`}>
          Buka
        </LinkButton>
      )}
    />
  );
}
