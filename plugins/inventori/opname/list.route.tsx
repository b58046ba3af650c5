import { useLive } from "@nadi/platform/client";
import { form, listDocuments, screenAction, screenLoader } from "@nadi/platform/server";
import { Button, FormDialog, LinkButton, SearchBox, SelectField, useCan, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { stokChanged } from "../contract";
import { listNames } from "../daftar/lists.server";
import { asOptions, dateColumn, stateColumn } from "../dokumen/cells";
import { hitungPath, selisihPath } from "../paths";
import { listLokasi } from "../stok/lokasi.server";
import { openOpname } from "./opname.server";
import { opnameQuery, type Opname } from "./read.server";
import { OPNAME_STATUS, OpnameForm } from "./schema";

export const loader = screenLoader(async (ctx, { query }) => ({
  stores: await listLokasi(ctx),
  categories: await listNames(ctx, "produk_kategori"),
  list: await listDocuments<Opname>(ctx, query, {
    rows: opnameQuery(ctx),
    search: ["nomor", "lokasi"],
    tabs: {
      semua: { label: "Semua" },
      persetujuan: { label: "Perlu disetujui", where: "status = 'submitted'" },
    },
  }),
}));

export const action = screenAction({
  open: form(OpnameForm, async (ctx, input) => ({
    redirect: hitungPath((await openOpname(ctx, input)).nomor),
  })),
});

export default function OpnameList(): ReactElement {
  const { list, stores, categories } = useLoaderData<typeof loader>();
  useLive(stokChanged);
  const canCount = useCan("inventori.stok.write");
  const start = (
    <FormDialog
      title="Mulai opname"
      description="Penjualan tetap berjalan selama menghitung."
      trigger={
        <Button variant="primary" icon={Plus} shortcut="Alt+N">
          Mulai opname
        </Button>
      }
      size="sm"
      intent="open"
      schema={OpnameForm}
      submitLabel="Mulai"
    >
      <SelectField
        name="lokasi_id"
        label="Lokasi"
        required
        placeholder={false}
        options={asOptions(stores)}
        autoFocus
      />
      <SelectField
        name="kategori_id"
        label="Kategori"
        placeholder="Semua kategori"
        options={asOptions(categories)}
      />
    </FormDialog>
  );
  return (
    <Worklist
      title="Stok Opname"
      actions={canCount && start}
      tabs={list.tabs}
      tab={list.tab}
      filters={<SearchBox label="Cari opname" />}
      rows={list.data}
      rowLink={selisihPath}
      pagination={{ total: list.total }}
      empty="Tidak ada opname di daftar ini."
      columns={[
        { header: "Nomor", key: "nomor", nowrap: true, link: true },
        dateColumn("Dimulai", "tanggal"),
        { header: "Lokasi", key: "lokasi" },
        { header: "Kategori", cell: ({ kategori }) => kategori ?? "Semua" },
        { header: "Disetujui oleh", key: "penyetuju" },
        stateColumn(OPNAME_STATUS),
      ]}
      rowAction={(row) =>
        row.status === "submitted" ? (
          <LinkButton size="sm" to={selisihPath(row)}>
            Periksa
          </LinkButton>
        ) : (
          row.status === "counting" &&
          canCount && (
            <LinkButton size="sm" to={hitungPath(row.nomor)}>
              Hitung
            </LinkButton>
          )
        )
      }
    />
  );
}
