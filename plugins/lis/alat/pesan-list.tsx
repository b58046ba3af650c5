import type { ListPage } from "@nadi/platform/server";
import { Badge, DateTime, LinkButton, Row, SearchBox, Worklist } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { PesanRow } from "./log.server";
import { ALAT_PATH, PESAN_KINDS } from "./schema";

function Outcome({ jenis, dijawab, masuk, menunggu }: PesanRow): ReactElement {
  if (jenis === "query")
    return <Badge tone={dijawab ? "success" : "warning"}>{dijawab ? "Dijawab" : "Tidak dijawab"}</Badge>;
  if (jenis === "unreadable") return <Badge tone="danger">Periksa protokol alat</Badge>;
  return (
    <Row gap={1}>
      {masuk > 0 && <Badge tone="success">{masuk} masuk</Badge>}
      {menunggu > 0 && <Badge tone="warning">{menunggu} menunggu</Badge>}
      {masuk + menunggu === 0 && <Badge>Tidak ada hasil baru</Badge>}
    </Row>
  );
}

export function PesanList({ page }: { page: ListPage<PesanRow> }): ReactElement {
  return (
    <Worklist<PesanRow>
      label="Pesan alat"
      filters={<SearchBox param="filter" placeholder="Barcode atau nama alat" />}
      filterParams={["filter"]}
      rows={page.data}
      columns={[
        { header: "Diterima", nowrap: true, cell: (row) => <DateTime value={row.diterima_at} /> },
        { header: "Alat", key: "alat" },
        { header: "Jenis", cell: (row) => PESAN_KINDS[row.jenis] },
        { header: "Sampel", key: "sampel" },
        { header: "Hasilnya", cell: (row) => <Outcome {...row} /> },
      ]}
      rowAction={(row) => (
        <LinkButton size="sm" to={`${ALAT_PATH}/pesan/${row.id}`}>
          Lihat
        </LinkButton>
      )}
      empty="Belum ada pesan dari alat."
      pagination={{ total: page.total }}
    />
  );
}
