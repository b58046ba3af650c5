import { formatDate, formatMonth, formatRupiah } from "@nadi/platform/format";
import {
  ActionButton,
  Button,
  DateField,
  FormDialog,
  Grid,
  Row,
  RupiahField,
  SelectField,
  Status,
  Table,
  TextField,
  useToday,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { Klaim } from "./klaim.server";
import { AnswerForm } from "./schema";

type Accounts = { value: string; label: string }[];

const STATUSES = {
  submitted: <Status tone="info">Diajukan</Status>,
  paid: <Status tone="success">Dibayar</Status>,
  cancelled: <Status tone="neutral">Batal</Status>,
};

function Actions({
  klaim: { id, status, jumlah },
  accounts,
}: {
  klaim: Klaim;
  accounts: Accounts;
}): ReactElement {
  const initial = { tanggal: useToday(), dibayar: jumlah, metode_bayar_id: accounts[0]?.value };
  const undone =
    status === "paid"
      ? "Pembayarannya dibalik, dan klaim kembali menjadi piutang."
      : "Piutangnya dibalik, dan layanannya dapat diklaim lagi.";
  return (
    <Row gap={1} justify="end" wrap={false}>
      {status === "submitted" && (
        <FormDialog
          title="Catat pembayaran"
          description={`Diklaim ${formatRupiah(jumlah)}. Yang tidak dibayar menjadi selisih klaim.`}
          intent="answer"
          schema={AnswerForm}
          values={{ id }}
          defaultValue={initial}
          trigger={<Button size="sm">Catat pembayaran</Button>}
        >
          <Grid columns={2}>
            <DateField name="tanggal" label="Tanggal diterima" required />
            <RupiahField name="dibayar" label="Dibayar" required />
            <SelectField name="metode_bayar_id" label="Rekening" options={accounts} required />
            <TextField name="alasan" label="Alasan selisih" />
          </Grid>
        </FormDialog>
      )}
      <ActionButton size="sm" variant="ghost" intent="undo" values={{ id }} confirm={undone} reason danger>
        {status === "paid" ? "Batalkan pembayaran" : "Batalkan"}
      </ActionButton>
    </Row>
  );
}

export function KlaimTable({ rows, accounts }: { rows: Klaim[]; accounts: Accounts }): ReactElement {
  return (
    <Table<Klaim>
      label="Klaim"
      rows={rows}
      empty="Belum ada klaim untuk bulan ini."
      columns={[
        { header: "Bulan", cell: (row) => formatMonth(row.bulan) },
        { header: "Diajukan", cell: (row) => formatDate(row.tanggal) },
        { header: "Diklaim", cell: (row) => formatRupiah(row.jumlah), numeric: true },
        {
          header: "Dibayar",
          cell: ({ dibayar }) => dibayar !== null && formatRupiah(dibayar),
          numeric: true,
        },
        { header: "Status", cell: (row) => STATUSES[row.status] },
        { header: "Catatan", key: "alasan" },
        {
          header: "Aksi",
          hideHeader: true,
          cell: (row) => row.status !== "cancelled" && <Actions klaim={row} accounts={accounts} />,
        },
      ]}
    />
  );
}
