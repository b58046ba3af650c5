import { MasterList } from "@nadi/platform/client";
import { SelectField, TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { kategoriList } from "./kategori.server";
import { KategoriForm, type Kategori } from "./schema";

export const loader = kategoriList.loader;
export const action = kategoriList.action();

export default function KategoriScreen(): ReactElement {
  const page = useLoaderData<typeof loader>();
  return (
    <MasterList<Kategori>
      title="Kategori Biaya"
      description="Yang mencatat biaya cukup memilih kategori; akunnya mengikuti."
      noun="kategori"
      page={page}
      writePermission="keuangan.settings"
      columns={[
        { header: "Kategori", key: "nama", sortable: true },
        { header: "Dibukukan ke akun", key: "akun", sortable: true },
      ]}
      schema={KategoriForm}
      fields={() => (
        <>
          <TextField name="nama" label="Nama kategori" autoFocus required />
          <SelectField name="akun_id" label="Akun beban" options={page.extra.akun} required />
        </>
      )}
    />
  );
}
