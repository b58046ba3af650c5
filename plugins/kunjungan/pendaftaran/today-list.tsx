import {
  DateFilter,
  Heading,
  PrintButton,
  Row,
  SearchBox,
  Status,
  Text,
  useToday,
  VisuallyHidden,
  Worklist,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { KunjunganSummary } from "../contract";
import { tiketPath } from "../paths";
import type { Located } from "../tahap/position.server";
import { useVisitMenu } from "../ubah/use-visit-menu";
import { VisitMarks } from "../ubah/visit-marks";

type Visit = Located<KunjunganSummary>;

interface TodayListProps {
  rows: Visit[];
  total: number;
  tanggal: string;
}

export function TodayList({ rows, total, tanggal }: TodayListProps): ReactElement {
  const isToday = tanggal === useToday();
  const { menuOf, dialog } = useVisitMenu();
  const actions = (visit: Visit): ReactElement => (
    <>
      {visit.nomor !== null && visit.status !== "cancelled" && (
        <PrintButton url={`${tiketPath(visit.id)}?ulang=1`} size="sm" variant="ghost">
          <VisuallyHidden>Cetak ulang tiket {visit.no_antrean}</VisuallyHidden>
        </PrintButton>
      )}
      {menuOf(visit)}
    </>
  );
  return (
    <Worklist<Visit>
      label="Pendaftaran hari ini"
      rows={rows}
      columns={[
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
          cell: (visit) => (
            <>
              {visit.nama} <VisitMarks visit={visit} />
              <Text as="div" size="xs" muted>
                {visit.alasan_batal ?? `${visit.poli_nama} · ${visit.penjamin_nama}`}
              </Text>
            </>
          ),
        },
        { header: "Status", cell: ({ position }) => <Status tone={position.tone}>{position.label}</Status> },
      ]}
      rowAction={actions}
      empty={isToday ? "Belum ada pendaftaran hari ini." : "Tidak ada pendaftaran pada tanggal ini."}
      pagination={{ total }}
    >
      <Row justify="between">
        <Heading level={2}>
          {isToday ? "Hari ini" : "Terdaftar"} ({total})
        </Heading>
        <Row gap={1}>
          <DateFilter value={tanggal} mask="DD MMM" />
          <SearchBox label="Cari pendaftaran hari ini" placeholder="Nama atau nomor" width={190} />
        </Row>
      </Row>
      {dialog}
    </Worklist>
  );
}
