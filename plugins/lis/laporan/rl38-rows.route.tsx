import { MasterList } from "@nadi/platform/client";
import { Grid, TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { rl38List } from "./rl38-rows.server";
import { Rl38Form, type Rl38Row } from "./rl38-schema";

export const loader = rl38List.loader;
export const action = rl38List.action();

export default function Rl38Rows(): ReactElement {
  return (
    <MasterList<Rl38Row>
      title="Baris RL 3.8"
      description="Cocokkan dengan formulir SIRS yang berlaku. Pemeriksaan tanpa baris dicantumkan di akhir laporan."
      noun="baris"
      page={useLoaderData<typeof loader>()}
      writePermission="lis.master"
      columns={[
        { header: "No.", key: "nomor", sortable: true },
        { header: "Jenis pemeriksaan", key: "nama", sortable: true },
        { header: "Kode yang dihitung", key: "kode" },
        { header: "Hanya hasil", key: "hasil" },
      ]}
      schema={Rl38Form}
      fields={() => (
        <Grid columns="1fr 3fr">
          <TextField name="nomor" label="No." autoFocus required />
          <TextField name="nama" label="Jenis pemeriksaan" required />
          <TextField
            name="kode"
            label="Kode yang dihitung"
            hint="Kode katalog atau LOINC, dipisahkan koma."
            span="full"
          />
          <TextField
            name="hasil"
            label="Hanya hasil"
            hint="Untuk baris yang dirinci menurut hasil, misalnya 1+."
            span="full"
          />
        </Grid>
      )}
    />
  );
}
