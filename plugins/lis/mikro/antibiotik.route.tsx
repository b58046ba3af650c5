import { MasterList } from "@nadi/platform/client";
import { dateParts } from "@nadi/platform/format";
import {
  Button,
  Grid,
  LinesTable,
  NumberField,
  Row,
  SelectField,
  Tabs,
  Text,
  TextField,
  useLines,
  useToday,
  type Column,
  type Line,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { AntibiotikForm, KELAS, MASTER_TABS, type Antibiotik } from "./master-schema";
import { antibiotikList } from "./master.server";
import { METODE, STANDAR, type Breakpoint } from "./susceptibility";

export const loader = antibiotikList.loader;
export const action = antibiotikList.action();

type Draft = Omit<Breakpoint, "s" | "r"> & Partial<Breakpoint>;

function choiceColumn(
  name: "kelompok" | "metode" | "standar",
  header: string,
  options: readonly string[] | typeof METODE,
): Column<Line<Draft>> {
  return {
    header,
    cell: (line) => (
      <SelectField
        name={line.field(name)}
        label={header}
        hideLabel
        placeholder={false}
        options={options}
        value={line.value[name]}
        onChange={(value) => line.update({ [name]: value })}
      />
    ),
  };
}

function signOf(name: "s" | "r", { metode, standar }: Draft): string {
  if (name === "s") return metode === "zona" ? "≥" : "≤";
  if (standar === "CLSI") return metode === "zona" ? "≤" : "≥";
  return metode === "zona" ? "<" : ">";
}

const limitColumn = (name: "s" | "r"): Column<Line<Draft>> => ({
  header: name.toUpperCase(),
  width: 130,
  cell: (line) => (
    <Row gap={1} wrap={false}>
      {signOf(name, line.value)}
      <NumberField
        name={line.field(name)}
        label={`Batas ${name.toUpperCase()}`}
        hideLabel
        defaultValue={line.value[name]?.toString() ?? ""}
      />
    </Row>
  ),
});

function Fields({ row, groups }: { row?: Antibiotik; groups: string[] }): ReactElement {
  const lines = useLines<Draft>("breakpoint", row?.breakpoint);
  const blank: Draft = {
    kelompok: groups[0] ?? "",
    metode: "zona",
    standar: "CLSI",
    tahun: dateParts(useToday()).year,
  };
  return (
    <>
      <Grid columns="1fr 2fr 1fr 1fr">
        <TextField name="kode" label="Kode" autoFocus required />
        <TextField name="nama" label="Nama antibiotik" required />
        <SelectField name="kelas" label="Kelas" options={KELAS} required />
        <TextField name="potensi" label="Potensi cakram" placeholder="30 µg" />
      </Grid>
      <LinesTable
        label="Breakpoint"
        lines={lines}
        empty="Belum ada breakpoint. Tanpa breakpoint, S, I atau R dipilih oleh analis."
        columns={[
          choiceColumn("kelompok", "Kelompok organisme", [
            ...new Set([...groups, ...lines.values.map(({ kelompok }) => kelompok)]),
          ]),
          choiceColumn("metode", "Metode", METODE),
          choiceColumn("standar", "Standar", STANDAR),
          {
            header: "Tahun",
            width: 100,
            cell: (line) => (
              <TextField
                name={line.field("tahun")}
                label="Tahun"
                hideLabel
                defaultValue={String(line.value.tahun)}
              />
            ),
          },
          limitColumn("s"),
          limitColumn("r"),
        ]}
      />
      <Row>
        <Button size="sm" icon={Plus} onClick={() => lines.add(blank)}>
          Tambah breakpoint
        </Button>
        <Text size="sm" muted>
          Yang dipakai adalah tahun terbaru dari standar di Pengaturan Klinik.
        </Text>
      </Row>
    </>
  );
}

export default function AntibiotikScreen(): ReactElement {
  const page = useLoaderData<typeof loader>();
  return (
    <MasterList<Antibiotik>
      title="Antibiotik"
      description="Cocokkan breakpoint bawaan dengan edisi standar yang dipakai laboratorium Anda."
      noun="antibiotik"
      page={page}
      writePermission="lis.master"
      dialogSize="xl"
      columns={[
        { header: "Kode", key: "kode", sortable: true },
        { header: "Antibiotik", key: "nama", sortable: true },
        { header: "Kelas", cell: (row) => KELAS[row.kelas] },
        { header: "Cakram", key: "potensi", nowrap: true },
        {
          header: "Breakpoint untuk",
          hideOnPhone: true,
          cell: (row) => [...new Set(row.breakpoint.map(({ kelompok }) => kelompok))].join(", "),
        },
      ]}
      schema={AntibiotikForm}
      fields={(row) => <Fields row={row} groups={page.extra} />}
    >
      <Tabs tabs={MASTER_TABS} />
    </MasterList>
  );
}
