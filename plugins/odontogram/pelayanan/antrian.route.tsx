import { kunjunganChanged } from "@nadi/kunjungan/contract";
import { Slot, useLive } from "@nadi/platform/client";
import { formatShortAge } from "@nadi/platform/format";
import { screenLoader } from "@nadi/platform/server";
import {
  Badge,
  DateFilter,
  Elapsed,
  LinkButton,
  SearchBox,
  Status,
  Text,
  Time,
  Worklist,
  type Column,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { odontogramChanged } from "../contract";
import { chartPath } from "../paths";
import { loadQueue, type Queue } from "./antrian.server";

export const loader = screenLoader((ctx, { query }) => loadQueue(ctx, query));

type QueueRow = Queue["rows"][number];

const columns: Column<QueueRow>[] = [
  { header: "No.", key: "no_antrean" },
  {
    header: "Pasien",
    cell: (row) => (
      <Text strong>
        {row.nama} {row.prioritas && <Badge tone="accent">{row.prioritas}</Badge>}
      </Text>
    ),
  },
  { header: "No. RM", key: "no_rm", nowrap: true },
  {
    header: "Umur",
    nowrap: true,
    cell: (row) => `${row.jenis_kelamin}, ${formatShortAge(row.tgl_lahir, row.tanggal)}`,
  },
  { header: "Dokter", key: "dokter_nama" },
  { header: "Penjamin", key: "penjamin_nama" },
  {
    header: "Odontogram",
    cell: ({ isCharted }) => (
      <Status tone={isCharted ? "success" : "neutral"}>{isCharted ? "Terisi" : "Belum"}</Status>
    ),
  },
  {
    header: "Waktu",
    nowrap: true,
    cell: (row) =>
      row.tahap_status === "done" ? <Time value={row.tahap_since} /> : <Elapsed since={row.tahap_since} />,
  },
];

export default function AntreanGigi(): ReactElement {
  const { rows, tabs, tanggal, actions } = useLoaderData<() => Queue>();
  useLive(kunjunganChanged);
  useLive(odontogramChanged);
  function rowAction(row: QueueRow): ReactElement {
    const isFirst = row.id === rows[0]?.id;
    return (
      <>
        {row.tahap_status !== "done" && <Slot slot={actions} props={{ kunjunganId: row.id, isFirst }} />}
        <LinkButton
          size="sm"
          to={chartPath(row.id)}
          {...(isFirst && { variant: "primary", shortcut: "Alt+1" })}
        >
          Odontogram
        </LinkButton>
      </>
    );
  }
  return (
    <Worklist<QueueRow>
      title="Antrean Gigi"
      empty="Tidak ada pasien poli gigi di daftar ini."
      {...{ tabs, rows, columns, rowAction }}
      filterParams={["q", "tanggal"]}
      filters={
        <>
          <SearchBox label="Cari antrean" placeholder="Nama atau nomor" />
          <DateFilter value={tanggal} />
        </>
      }
    />
  );
}
