import { listTransferOptions } from "@nadi/master/contract.server";
import { useLive } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import { id } from "@nadi/platform/schema";
import { form, listDocuments, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  BigAmount,
  Button,
  Card,
  FormDialog,
  Row,
  RupiahField,
  SearchBox,
  SelectField,
  Table,
  TextField,
  useCan,
  Worklist,
  type Option,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { ReasonForm } from "../mitra/schema";
import { affiliatorChanged } from "../topics";
import { PENCAIRAN_COLUMNS } from "./columns";
import {
  approvePayout,
  listBalances,
  payPayout,
  pencairanQuery,
  rejectPayout,
  requestPayout,
  voidPayout,
  type Balance,
} from "./pencairan.server";
import { PayForm, type Pencairan } from "./schema";

const TABS = {
  open: { label: "Perlu diproses", where: "status in ('requested', 'approved')", order: "id" },
  done: { label: "Selesai", where: "status not in ('requested', 'approved')" },
};

export const loader = screenLoader(async (ctx, { query }) => ({
  list: await listDocuments<Pencairan>(ctx, query, {
    rows: pencairanQuery(ctx, { cabang_id: ctx.cabang.id }),
    search: ["nomor", "nama"],
    tabs: TABS,
  }),
  balances: (await listBalances(ctx)).filter(
    (row) => row.cabang_id === ctx.cabang.id && row.saldo > 0 && !row.is_requested,
  ),
  metode: await listTransferOptions(ctx),
}));

const ById = v.object({ id: id() });
const approver = { permission: "affiliator.approve" };
const payer = { permission: "affiliator.pay" };

export const action = screenAction({
  request: form(
    ById,
    (ctx, input) => requestPayout(ctx, input.id).then(() => ({ message: "Pencairan diajukan." })),
    approver,
  ),
  approve: form(ById, (ctx, input) => approvePayout(ctx, input.id), approver),
  reject: form(ReasonForm, (ctx, input) => rejectPayout(ctx, input.id, input.alasan), approver),
  pay: form(
    PayForm,
    (ctx, input) => payPayout(ctx, input).then(() => ({ message: "Pembayaran dicatat dan dibukukan." })),
    payer,
  ),
  void: form(ReasonForm, (ctx, input) => voidPayout(ctx, input.id, input.alasan), payer),
});

function PayDialog({ payout, metode }: { payout: Pencairan; metode: Option[] }): ReactElement {
  const [pajak, setPajak] = useState<number | null>(null);
  return (
    <FormDialog
      trigger={
        <Button size="sm" variant="primary">
          Bayar
        </Button>
      }
      title={`Bayar komisi ${payout.nama}`}
      description={payout.rekening}
      size="sm"
      intent="pay"
      schema={PayForm}
      values={{ id: payout.id }}
      defaultValue={{ metode_bayar_id: metode[0]?.value }}
      submitLabel="Catat pembayaran"
    >
      <RupiahField name="pajak" label="PPh 21 yang dipotong" value={pajak} onChange={setPajak} autoFocus />
      <BigAmount label="Ditransfer" amount={payout.jumlah - (pajak ?? 0)} />
      <SelectField
        name="metode_bayar_id"
        label="Dari"
        options={metode}
        hint={metode.length === 0 && "Tambahkan dahulu jenis pembayaran transfer di Data Master."}
        required
      />
      <TextField name="referensi" label="Nomor bukti transfer" />
    </FormDialog>
  );
}

export default function PencairanScreen(): ReactElement {
  const { list, balances, metode } = useLoaderData<typeof loader>();
  const [canApprove, canPay] = [useCan("affiliator.approve"), useCan("affiliator.pay")];
  useLive(affiliatorChanged);

  const rowAction = (row: Pencairan): ReactElement => (
    <Row gap={1} wrap={false} justify="end">
      {canApprove && row.status === "requested" && (
        <ActionButton size="sm" variant="primary" intent="approve" values={{ id: row.id }}>
          Setujui
        </ActionButton>
      )}
      {canPay && row.status === "approved" && <PayDialog payout={row} metode={metode} />}
      {canApprove && list.tab === "open" && (
        <ActionButton
          size="sm"
          variant="ghost"
          intent="reject"
          values={{ id: row.id }}
          confirm={`Tolak pencairan ${row.nama}?`}
          reason
        >
          Tolak
        </ActionButton>
      )}
      {canPay && row.status === "paid" && (
        <ActionButton
          size="sm"
          variant="ghost"
          intent="void"
          values={{ id: row.id }}
          confirm={`Batalkan pembayaran ${row.nomor}? Saldo ${row.nama} kembali.`}
          reason
          danger
        >
          Batalkan
        </ActionButton>
      )}
    </Row>
  );

  return (
    <Worklist
      title="Pencairan Komisi"
      tabs={list.tabs}
      tab={list.tab}
      filters={<SearchBox label="Cari pencairan" placeholder="Nomor atau nama" />}
      rows={list.data}
      columns={[{ header: "Affiliator", key: "nama" }, ...PENCAIRAN_COLUMNS]}
      rowAction={rowAction}
      pagination={{ total: list.total }}
      empty="Tidak ada pencairan di daftar ini."
    >
      {balances.length > 0 && (
        <Card title="Saldo yang belum diajukan" flush>
          <Table<Balance>
            label="Saldo yang belum diajukan"
            rows={balances}
            maxHeight={180}
            columns={[
              { header: "Affiliator", key: "nama" },
              { header: "Saldo", numeric: true, cell: ({ saldo }) => formatRupiah(saldo) },
              canApprove && {
                header: "Aksi",
                hideHeader: true,
                align: "right",
                cell: (row) => (
                  <ActionButton size="sm" intent="request" values={{ id: row.id }}>
                    Ajukan
                  </ActionButton>
                ),
              },
            ]}
          />
        </Card>
      )}
    </Worklist>
  );
}
