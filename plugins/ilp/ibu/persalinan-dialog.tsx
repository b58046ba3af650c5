import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import {
  Button,
  CheckboxGroup,
  DateField,
  FormDialog,
  Grid,
  LinesTable,
  NumberField,
  Row,
  SelectField,
  TextArea,
  TextField,
  useLines,
  useToday,
  type Column,
  type Line,
} from "@nadi/platform/ui";
import { Baby, Plus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Visit } from "../klaster/visit.server";
import type { Child } from "./persalinan.server";
import { CARA, KOMPLIKASI, PENOLONG, PersalinanForm, TEMPAT } from "./schema";

function column(
  header: string,
  name: string,
  width: number | undefined,
  input: (field: { name: string; label: string; hideLabel: true }) => ReactNode,
): Column<Line<object>> {
  return {
    header,
    width,
    cell: (line, index) =>
      input({ name: line.field(name), label: `${header} bayi ${index + 1}`, hideLabel: true }),
  };
}

function Babies({ known }: { known: Child[] }): ReactElement {
  const lines = useLines<object>("bayi", [{}]);
  const options = known.map(({ id, nama }) => ({ value: id, label: nama }));
  return (
    <>
      <LinesTable
        label="Bayi"
        lines={lines}
        columns={[
          column("Keadaan", "keadaan", 140, (field) => (
            <SelectField
              {...field}
              options={{ hidup: "Lahir hidup", mati: "Lahir mati" }}
              placeholder={false}
            />
          )),
          column("Jenis kelamin", "jenis_kelamin", 140, (field) => (
            <SelectField {...field} options={JENIS_KELAMIN} />
          )),
          column("Berat", "berat_gram", 120, (field) => <NumberField {...field} unit="g" />),
          column("Panjang", "panjang", 110, (field) => <NumberField {...field} unit="cm" />),
          column("Nama", "nama", undefined, (field) => <TextField {...field} placeholder="Boleh kosong" />),
          known.length > 0 &&
            column("Sudah terdaftar", "pasien_id", undefined, (field) => (
              <SelectField {...field} options={options} placeholder="Belum" />
            )),
        ]}
      />
      <Row>
        <Button size="sm" icon={Plus} onClick={() => lines.add({})}>
          Tambah bayi kembar
        </Button>
      </Row>
    </>
  );
}

export function PersalinanDialog({ visit, known }: { visit: Visit; known: Child[] }): ReactElement {
  const today = useToday();
  return (
    <FormDialog
      title="Catat persalinan"
      description={`Setiap bayi yang lahir hidup didaftarkan sebagai pasien, anak dari ${visit.nama}.`}
      size="xl"
      trigger={
        <Button size="sm" icon={Baby}>
          Catat persalinan
        </Button>
      }
      intent="persalinan"
      schema={PersalinanForm}
      values={{ kunjungan_id: visit.id }}
      defaultValue={{ tanggal: today, tempat: "sini", penolong: "bidan", cara: "spontan" }}
    >
      <Grid columns={5} phoneColumns={2}>
        <DateField name="tanggal" label="Tanggal lahir" max={today} required />
        <TextField name="jam" label="Jam lahir" placeholder="14.05" required autoFocus />
        <SelectField name="tempat" label="Tempat" options={TEMPAT} placeholder={false} />
        <SelectField name="penolong" label="Penolong" options={PENOLONG} placeholder={false} />
        <SelectField name="cara" label="Cara" options={CARA} placeholder={false} />
      </Grid>
      <Babies known={known} />
      <CheckboxGroup name="komplikasi" label="Komplikasi" sections={[{ options: KOMPLIKASI }]} />
      <TextArea name="catatan" label="Catatan" rows={2} />
    </FormDialog>
  );
}
