import { formatDate } from "@nadi/platform/format";
import { isId } from "@nadi/platform/schema";
import { form, listDocuments, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Link,
  Page,
  Picker,
  PrintButton,
  SearchBox,
  Status,
  useCan,
  useUrlParams,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { dateColumn, rupiahColumn } from "../dokumen/cells";
import { ReasonFor } from "../dokumen/schema";
import { pembelianPath, RETUR_PATH, returPrintPath } from "../paths";
import { getPembelian, listPembelianLines, type PembelianRow } from "../pembelian/list.server";
import { listLokasi } from "../stok/lokasi.server";
import { returQuery, type ReturRow } from "./list.server";
import { InvoiceReturForm } from "./retur-form";
import { cancelRetur, returnToSupplier } from "./retur.server";
import { ReturForm } from "./schema";

export const loader = screenLoader(async (ctx, { query }) => {
  const id = query.get("pembelian");
  return {
    invoice: isId(id) && {
      pembelian: await getPembelian(ctx, id),
      lines: await listPembelianLines(ctx, id),
      stores: await listLokasi(ctx),
    },
    list: await listDocuments<ReturRow>(ctx, query, {
      rows: returQuery(ctx),
      search: ["nomor", "supplier", "no_faktur"],
      tabs: { semua: { label: "Semua retur" } },
    }),
  };
});

export const action = screenAction({
  save: form(ReturForm, async (ctx, input) => ({
    message: `Retur ${(await returnToSupplier(ctx, input)).nomor} disimpan.`,
    redirect: RETUR_PATH,
  })),
  cancel: form(ReasonFor, (ctx, { id, alasan }) =>
    cancelRetur(ctx, id, alasan).then(() => ({ message: "Retur dibatalkan." })),
  ),
});

export default function ReturScreen(): ReactElement {
  const { invoice, list } = useLoaderData<typeof loader>();
  const [, setParams] = useUrlParams();
  const canWrite = useCan("inventori.pembelian.write");
  if (invoice && canWrite) {
    return (
      <Page title="Retur ke Supplier" back={RETUR_PATH}>
        <InvoiceReturForm key={invoice.pembelian.id} {...invoice} />
      </Page>
    );
  }
  return (
    <Worklist
      title="Retur ke Supplier"
      tabs={list.tabs}
      tab={list.tab}
      filters={<SearchBox label="Cari retur" />}
      rows={list.data}
      pagination={{ total: list.total }}
      empty="Belum ada retur."
      columns={[
        { header: "Nomor", key: "nomor", nowrap: true },
        dateColumn("Tanggal", "tanggal"),
        { header: "Supplier", key: "supplier" },
        {
          header: "Faktur",
          cell: ({ pembelian_id, no_faktur }) =>
            pembelian_id ? <Link to={pembelianPath(pembelian_id)}>{no_faktur}</Link> : "Tanpa faktur",
        },
        { header: "Alasan", cell: (row) => row.alasan_batal ?? row.alasan },
        rupiahColumn("Nilai", "total"),
      ]}
      rowAction={({ id, alasan_batal }) =>
        alasan_batal ? (
          <Status tone="neutral">Batal</Status>
        ) : (
          <>
            <PrintButton size="sm" pdf={false} url={returPrintPath(id)} />
            {canWrite && (
              <ActionButton
                size="sm"
                variant="ghost"
                intent="cancel"
                values={{ id }}
                reason
                danger
                confirmLabel="Batalkan retur"
                confirm="Barangnya masuk lagi ke stok."
              >
                Batalkan
              </ActionButton>
            )}
          </>
        )
      }
    >
      {canWrite && (
        <Picker<PembelianRow>
          label="Retur dari faktur"
          hint="Barang tanpa faktur, seperti stok awal, diretur dari halaman batchnya di Batch dan Revisi."
          placeholder="Ketik supplier, nomor faktur, produk atau batch"
          source="/api/pembelian"
          shortcut="F2"
          getLabel={({ supplier, no_faktur, tanggal }) => `${supplier}, ${no_faktur}, ${formatDate(tanggal)}`}
          onPick={({ id }) => setParams({ pembelian: id })}
        />
      )}
    </Worklist>
  );
}
