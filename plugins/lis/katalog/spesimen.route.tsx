import { MasterList } from "@nadi/platform/client";
import { TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { spesimenList } from "./lists.server";
import { SpesimenForm, type Listed } from "./schema";
import { KatalogTabs } from "./tabs";

export const loader = spesimenList.loader;
export const action = spesimenList.action();

export default function SpesimenLab(): ReactElement {
  return (
    <MasterList<Listed<typeof SpesimenForm>>
      title="Spesimen Laboratorium"
      noun="spesimen"
      page={useLoaderData<typeof loader>()}
      writePermission="lis.master"
      columns={[
        { header: "Spesimen", key: "nama", sortable: true },
        { header: "Tabung atau wadah", key: "tabung" },
        { header: "SNOMED CT", key: "snomed" },
      ]}
      schema={SpesimenForm}
      fields={() => (
        <>
          <TextField
            name="nama"
            label="Nama"
            hint="Pemeriksaan dengan spesimen yang sama memakai satu tabung."
            required
            autoFocus
          />
          <TextField name="tabung" label="Tabung atau wadah" required />
          <TextField name="snomed" label="Kode SNOMED CT" />
        </>
      )}
    >
      <KatalogTabs />
    </MasterList>
  );
}
