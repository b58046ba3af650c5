/** The cells and filters that the lab's lists share. */
import { formatShortAge, type PlainDate } from "@nadi/platform/format";
import { Badge, DateRangeFilter, SearchBox, Status, Text, useToday, type Column } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { Note } from "../hasil/value";
import type { OrderRow, Who } from "./rows";
import { ITEM_STATES, type ItemStatus } from "./types";

export function ItemStatusWord({ status }: { status: ItemStatus }): ReactElement {
  return <Status tone={ITEM_STATES[status].tone}>{ITEM_STATES[status].label}</Status>;
}

export function Progress({
  status,
  jumlah,
  dirilis,
}: Pick<OrderRow, "status" | "jumlah" | "dirilis">): ReactElement {
  return (
    <>
      <ItemStatusWord status={status} />
      <Note>{dirilis > 0 && dirilis < jumlah && `${dirilis} dari ${jumlah} dirilis`}</Note>
    </>
  );
}

function Patient({ nama, no_rm, tgl_lahir, jenis_kelamin, cito }: Who): ReactElement {
  const today = useToday();
  return (
    <>
      <Text strong>{nama}</Text> {cito && <Badge tone="danger">Cito</Badge>}
      <Text as="div" size="xs" muted nowrap>
        {no_rm} · {jenis_kelamin}, {formatShortAge(tgl_lahir, today)}
      </Text>
    </>
  );
}

export const pasienColumn = { header: "Pasien", cell: (row: Who) => <Patient {...row} /> };

export const pengirimColumn = {
  header: "Pengirim",
  hideOnPhone: true,
  cell: ({ pengirim_nama, lokasi }: Pick<OrderRow, "pengirim_nama" | "lokasi">) => (
    <>
      {pengirim_nama}
      <Note>{lokasi !== pengirim_nama && lokasi}</Note>
    </>
  ),
};

export const ORDER_COLUMNS: Column<OrderRow>[] = [
  { header: "Nomor", key: "nomor", nowrap: true },
  pasienColumn,
  { header: "Pemeriksaan", key: "pemeriksaan" },
];

export const LIST_FILTERS = ["filter", "kategori", "tgl_awal", "tgl_akhir"];

export function OrderSearch({ period }: { period?: { from: PlainDate; to: PlainDate } }): ReactElement {
  return (
    <>
      <SearchBox param="filter" placeholder="Nama, No. RM atau nomor" />
      {period && <DateRangeFilter label="Periode" value={period} />}
    </>
  );
}
