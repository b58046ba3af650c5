import { useLive } from "@nadi/platform/client";
import { formatNumber } from "@nadi/platform/format";
import {
  auditView,
  form,
  ListQuery,
  readQuery,
  screenAction,
  screenLoader,
  slicePage,
  type Context,
} from "@nadi/platform/server";
import {
  ActionButton,
  Card,
  DateTime,
  DescriptionList,
  DocumentPage,
  EmptyState,
  Link,
  Notice,
  Table,
  useCan,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { stokChanged } from "../contract";
import { ReasonFor } from "../dokumen/schema";
import { BATCH_PATH, batchPath, editPath, kartuPath } from "../paths";
import { listSuppliers } from "../pembelian/purchasable.server";
import { Expiry } from "../produk/expiry";
import { returnWithoutInvoice } from "../retur/retur.server";
import { LooseReturForm } from "../retur/schema";
import { cancelWriteOff, holdBatch, relabelBatch, revalue, writeOff } from "./batch.server";
import { BatchActions, StoreActions } from "./dialogs";
import { getBatch, listBatchEvents, listBatchStores } from "./read.server";
import { RecipientsCard } from "./recipients-card";
import { listRecipients, type Delivery } from "./recipients.server";
import { DITAHAN, HoldForm, RelabelForm, RevalueForm, WriteOffForm } from "./schema";

/** It names patients, so it has its own permission and each look is audited. */
async function recipientsPage(
  ctx: Context,
  batchId: string,
  page: number,
): Promise<{ rows: Delivery[]; total: number } | null> {
  if (!ctx.can("inventori.penerima.read")) return null;
  await auditView(ctx, "stok_batch", batchId);
  const { data, total } = slicePage(await listRecipients(ctx, batchId), { page });
  return { rows: data, total };
}

export const loader = screenLoader(async (ctx, { id, query }) => ({
  batch: await getBatch(ctx, id("id")),
  stores: await listBatchStores(ctx, id("id")),
  events: await listBatchEvents(ctx, id("id")),
  suppliers: await listSuppliers(ctx),
  recipients: await recipientsPage(ctx, id("id"), readQuery(ListQuery, query).page ?? 1),
}));

export const action = screenAction({
  hold: form(HoldForm, (ctx, input, { id }) =>
    holdBatch(ctx, id("id"), input).then(() => ({ message: "Status batch diubah." })),
  ),
  relabel: form(RelabelForm, async (ctx, input, { id }) => ({
    message: "Batch dikoreksi.",
    redirect: batchPath(await relabelBatch(ctx, id("id"), input)),
  })),
  revalue: form(RevalueForm, (ctx, input, { id }) =>
    revalue(ctx, id("id"), input).then(() => ({ message: "Harga pokok dikoreksi." })),
  ),
  writeOff: form(WriteOffForm, (ctx, input, { id }) =>
    writeOff(ctx, id("id"), input).then(() => ({ message: "Stok dihapus." })),
  ),
  cancelWriteOff: form(ReasonFor, (ctx, { id, alasan }) =>
    cancelWriteOff(ctx, id, alasan).then(() => ({ message: "Penghapusan dibatalkan." })),
  ),
  return: form(
    LooseReturForm,
    async (ctx, input, { id }) => ({
      message: `Retur ${(await returnWithoutInvoice(ctx, id("id"), input)).nomor} disimpan.`,
    }),
    {
      permission: "inventori.pembelian.write",
    },
  ),
});

export default function BatchDetail(): ReactElement {
  const { batch, stores, events, suppliers, recipients } = useLoaderData<typeof loader>();
  const { satuan, ditahan } = batch;
  useLive(stokChanged);
  const [canWrite, canPrice] = [useCan("inventori.stok.write"), useCan("inventori.produk.write")];
  return (
    <DocumentPage
      title={`${batch.nama}, batch ${batch.nomor}`}
      back={BATCH_PATH}
      actions={canWrite && <BatchActions {...batch} />}
      header={
        <DescriptionList
          columns={4}
          items={[
            { label: "Kedaluwarsa", value: <Expiry date={batch.kedaluwarsa} /> },
            { label: "Di cabang ini", value: `${formatNumber(batch.qty)} ${satuan}`, strong: true },
            { label: "Mutasi", value: <Link to={kartuPath(batch.varian_id)}>Kartu stok</Link> },
            canPrice && {
              label: "Harga jual",
              value: <Link to={editPath(batch.produk_id)}>Ubah di produk</Link>,
            },
          ]}
        />
      }
    >
      {ditahan && (
        <Notice tone="danger" title={`${DITAHAN[ditahan]}: tidak dapat dijual`}>
          {batch.alasan_ditahan}
        </Notice>
      )}
      <Table
        label="Lokasi"
        rows={stores}
        empty={<EmptyState compact title="Batch ini sudah habis." />}
        columns={[
          { header: "Lokasi", cell: ({ nama, cabang, is_here }) => (is_here ? nama : `${nama} (${cabang})`) },
          {
            header: "Jumlah",
            numeric: true,
            nowrap: true,
            cell: ({ qty }) => `${formatNumber(qty)} ${satuan}`,
          },
          {
            header: "Harga pokok",
            numeric: true,
            nowrap: true,
            cell: (store) => `Rp ${formatNumber(store.harga_pokok)}`,
          },
          canWrite && {
            header: "Aksi",
            hideHeader: true,
            width: 1,
            cell: (store) => store.is_here && <StoreActions {...{ store, satuan, suppliers }} />,
          },
        ]}
      />
      {recipients && <RecipientsCard {...recipients} satuan={satuan} />}
      <Card title="Riwayat" flush>
        <Table
          label="Riwayat"
          rows={events}
          columns={[
            { header: "Waktu", nowrap: true, cell: ({ waktu }) => <DateTime value={waktu} /> },
            { header: "Kejadian", key: "apa" },
            { header: "Jumlah", numeric: true, cell: ({ qty }) => qty && formatNumber(qty) },
            { header: "Oleh", key: "oleh" },
            canWrite && {
              header: "Aksi",
              hideHeader: true,
              width: 1,
              cell: ({ write_off_id: id }) =>
                id && (
                  <ActionButton
                    size="sm"
                    variant="ghost"
                    intent="cancelWriteOff"
                    values={{ id }}
                    reason
                    confirmLabel="Batalkan penghapusan"
                  >
                    Batalkan
                  </ActionButton>
                ),
            },
          ]}
        />
      </Card>
    </DocumentPage>
  );
}
