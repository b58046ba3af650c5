import type { Tarif } from "@nadi/master/contract";
import { MasterList } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import { Grid, NumberField, Picker, TextArea, TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { paketList } from "./paket.server";
import { PaketForm, type Paket } from "./schema";
import { MasterTabs } from "./tabs";

export const loader = paketList.loader;
export const action = paketList.action();

function TarifField(props: { name: string; label: string; hint?: string; required?: boolean }): ReactElement {
  return (
    <Picker<Tarif>
      {...props}
      source="/api/tarif"
      emptyText="Belum ada. Tambahkan dahulu di Data Master, Tarif Tindakan."
      getLabel={({ nama, harga }) => `${nama} · ${formatRupiah(harga)}`}
    />
  );
}

export default function PaketOperasi(): ReactElement {
  return (
    <MasterList<Paket>
      title="Paket Operasi"
      description="Harga tiap bagian diatur di Tarif, dan bagian pelaksananya di Jasa."
      noun="paket"
      page={useLoaderData<typeof loader>()}
      writePermission="operasi.master"
      dialogSize="lg"
      columns={[
        { header: "Tindakan", key: "nama", sortable: true },
        { header: "ICD-9-CM", cell: (row) => row.icd9_kode ?? "-" },
        { header: "Lama (menit)", key: "menit", numeric: true },
        {
          header: "Harga",
          key: "harga",
          sortable: true,
          numeric: true,
          cell: (row) => formatRupiah(row.harga),
        },
      ]}
      schema={PaketForm}
      defaults={{ menit: 60 }}
      fields={(row) => (
        <Grid columns={2}>
          <TextField name="nama" label="Nama tindakan" span="full" autoFocus required />
          <Picker<{ id: string; nama: string }>
            name="icd9_kode"
            label="Kode ICD-9-CM"
            source="/api/icd9"
            getLabel={({ id, nama }) => `${id} ${nama}`.trim()}
            defaultOption={row?.icd9_kode ? { id: row.icd9_kode, nama: "" } : undefined}
          />
          <NumberField name="menit" label="Lama pemakaian kamar" unit="menit" required />
          <TarifField name="tarif_id" label="Tarif operator" required />
          <TarifField
            name="tarif_anestesi_id"
            label="Tarif anestesi"
            hint="Ditagih bila ada dokter anestesi."
          />
          <TarifField
            name="tarif_tim_id"
            label="Tarif asisten dan perawat"
            hint="Ditagih bila timnya diisi."
          />
          <TarifField name="tarif_kamar_id" label="Tarif kamar dan alat" />
          <TextArea name="templat" label="Templat uraian operasi" rows={5} span="full" />
        </Grid>
      )}
    >
      <MasterTabs value="paket" />
    </MasterList>
  );
}
