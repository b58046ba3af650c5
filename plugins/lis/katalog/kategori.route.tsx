import { MasterList } from "@nadi/platform/client";
import { NumberField, TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { kategoriList } from "./lists.server";
import { KategoriForm, type Listed } from "./schema";
import { KatalogTabs } from "./tabs";

export const loader = kategoriList.loader;
export const action = kategoriList.action();

export default function KategoriLab(): ReactElement {
  return (
    <MasterList<Listed<typeof KategoriForm>>
      title="Kategori Laboratorium"
      noun="kategori"
      page={useLoaderData<typeof loader>()}
      writePermission="lis.master"
      columns={[
        { header: "Kategori", key: "nama", sortable: true },
        { header: "Urutan cetak", key: "urutan", sortable: true, numeric: true },
      ]}
      schema={KategoriForm}
      fields={() => (
        <>
          <TextField name="nama" label="Nama" required autoFocus />
          <NumberField name="urutan" label="Urutan cetak" required />
        </>
      )}
    >
      <KatalogTabs />
    </MasterList>
  );
}
