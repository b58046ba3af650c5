import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import {
  Button,
  LinesTable,
  NumberField,
  Row,
  SelectField,
  Text,
  TextField,
  useLines,
  type Column,
  type Line,
} from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import type { Limits, Rentang } from "./types";
import { formatUmur } from "./umur";

type Range = Partial<Rentang>;

function age(name: "umur_dari" | "umur_sampai", header: string): Column<Line<Range>> {
  return {
    header,
    cell: (line) => (
      <TextField
        name={line.field(name)}
        label={header}
        hideLabel
        defaultValue={formatUmur(line.value[name] ?? null)}
      />
    ),
  };
}

function limit(name: keyof Limits, header: string): Column<Line<Range>> {
  return {
    header,
    cell: (line) => (
      <NumberField name={line.field(name)} label={header} hideLabel defaultValue={line.value[name] ?? ""} />
    ),
  };
}

const SEX: Column<Line<Range>> = {
  header: "Jenis kelamin",
  width: 160,
  cell: (line) => (
    <SelectField
      name={line.field("jenis_kelamin")}
      label="Jenis kelamin"
      hideLabel
      placeholder="Semua"
      options={JENIS_KELAMIN}
      defaultValue={line.value.jenis_kelamin ?? ""}
    />
  ),
};

export function RentangLines({ initial }: { initial: Rentang[] }): ReactElement {
  const lines = useLines<Range>("rentang", initial);
  return (
    <>
      <LinesTable
        label="Nilai rujukan"
        lines={lines}
        empty="Tanpa nilai rujukan, hasil tidak ditandai."
        columns={[
          SEX,
          age("umur_dari", "Mulai umur"),
          age("umur_sampai", "Sebelum umur"),
          limit("bawah", "Batas bawah"),
          limit("atas", "Batas atas"),
          limit("kritis_bawah", "Kritis bawah"),
          limit("kritis_atas", "Kritis atas"),
        ]}
      />
      <Row>
        <Button size="sm" icon={Plus} onClick={() => lines.add({})}>
          Tambah nilai rujukan
        </Button>
        <Text muted size="sm">
          Umur ditulis 30 hr, 6 bl atau 15 th. Baris yang paling khusus yang dipakai.
        </Text>
      </Row>
    </>
  );
}
