import { ExportButton, useLive } from "@nadi/platform/client";
import { formatDate } from "@nadi/platform/format";
import { outboxChanged } from "@nadi/platform/plugin";
import { id, optional } from "@nadi/platform/schema";
import { form, isRefusal, ListQuery, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  DateRangeFilter,
  EmptyState,
  FilterSelect,
  LinkButton,
  Notice,
  Page,
  Pagination,
  Row,
  SearchBox,
  Stack,
  Status,
  Table,
  useCan,
  useUrlParams,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Send } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { explain } from "../kendala";
import { findKoneksi } from "../koneksi/koneksi.server";
import { SETUP_PATH } from "../paths";
import { loadReport, resend, sendPeriod, type VisitRow } from "./laporan.server";
import { PeriodForm, ReportQuery, STATES } from "./status";
import { Causes, Fix, Summary } from "./summary";

const Query = v.object({ ...ReportQuery.entries, page: ListQuery.entries.page });

export const loader = screenLoader(async (ctx, { query }) => {
  const isActive = (await findKoneksi(ctx))?.status === "aktif";
  try {
    return { isActive, problem: null, ...(await loadReport(ctx, readQuery(Query, query))) };
  } catch (error) {
    // An error page would leave no way to mend the period.
    if (!isRefusal(error)) throw error;
    return { isActive, problem: error.errors?.tgl_akhir ?? error.message, ...(await loadReport(ctx, {})) };
  }
});

export const action = screenAction({
  bulk: form(PeriodForm, async (ctx, period) => {
    await sendPeriod(ctx, period);
    return { message: "Pengiriman dimulai. Halaman ini boleh ditutup." };
  }),
  resend: form(v.object({ ...ReportQuery.entries, id: optional(id()) }), async (ctx, filters) => ({
    message: `${await resend(ctx, filters)} kunjungan masuk antrean.`,
  })),
});

function Waiting({ kendala, gangguan }: VisitRow): ReactElement {
  return (
    <Stack gap={1}>
      {gangguan}
      {kendala.map(explain).map(({ text, fix }, index) => (
        <span key={index}>
          {text} <Fix fix={fix} />
        </span>
      ))}
    </Stack>
  );
}

export default function LaporanScreen(): ReactElement {
  const report = useLoaderData<typeof loader>();
  const { period, counts, isActive, problem, gangguan } = report;
  const [params, setParams] = useUrlParams();
  const canSend = useCan("satusehat.kirim") && isActive;
  const canSetUp = useCan("satusehat.atur");
  useLive(outboxChanged);
  const days = { tgl_awal: period.from, tgl_akhir: period.to };
  const open = counts.unsent + counts.held + counts.partial;
  return (
    <Page
      title="Kunjungan SatuSehat"
      back="/laporan"
      actions={
        <>
          <ExportButton filters={{ ...Object.fromEntries(params), ...days }} />
          {canSend && open > 0 && (
            <ActionButton
              variant="primary"
              icon={Send}
              intent="bulk"
              values={days}
              confirm={`Kirim ${open} kunjungan dari ${formatDate(period.from)} sampai ${formatDate(period.to)}? Yang sudah sampai tidak dikirim dua kali.`}
              confirmLabel="Kirim"
            >
              Kirim periode ini
            </ActionButton>
          )}
        </>
      }
    >
      <Row>
        <DateRangeFilter label="Periode" value={period} />
        <FilterSelect
          param="status"
          label="Status"
          options={Object.entries(STATES).map(([value, { label }]) => ({ value, label }))}
        />
        <SearchBox placeholder="Cari nama atau No. RM" />
        {params.has("sebab") && <Button onClick={() => setParams({ sebab: null })}>Semua penyebab</Button>}
      </Row>
      {problem && <Notice tone="warning" title={problem} />}
      {!isActive && (
        <Notice
          tone="warning"
          title="Pengiriman ke SatuSehat belum dimulai, atau sedang dijeda"
          actions={canSetUp && <LinkButton to={SETUP_PATH}>Buka pengaturan</LinkButton>}
        />
      )}
      {gangguan && (
        <Notice tone="warning" title={gangguan}>
          Semua data tersimpan, dan akan dikirim lagi dengan sendirinya.
        </Notice>
      )}
      <Summary {...report} />
      <Causes causes={report.causes} resendWith={canSend ? days : undefined} />
      <Table<VisitRow>
        label="Kunjungan"
        rows={report.data}
        columns={[
          { header: "Tanggal", nowrap: true, cell: ({ tanggal }) => formatDate(tanggal) },
          { header: "No. RM", key: "no_rm", nowrap: true },
          { header: "Pasien", key: "nama" },
          { header: "Poli", key: "poli_nama" },
          {
            header: "Status",
            nowrap: true,
            cell: ({ status }) => <Status tone={STATES[status].tone}>{STATES[status].label}</Status>,
          },
          { header: "Data", key: "jumlah", numeric: true },
          { header: "Kendala", cell: (row) => <Waiting {...row} /> },
          canSend && {
            header: "Tindakan",
            hideHeader: true,
            cell: (row) =>
              row.status !== "sent" &&
              row.status !== "withdrawn" && (
                <ActionButton size="sm" intent="resend" values={{ ...days, id: row.id }}>
                  Kirim
                </ActionButton>
              ),
          },
        ]}
        empty={<EmptyState description="Tidak ada kunjungan yang cocok. Ubah periode atau filternya." />}
      />
      <Pagination total={report.total} />
    </Page>
  );
}
