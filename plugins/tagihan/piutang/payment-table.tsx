import { formatDate, formatRupiah } from "@nadi/platform/format";
import { ActionButton, EmptyState, PrintButton, Row, Status, Table, Text, useCan } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { JENIS_SELISIH, kuitansiPath, type Pembayaran } from "./schema";

function Actions({ id, nomor, jumlah, selisih, alasan_batal }: Pembayaran): ReactElement {
  const [canRead, canUndo] = [useCan("tagihan.piutang.read"), useCan("tagihan.piutang.write")];
  if (alasan_batal) return <Status tone="neutral">Batal</Status>;
  return (
    <Row gap={1} justify="end" wrap={false}>
      {canRead && nomor && (
        <PrintButton size="sm" url={kuitansiPath(id)}>
          {jumlah > 0 ? "Kuitansi" : "Bukti"}
        </PrintButton>
      )}
      {canUndo && (
        <ActionButton
          size="sm"
          variant="ghost"
          intent="undoPayment"
          values={{ id }}
          confirm={`${formatRupiah(jumlah + selisih)} menjadi piutang lagi.`}
          confirmLabel="Batalkan pembayaran"
          reason
          danger
        >
          Batalkan
        </ActionButton>
      )}
    </Row>
  );
}

function Remarks({ metode, potongan, catatan, alasan_batal }: Pembayaran): ReactElement {
  const reasons = potongan.map(({ jenis }) => JENIS_SELISIH[jenis]);
  const remarks = alasan_batal ? [`Dibatalkan: ${alasan_batal}`] : [metode, ...reasons, catatan];
  return <Text muted={alasan_batal !== null}>{remarks.filter(Boolean).join(" · ")}</Text>;
}

/** Its screen's action needs `receivableForms`. */
export function PaymentTable({
  rows,
  withPayer = false,
}: {
  rows: Pembayaran[];
  withPayer?: boolean;
}): ReactElement {
  return (
    <Table<Pembayaran>
      label="Pembayaran"
      rows={rows}
      empty={<EmptyState compact title="Belum ada pembayaran." />}
      columns={[
        { header: "Tanggal", nowrap: true, cell: ({ tanggal }) => formatDate(tanggal) },
        { header: "Nomor", key: "nomor", nowrap: true },
        withPayer && {
          header: "Dari",
          cell: ({ debitur, dokumen }) => (dokumen ? `${debitur}, ${dokumen}` : debitur),
        },
        { header: "Keterangan", cell: (row) => <Remarks {...row} /> },
        { header: "Diterima", numeric: true, nowrap: true, cell: ({ jumlah }) => formatRupiah(jumlah) },
        {
          header: "Potongan",
          numeric: true,
          nowrap: true,
          cell: ({ selisih }) => (selisih ? formatRupiah(selisih) : "–"),
        },
        { header: "Aksi", hideHeader: true, align: "right", cell: (row) => <Actions {...row} /> },
      ]}
    />
  );
}
