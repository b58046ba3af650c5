import { formatRupiah, type Decimal } from "@nadi/platform/format";
import {
  Button,
  Card,
  LinesTable,
  NumberField,
  RupiahField,
  SelectField,
  TextField,
  type Column,
  type Line,
  type Lines,
} from "@nadi/platform/ui";
import { grossOf } from "@nadi/tagihan/contract";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { KATEGORI_BARIS, type Baris } from "../schema";

export interface FreeLine extends Pick<Baris, "uraian" | "kategori"> {
  qty: Decimal | null;
  harga: number | null;
}

const BLANK: FreeLine = { uraian: "", kategori: "tindakan", qty: "1", harga: null };

const COLUMNS: Column<Line<FreeLine>>[] = [
  {
    header: "Uraian",
    cell: ({ field, value }) => (
      <TextField
        name={field("uraian")}
        label="Uraian"
        hideLabel
        defaultValue={value.uraian}
        autoFocus={value === BLANK}
      />
    ),
  },
  {
    header: "Jenis pendapatan",
    width: 180,
    cell: ({ field, value }) => (
      <SelectField
        name={field("kategori")}
        label="Jenis pendapatan"
        hideLabel
        options={KATEGORI_BARIS}
        placeholder={false}
        defaultValue={value.kategori}
      />
    ),
  },
  {
    header: "Banyak",
    width: 110,
    cell: ({ field, value, update }) => (
      <NumberField
        name={field("qty")}
        label="Banyak"
        hideLabel
        value={value.qty}
        onChange={(qty) => update({ qty })}
      />
    ),
  },
  {
    header: "Harga",
    width: 170,
    cell: ({ field, value, update }) => (
      <RupiahField
        name={field("harga")}
        label="Harga"
        hideLabel
        value={value.harga}
        onChange={(harga) => update({ harga })}
      />
    ),
  },
  {
    header: "Jumlah",
    numeric: true,
    nowrap: true,
    width: 140,
    cell: ({ value }) => formatRupiah(grossOf(value.harga ?? 0, value.qty ?? "0")),
  },
];

export function FreeLines({ lines }: { lines: Lines<FreeLine> }): ReactElement {
  return (
    <Card
      title="Baris bebas"
      description="Untuk yang tidak tercatat sebagai kunjungan, seperti pemeriksaan di lokasi. Menjadi pendapatan saat invoice terbit."
      flush
      actions={
        <Button icon={Plus} shortcut="F2" onClick={() => lines.add(BLANK)}>
          Tambah baris
        </Button>
      }
    >
      {lines.rows.length > 0 && <LinesTable label="Baris bebas" lines={lines} columns={COLUMNS} />}
    </Card>
  );
}
