import { listTransferOptions } from "@nadi/master/contract.server";
import { formatDate, formatMonth, formatRupiah } from "@nadi/platform/format";
import { optional } from "@nadi/platform/schema";
import { form, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Card,
  LinkButton,
  MonthPicker,
  Notice,
  Page,
  PrintButton,
  Status,
  Table,
  useUrlParams,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { NONKAPITASI_PATH } from "../paths";
import { KlaimTable } from "./klaim-table";
import { answerKlaim, listKlaim, submitKlaim, undoKlaim } from "./klaim.server";
import { AnswerForm, month, UndoForm } from "./schema";
import { countUnclaimedBefore, listServices, type Service } from "./services.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const bulan = readQuery(v.object({ bulan: optional(month) }), query).bulan ?? ctx.today().slice(0, 7);
  return {
    bulan,
    services: await listServices(ctx, bulan),
    unclaimed: await countUnclaimedBefore(ctx, bulan),
    klaim: await listKlaim(ctx, bulan),
    accounts: await listTransferOptions(ctx),
  };
});

export const action = screenAction({
  submit: form(v.object({ bulan: month }), (ctx, { bulan }) =>
    submitKlaim(ctx, bulan).then(() => ({ message: "Klaim dicatat sebagai piutang." })),
  ),
  answer: form(AnswerForm, (ctx, input) =>
    answerKlaim(ctx, input).then(() => ({ message: "Pembayaran dibukukan." })),
  ),
  undo: form(UndoForm, undoKlaim),
});

export default function NonKapitasi(): ReactElement {
  const { bulan, services, unclaimed, klaim, accounts } = useLoaderData<typeof loader>();
  const [, setParams] = useUrlParams();
  const open = services.filter(({ klaim_id }) => !klaim_id);
  const sum = (rows: Service[]): string =>
    formatRupiah(rows.reduce((total, { jumlah }) => total + jumlah, 0));
  const actions = (
    <>
      {services.length > 0 && (
        <PrintButton url={`${NONKAPITASI_PATH}/cetak?bulan=${bulan}`}>Cetak daftar</PrintButton>
      )}
      {open.length > 0 && (
        <ActionButton
          variant="primary"
          intent="submit"
          values={{ bulan }}
          confirm={`${open.length} layanan senilai ${sum(open)} menjadi piutang BPJS.`}
        >
          Catat sebagai klaim
        </ActionButton>
      )}
    </>
  );
  return (
    <Page
      title="Klaim Non-Kapitasi"
      description="Hanya tindakan dan pemeriksaan lab yang diberi tarif non-kapitasi di pengaturan PCare yang menjadi piutang."
      actions={
        <MonthPicker
          label="Bulan"
          hideLabel
          format="YYYY-MM"
          value={bulan}
          onChange={(value) => setParams({ bulan: value })}
        />
      }
    >
      {unclaimed.count > 0 && (
        <Notice
          tone="warning"
          title={`${unclaimed.count} layanan ${formatMonth(unclaimed.bulan)} belum diklaim`}
          actions={
            <LinkButton to={`?bulan=${unclaimed.bulan}`}>Buka {formatMonth(unclaimed.bulan)}</LinkButton>
          }
        />
      )}
      <Card title="Klaim bulan ini dan yang belum dibayar" flush>
        <KlaimTable rows={klaim} accounts={accounts} />
      </Card>
      <Card title={`Layanan ${formatMonth(bulan)}`} actions={actions} flush>
        <Table<Service>
          label="Layanan non-kapitasi"
          rows={services}
          empty="Tidak ada layanan non-kapitasi pada bulan ini."
          columns={[
            { header: "Tanggal", cell: (row) => formatDate(row.tanggal), nowrap: true },
            { header: "Pasien", key: "pasien" },
            { header: "No. kartu", key: "no_bpjs" },
            {
              header: "No. kunjungan",
              cell: (row) => row.no_kunjungan ?? <Status tone="warning">Belum di PCare</Status>,
            },
            { header: "Layanan", key: "nama" },
            {
              header: "Tarif BPJS",
              cell: (row) => formatRupiah(row.jumlah),
              numeric: true,
              footer: sum(services),
            },
            { header: "Klaim", cell: (row) => (row.klaim_id ? "Sudah" : "Belum") },
          ]}
        />
      </Card>
    </Page>
  );
}
