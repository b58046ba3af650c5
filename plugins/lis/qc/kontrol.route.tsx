import { MasterList } from "@nadi/platform/client";
import { formatDate } from "@nadi/platform/format";
import {
  Badge,
  ExpiryField,
  Grid,
  LinesTable,
  NumberField,
  Picker,
  Row,
  SelectField,
  TextField,
  useLines,
  useToday,
  type Column,
  type Line,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { kontrolList, type TesOption } from "./kontrol.server";
import { KontrolForm, type Kontrol, type Target } from "./schema";

export const loader = kontrolList.loader;
export const action = kontrolList.action();

type Draft = Omit<Target, "id">;

const numberColumn = (name: "mean" | "sd", header: string): Column<Line<Draft>> => ({
  header,
  width: 150,
  cell: (line) => (
    <NumberField
      name={line.field(name)}
      label={`${header} ${line.value.nama}`}
      hideLabel
      defaultValue={line.value[name]}
    />
  ),
});

function Fields({ row }: { row?: Kontrol }): ReactElement {
  const { extra, data } = useLoaderData<typeof loader>();
  const lines = useLines<Draft>("target", row?.target);
  const blank = (tes_id: string, { nama, satuan }: Pick<Draft, "nama" | "satuan">): Draft => ({
    tes_id,
    nama,
    satuan,
    mean: "",
    sd: "",
  });
  return (
    <>
      <Grid columns={3}>
        <TextField name="nama" label="Bahan kontrol" autoFocus required />
        <TextField name="nomor_lot" label="Nomor lot" required />
        <ExpiryField name="kedaluwarsa" label="Kedaluwarsa" required />
        <NumberField name="level" label="Level" required />
        <SelectField name="alat_id" label="Alat" options={extra.alat} placeholder="Metode manual" />
        <TextField
          name="kode"
          label="ID kontrol di alat"
          hint="Bila berbeda dari nomor lot."
          defaultValue={row?.kode === row?.nomor_lot ? "" : row?.kode}
        />
        <Picker<TesOption>
          label="Tambah pemeriksaan"
          span={2}
          options={extra.tests.filter(({ id }) => !lines.values.some(({ tes_id }) => tes_id === id))}
          onPick={(tes) => lines.add(blank(tes.id, tes))}
        />
        {lines.values.length === 0 && data.length > 0 && (
          <Picker<Kontrol>
            label="Atau salin dari lot"
            options={data}
            getLabel={({ nama, nomor_lot }) => `${nama} ${nomor_lot}`}
            onPick={({ target }) => lines.replace(target.map((each) => blank(each.tes_id, each)))}
          />
        )}
      </Grid>
      <LinesTable
        label="Target"
        lines={lines}
        hidden={({ tes_id }) => ({ tes_id })}
        empty="Belum ada pemeriksaan."
        columns={[
          { header: "Pemeriksaan", cell: (line) => line.value.nama },
          numberColumn("mean", "Rerata"),
          numberColumn("sd", "SD"),
          { header: "Satuan", cell: (line) => line.value.satuan },
        ]}
      />
    </>
  );
}

export default function KontrolScreen(): ReactElement {
  const today = useToday();
  return (
    <MasterList<Kontrol>
      title="Lot Kontrol Laboratorium"
      description="Satu baris untuk setiap level pada setiap alat. Rerata dan SD ditulis dalam satuan katalog."
      noun="lot"
      page={useLoaderData<typeof loader>()}
      writePermission="lis.qc"
      dialogSize="lg"
      columns={[
        { header: "Bahan kontrol", key: "nama", sortable: true },
        { header: "Lot", key: "nomor_lot" },
        { header: "Level", key: "level", numeric: true },
        { header: "Alat", cell: (row) => row.alat ?? "Manual" },
        {
          header: "Pemeriksaan",
          cell: (row) => row.target.map(({ nama }) => nama).join(", "),
          hideOnPhone: true,
        },
        {
          header: "Kedaluwarsa",
          key: "kedaluwarsa",
          sortable: true,
          nowrap: true,
          cell: ({ kedaluwarsa }) => (
            <Row gap={1}>
              {formatDate(kedaluwarsa)} {kedaluwarsa < today && <Badge tone="danger">Lewat</Badge>}
            </Row>
          ),
        },
      ]}
      schema={KontrolForm}
      defaults={{ level: 1 }}
      fields={(row) => <Fields row={row} />}
    />
  );
}
