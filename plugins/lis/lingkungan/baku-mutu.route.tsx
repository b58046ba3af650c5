import { MasterList } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import {
  Button,
  Grid,
  LinesTable,
  Row,
  RupiahField,
  SelectField,
  Text,
  TextField,
  useLines,
  type Column,
  type Line,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { bakuMutuList } from "./baku-mutu.server";
import { BakuMutuForm, MATRIKS, type BakuMutu, type Parameter } from "./schema";

export const loader = bakuMutuList.loader;
export const action = bakuMutuList.action();

const BLANK: Parameter = { nama: "", satuan: null, batas: "", metode: null };
const HEADERS = { nama: "Parameter", satuan: "Satuan", batas: "Batas", metode: "Metode" };

const COLUMNS = (Object.keys(HEADERS) as (keyof Parameter)[]).map((name): Column<Line<Parameter>> => ({
  header: HEADERS[name],
  cell: (line) => (
    <TextField
      name={line.field(name)}
      label={HEADERS[name]}
      hideLabel
      defaultValue={line.value[name] ?? ""}
    />
  ),
}));

function Fields({ row }: { row?: BakuMutu }): ReactElement {
  const lines = useLines("parameter", row?.parameter ?? [BLANK]);
  return (
    <>
      <Grid columns={4}>
        <TextField name="nama" label="Jenis sampel" autoFocus required />
        <SelectField name="matriks" label="Matriks" options={MATRIKS} required />
        <TextField name="peraturan" label="Peraturan" required />
        <RupiahField name="harga" label="Harga per sampel" required />
      </Grid>
      <LinesTable label="Parameter" lines={lines} columns={COLUMNS} />
      <Row>
        <Button size="sm" icon={Plus} onClick={() => lines.add(BLANK)}>
          Tambah parameter
        </Button>
        <Text size="sm" muted>
          Batas: 0,2 (paling tinggi), {"<300, >=4"}, 6,5-8,5, atau kata seperti Tidak berbau.
        </Text>
      </Row>
    </>
  );
}

export default function BakuMutuScreen(): ReactElement {
  return (
    <MasterList<BakuMutu>
      title="Baku Mutu Lingkungan"
      description="Sampel dinilai dengan batas yang berlaku saat diterima. Perubahan di sini hanya untuk sampel baru."
      noun="baku mutu"
      page={useLoaderData<typeof loader>()}
      writePermission="lis.master"
      dialogSize="xl"
      columns={[
        { header: "Jenis sampel", key: "nama", sortable: true },
        { header: "Matriks", cell: (row) => MATRIKS[row.matriks] },
        { header: "Peraturan", key: "peraturan" },
        {
          header: "Parameter",
          cell: (row) => row.parameter.map(({ nama }) => nama).join(", "),
          hideOnPhone: true,
        },
        { header: "Harga", numeric: true, nowrap: true, cell: (row) => formatRupiah(row.harga) },
      ]}
      schema={BakuMutuForm}
      defaults={{ matriks: "air" }}
      fields={(row) => <Fields row={row} />}
    />
  );
}
