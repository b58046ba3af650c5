import { kunjunganChanged } from "@nadi/kunjungan/contract";
import { Slot, useLive } from "@nadi/platform/client";
import { formatShortAge } from "@nadi/platform/format";
import {
  Badge,
  DateFilter,
  Elapsed,
  FilterSelect,
  LinkButton,
  Row,
  SearchBox,
  Text,
  Time,
  Worklist,
  type Column,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ilpChanged } from "../contract";
import { KLASTER_LABELS } from "./klaster";
import type { Queue, QueueRow } from "./worklist.server";

const columns: Column<QueueRow>[] = [
  {
    header: "No.",
    cell: ({ no_antrean }) => (
      <Text strong numeric>
        {no_antrean}
      </Text>
    ),
  },
  {
    header: "Pasien",
    cell: ({ nama, prioritas }) => (
      <Row gap={1}>
        <Text strong>{nama}</Text>
        {prioritas && <Badge tone="accent">{prioritas}</Badge>}
      </Row>
    ),
  },
  { header: "No. RM", key: "no_rm", nowrap: true },
  {
    header: "Umur",
    nowrap: true,
    cell: (row) => `${row.jenis_kelamin}, ${formatShortAge(row.tgl_lahir, row.tanggal)}`,
  },
  {
    header: "Klaster",
    cell: ({ klaster, klaster_poli }) =>
      klaster === klaster_poli ? klaster : `${klaster} (poli ${klaster_poli})`,
    nowrap: true,
  },
  { header: "Poli", key: "poli_nama", nowrap: true },
  {
    header: "Perhatian",
    cell: ({ alerts }) => (
      <Row gap={1}>
        {alerts.map(({ text, tone }) => (
          <Badge key={text} tone={tone}>
            {text}
          </Badge>
        ))}
      </Row>
    ),
  },
  {
    header: "Waktu",
    nowrap: true,
    cell: ({ tahap_status, tahap_since }) =>
      tahap_status === "done" ? <Time value={tahap_since} /> : <Elapsed since={tahap_since} />,
  },
];

export function QueueScreen({
  title,
  action,
  byKlaster,
}: {
  title: string;
  action: string;
  byKlaster?: boolean;
}): ReactElement {
  const { rows, tabs, tanggal, actions } = useLoaderData<() => Queue>();
  useLive(kunjunganChanged);
  useLive(ilpChanged);
  return (
    <Worklist<QueueRow>
      {...{ title, tabs, rows, columns }}
      filters={
        <>
          <SearchBox label="Cari antrean" placeholder="Nama atau nomor" width={200} />
          {byKlaster && <FilterSelect param="klaster" label="Klaster" options={KLASTER_LABELS} />}
          <DateFilter value={tanggal} />
        </>
      }
      filterParams={["q", "klaster", "tanggal"]}
      rowAction={({ id, href, tahap_status }) => {
        const isFirst = id === rows[0]?.id;
        return (
          <>
            {tahap_status !== "done" && <Slot slot={actions} props={{ kunjunganId: id, isFirst }} />}
            <LinkButton
              size="sm"
              to={href}
              variant={isFirst ? "primary" : "secondary"}
              shortcut={isFirst ? "Alt+1" : undefined}
            >
              {action}
            </LinkButton>
          </>
        );
      }}
      empty="Tidak ada pasien di daftar ini."
    />
  );
}
