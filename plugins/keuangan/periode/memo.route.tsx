import { ExportButton } from "@nadi/platform/client";
import { addMonths, formatDate, formatMonth } from "@nadi/platform/format";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  Card,
  FormDialog,
  LinkButton,
  Page,
  Row,
  SelectField,
  Stack,
  Text,
  useCan,
  useUrlParams,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Lock, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { Alerts } from "../dashboard/alerts";
import { loadAlerts } from "../dashboard/alerts.server";
import { accountsColumn, JurnalTable } from "../jurnal/jurnal-table";
import { loadJurnalPage } from "../jurnal/list.server";
import { NEW_JURNAL_PATH } from "../paths";
import { closePeriod, listClosable, reopenPeriod } from "./close.server";
import { isYearEnd, monthStart } from "./dates";
import { getPembukuan } from "./pembukuan.server";
import { CloseForm, ReopenForm } from "./schema";

export const loader = screenLoader(async (ctx, { query }) => {
  // Adjustments are made for a month that has ended, from a copy of those of the month before.
  const shown = new URLSearchParams(query);
  if (!shown.has("tgl_awal") && !shown.has("tgl_akhir"))
    shown.set("tgl_awal", addMonths(monthStart(ctx.today()), -2));
  return {
    page: await loadJurnalPage(ctx, shown, "penyesuaian"),
    closed: (await getPembukuan(ctx)).ditutup_sampai,
    closable: await listClosable(ctx),
    alerts: await loadAlerts(ctx),
  };
});

export const action = screenAction({
  close: form(CloseForm, async (ctx, { sampai }) => {
    await closePeriod(ctx, sampai);
    return { message: `Buku ditutup sampai ${formatMonth(sampai)}.` };
  }),
  reopen: form(ReopenForm, async (ctx, { sampai, alasan }) => {
    await reopenPeriod(ctx, sampai, alasan);
    return { message: `${formatMonth(sampai)} dibuka kembali.` };
  }),
});

function PeriodActions({ closed, closable }: { closed: string | null; closable: string[] }): ReactElement {
  const months = closable.map((end) => ({
    value: end,
    label: formatMonth(end) + (isYearEnd(end) ? " (tutup tahun)" : ""),
  }));
  return (
    <Row>
      {closed && (
        <ActionButton
          intent="reopen"
          values={{ sampai: closed }}
          confirm={`Buka kembali ${formatMonth(closed)}? Laporannya dapat berubah.`}
          reason
        >
          Buka {formatMonth(closed)}
        </ActionButton>
      )}
      {months.length > 0 && (
        <FormDialog
          key={closed}
          title="Tutup buku"
          description="Bulan yang dipilih dan semua bulan sebelumnya, di semua cabang, tidak lagi menerima jurnal. Menutup Desember memindahkan laba tahun itu ke saldo laba."
          trigger={<Button icon={Lock}>Tutup buku</Button>}
          intent="close"
          schema={CloseForm}
          defaultValue={{ sampai: closable[0] }}
          submitLabel="Tutup buku"
        >
          <SelectField name="sampai" label="Sampai bulan" options={months} placeholder={false} required />
        </FormDialog>
      )}
    </Row>
  );
}

export default function MemoScreen(): ReactElement {
  const { page, closed, closable, alerts } = useLoaderData<typeof loader>();
  const [params] = useUrlParams();
  const [canWrite, canClose] = [useCan("keuangan.write"), useCan("keuangan.close")];
  return (
    <Page
      title="Tutup Buku"
      description="Jurnal penyesuaian dan penutupan periode."
      actions={
        <>
          <ExportButton filters={{ ...Object.fromEntries(params), tgl_awal: page.scope.from }} />
          {canWrite && (
            <LinkButton to={`${NEW_JURNAL_PATH}?jenis=penyesuaian`} variant="primary" icon={Plus}>
              Jurnal penyesuaian
            </LinkButton>
          )}
        </>
      }
    >
      <Alerts alerts={alerts} />
      <Card>
        <Row justify="between">
          <Stack gap={0}>
            <Text strong>
              {closed ? `Buku ditutup sampai ${formatDate(closed)}` : "Belum ada bulan yang ditutup"}
            </Text>
            <Text size="sm" muted>
              {closable[0]
                ? `${formatMonth(closable[0])} sudah berakhir dan masih terbuka. Catat penyusutan dan penyesuaian lain, lalu tutup.`
                : "Sebuah bulan dapat ditutup setelah berakhir."}
            </Text>
          </Stack>
          {canClose && <PeriodActions closed={closed} closable={closable} />}
        </Row>
      </Card>
      <JurnalTable
        page={page}
        label="Jurnal penyesuaian"
        empty="Belum ada jurnal penyesuaian pada periode ini."
        hideTotal
        columns={[accountsColumn("Debit", "debit"), accountsColumn("Kredit", "kredit")]}
      />
    </Page>
  );
}
