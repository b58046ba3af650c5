import { MasterList } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import { CheckboxGroup, Grid, RupiahField, TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { panelList, type PanelRow } from "./lists.server";
import { PanelForm } from "./schema";
import { KatalogTabs } from "./tabs";

export const loader = panelList.loader;
export const action = panelList.action();

export default function PanelLab(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const sections = [...new Set(page.extra.map(({ kategori }) => kategori))].map((title) => ({
    title,
    options: page.extra.filter(({ kategori }) => kategori === title),
  }));
  return (
    <MasterList<PanelRow>
      title="Panel Laboratorium"
      noun="panel"
      page={page}
      writePermission="lis.master"
      dialogSize="xl"
      columns={[
        { header: "Kode", key: "kode" },
        { header: "Panel", key: "nama", sortable: true },
        { header: "Isi", key: "isi", hideOnPhone: true },
        {
          header: "Harga",
          key: "harga",
          sortable: true,
          numeric: true,
          cell: ({ harga }) => formatRupiah(harga),
        },
      ]}
      schema={PanelForm}
      fields={() => (
        <>
          <Grid columns={5}>
            <TextField name="kode" label="Kode" required autoFocus />
            <TextField name="nama" label="Nama" required span={2} />
            <RupiahField name="harga" label="Harga" required />
            <TextField name="loinc" label="LOINC" />
          </Grid>
          <CheckboxGroup name="tes_ids" label="Isi panel" sections={sections} columns={4} required />
        </>
      )}
    >
      <KatalogTabs />
    </MasterList>
  );
}
