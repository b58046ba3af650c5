import { formatDate, formatNumber, type PlainDate } from "@nadi/platform/format";
import {
  Button,
  Card,
  Checkbox,
  DateRangeButton,
  EmptyState,
  FieldError,
  Row,
  SearchInput,
  Table,
  useFormState,
  useToday,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { byVisit, type BilledVisit } from "../schema";
import { VISIT_COLUMNS } from "../visit-columns";
import type { Visits } from "./use-visits";

/** More rows than this make typing in the form lag. */
const ROWS_AT_ONCE = 50;

type Period = Record<"from" | "to", PlainDate>;

export function VisitPicker({ visits }: { visits: Visits }): ReactElement {
  const { total, loading, error, reload } = visits;
  const [rows, chosen] = [byVisit(visits.rows), byVisit(visits.chosen)];
  const today = useToday();
  const form = useFormState();
  const [period, setPeriod] = useState<Period>();
  const [words, setWords] = useState("");
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const found = rows.filter(({ nama, no_rm, no_kartu }) =>
    `${nama} ${no_rm} ${no_kartu ?? ""}`.toLowerCase().includes(words.trim().toLowerCase()),
  );
  const isChosen = new Set(chosen.map(({ kunjungan_id }) => kunjungan_id));

  function choose(wanted: BilledVisit[]): void {
    visits.choose(wanted);
    form.markChanged("kunjungan");
  }
  function choosePeriod({ from, to }: Period): void {
    setPeriod({ from, to });
    choose(rows.filter(({ tanggal }) => tanggal >= from && tanggal <= to));
  }
  const toggle = (visit: BilledVisit, isOn: boolean): void =>
    choose(
      isOn ? [...chosen, visit] : chosen.filter(({ kunjungan_id }) => kunjungan_id !== visit.kunjungan_id),
    );
  const later =
    total > visits.rows.length
      ? ` ${formatNumber(total - visits.rows.length)} yang lebih baru menunggu invoice berikutnya.`
      : "";
  return (
    <>
      <Card
        title="Kunjungan yang belum ditagih"
        description={
          rows.length > 0 &&
          `${formatNumber(chosen.length)} dari ${formatNumber(rows.length)} dipilih.${later}`
        }
        flush
        footer={
          found.length > limit && (
            <Button size="sm" onClick={() => setLimit(found.length)}>
              Tampilkan {formatNumber(found.length - limit)} lainnya
            </Button>
          )
        }
        actions={
          rows[0] && (
            <Row gap={2}>
              {rows.length > 10 && (
                <SearchInput label="Cari pasien" width={180} value={words} onChange={setWords} />
              )}
              <DateRangeButton
                label="Pilih menurut periode"
                value={period ?? { from: rows[0].tanggal, to: today }}
                max={today}
                mask="DD MMM YYYY"
                onChange={choosePeriod}
              />
              <Button onClick={() => choose(chosen.length < rows.length ? rows : [])}>
                {chosen.length < rows.length ? "Pilih semua" : "Kosongkan"}
              </Button>
            </Row>
          )
        }
      >
        <Table<BilledVisit>
          label="Kunjungan yang belum ditagih"
          rows={found.slice(0, limit)}
          loading={loading}
          error={error ? "Daftar kunjungan gagal dimuat." : undefined}
          onRetry={reload}
          maxHeight={360}
          empty={
            <EmptyState
              compact
              title={rows.length > 0 ? "Tidak ada yang cocok." : "Tidak ada kunjungan yang belum ditagih."}
              description="Kunjungan muncul setelah selesai, dan bagian pasiennya diselesaikan di kasir."
            />
          }
          columns={[
            {
              header: "Pilih",
              hideHeader: true,
              width: 1,
              cell: (visit) => (
                <Checkbox
                  name="kunjungan_dipilih"
                  value={visit.id}
                  label={`${visit.nama}, ${formatDate(visit.tanggal)}`}
                  hideLabel
                  checked={isChosen.has(visit.kunjungan_id)}
                  onChange={(isOn) => toggle(visit, isOn)}
                />
              ),
            },
            ...VISIT_COLUMNS,
          ]}
        />
      </Card>
      <FieldError name="kunjungan" />
    </>
  );
}
