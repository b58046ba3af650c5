import { formatRupiah } from "@nadi/platform/format";
import { ActionButton, Card, EmptyState, Status, Table, useCan } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { dateColumn, rupiahColumn } from "../dokumen/cells";
import type { Pembayaran } from "./list.server";
import { PayDialog } from "./pay-dialog";
import { CARA_BAYAR } from "./schema";

export function Payments({
  pembelianId,
  rows,
  sisa,
}: {
  pembelianId: string;
  rows: Pembayaran[];
  sisa: number;
}): ReactElement {
  const canPay = useCan("inventori.utang.write");
  const undo = ({ id, jumlah }: Pembayaran): ReactElement => (
    <ActionButton
      size="sm"
      variant="ghost"
      intent="cancelPayment"
      values={{ id }}
      reason
      danger
      confirmLabel="Batalkan pembayaran"
      confirm={`${formatRupiah(jumlah)} dibukukan kembali.`}
    >
      Batalkan
    </ActionButton>
  );
  return (
    <Card
      title="Pembayaran"
      flush
      actions={canPay && sisa !== 0 && <PayDialog of="pembelian" id={pembelianId} sisa={sisa} />}
    >
      <Table
        label="Pembayaran"
        rows={rows}
        empty={<EmptyState compact title="Belum ada pembayaran." />}
        columns={[
          dateColumn("Tanggal", "tanggal"),
          { header: "Cara", cell: ({ cara }) => CARA_BAYAR[cara] },
          { header: "Catatan", cell: ({ catatan, alasan_batal }) => alasan_batal ?? catatan },
          rupiahColumn("Jumlah", "jumlah"),
          {
            header: "Aksi",
            hideHeader: true,
            width: 1,
            cell: (row) => (row.alasan_batal ? <Status tone="neutral">Batal</Status> : canPay && undo(row)),
          },
        ]}
      />
    </Card>
  );
}
