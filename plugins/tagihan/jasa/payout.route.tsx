import { listMetodeBayar } from "@nadi/master/contract.server";
import { formatDate, formatRupiah } from "@nadi/platform/format";
import { date, optional } from "@nadi/platform/schema";
import { form, ListQuery, paginate, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Badge,
  BigAmount,
  Button,
  Card,
  DateFilter,
  FormDialog,
  Page,
  Pagination,
  PrintButton,
  Row,
  RupiahField,
  SelectField,
  Table,
  useCan,
  type Option,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { optionsOf } from "../options";
import { listUnpaid, payFees, payoutQuery, voidPayout, type Payout, type Unpaid } from "./payout.server";
import { PAYOUT_PATH, PayoutForm, VoidPayoutForm } from "./schema";

const statementPath = (id: string): string => `${PAYOUT_PATH}/rincian/${id}`;

export const loader = screenLoader(async (ctx, { query }) => {
  const { tanggal, page } = readQuery(
    v.object({ tanggal: optional(date()), page: ListQuery.entries.page }),
    query,
  );
  const sampai = tanggal ?? ctx.today();
  return {
    sampai,
    unpaid: await listUnpaid(ctx, sampai),
    paid: await paginate<Payout>(payoutQuery(ctx), { page, descending: true }, { sort: { id: "id" } }),
    metode: optionsOf(
      (await listMetodeBayar(ctx)).filter(({ jenis }) => jenis === "transfer" || jenis === "tunai").reverse(),
    ),
  };
});

export const action = screenAction({
  pay: form(PayoutForm, async (ctx, input) => ({
    message: "Jasa dibayarkan.",
    print: statementPath(await payFees(ctx, input)),
  })),
  void: form(VoidPayoutForm, (ctx, { id, alasan }) =>
    voidPayout(ctx, id, alasan).then(() => ({ message: "Pembayaran jasa dibatalkan." })),
  ),
});

function PayDialog({
  payee,
  sampai,
  metode,
  onClose,
}: {
  payee: Unpaid;
  sampai: string;
  metode: Option[];
  onClose: () => void;
}): ReactElement {
  const [pajak, setPajak] = useState<number | null>(payee.pajak);
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={`Bayar jasa ${payee.nama}`}
      description={`${formatRupiah(payee.jumlah)} sampai ${formatDate(sampai)}.`}
      submitLabel="Bayarkan"
      intent="pay"
      schema={PayoutForm}
      values={{ karyawan_id: payee.id, sampai, jumlah: payee.jumlah }}
    >
      <RupiahField
        name="pajak"
        label="PPh 21 dipotong"
        hint={`Usulan untuk bukan pegawai, dari bruto ${formatRupiah(payee.dasar)}. Isi 0 bila pajaknya lewat penggajian.`}
        value={pajak}
        onChange={setPajak}
        required
      />
      <SelectField
        name="metode_bayar_id"
        label="Dibayar dengan"
        hint="Uang tunainya bukan dari laci kasir."
        options={metode}
        placeholder={false}
      />
      <BigAmount label="Diterima" amount={payee.jumlah - (pajak ?? 0)} />
    </FormDialog>
  );
}

export default function PayoutScreen(): ReactElement {
  const { sampai, unpaid, paid, metode } = useLoaderData<typeof loader>();
  const canPay = useCan("tagihan.jasa.write");
  const [payee, setPayee] = useState<Unpaid>();
  return (
    <Page title="Bayar Jasa Medis">
      <Card
        title={`Belum dibayar, sampai ${formatDate(sampai)}`}
        actions={<DateFilter value={sampai} />}
        flush
      >
        <Table<Unpaid>
          label="Jasa yang belum dibayar"
          rows={unpaid}
          cards
          empty="Tidak ada jasa yang belum dibayar."
          columns={[
            { header: "Penerima", key: "nama" },
            { header: "Jasa", numeric: true, cell: ({ jumlah }) => formatRupiah(jumlah) },
            { header: "Usulan PPh 21", numeric: true, cell: ({ pajak }) => formatRupiah(pajak) },
            {
              header: "Tindakan",
              hideHeader: true,
              align: "right",
              cell: (row) => (
                <Row gap={1} justify="end" wrap={false}>
                  <PrintButton size="sm" url={`${statementPath(row.id)}?sampai=${sampai}`}>
                    Rincian
                  </PrintButton>
                  {canPay && (
                    <Button
                      size="sm"
                      variant="primary"
                      disabled={row.jumlah <= 0}
                      onClick={() => setPayee(row)}
                    >
                      Bayar
                    </Button>
                  )}
                </Row>
              ),
            },
          ]}
        />
      </Card>
      <Card title="Sudah dibayar" flush>
        <Table<Omit<Payout, "created_at">>
          label="Pembayaran jasa"
          rows={paid.data}
          empty="Belum ada pembayaran."
          columns={[
            { header: "Nomor", key: "nomor", nowrap: true },
            { header: "Penerima", key: "nama" },
            { header: "Sampai", cell: (row) => formatDate(row.sampai) },
            { header: "PPh 21", numeric: true, cell: ({ pajak }) => formatRupiah(pajak) },
            { header: "Diterima", numeric: true, cell: ({ jumlah, pajak }) => formatRupiah(jumlah - pajak) },
            {
              header: "Tindakan",
              hideHeader: true,
              align: "right",
              cell: ({ id, nomor, alasan_batal }) => (
                <Row gap={1} justify="end" wrap={false}>
                  <PrintButton size="sm" url={statementPath(id)}>
                    Slip
                  </PrintButton>
                  {alasan_batal && <Badge>Dibatalkan</Badge>}
                  {canPay && !alasan_batal && (
                    <ActionButton
                      size="sm"
                      variant="ghost"
                      intent="void"
                      values={{ id }}
                      confirm={`Jasa dalam ${nomor} menjadi belum dibayar.`}
                      reason
                      danger
                    >
                      Batalkan
                    </ActionButton>
                  )}
                </Row>
              ),
            },
          ]}
        />
      </Card>
      <Pagination total={paid.total} page={paid.current_page} />
      {payee && <PayDialog {...{ payee, sampai, metode }} onClose={() => setPayee(undefined)} />}
    </Page>
  );
}
