import { formatDate, formatNumber, formatRupiah } from "@nadi/platform/format";
import {
  ActionButton,
  Button,
  Card,
  DescriptionList,
  DocumentPage,
  LinkButton,
  Notice,
  PrintButton,
  Table,
  useCan,
} from "@nadi/platform/ui";
import { grossOf, PaymentDialog, PaymentTable, type Pembayaran } from "@nadi/tagihan/contract";
import type { ReactElement } from "react";
import { ADD_PATH, LIST_PATH, printPath } from "../paths";
import { byVisit, KATEGORI_BARIS, type Baris, type Invoice } from "../schema";
import { InvoiceBadge } from "../status";
import { totalsOf } from "../totals";
import { VISIT_COLUMNS } from "../visit-columns";

interface InvoiceViewProps {
  invoice: Invoice;
  payments: Pembayaran[];
  metode: { id: string; nama: string }[];
}

function Actions({ invoice, metode }: Omit<InvoiceViewProps, "payments">): ReactElement {
  const { id, nomor, kepada, status, total, sisa, penagihan_id, baris, kunjungan } = invoice;
  const [canWrite, canCollect] = [useCan("invoice.write"), useCan("tagihan.piutang.write")];
  const effects = [
    `Invoice ${nomor} kepada ${kepada} tidak berlaku lagi.`,
    kunjungan.length > 0 && "Kunjungannya dapat ditagihkan ulang.",
    baris.length > 0 && "Pendapatan baris bebasnya dibalik.",
  ];
  return (
    <>
      {canWrite && status === "issued" && sisa === total && (
        <ActionButton variant="ghost" intent="void" confirm={effects.filter(Boolean).join(" ")} reason danger>
          Batalkan invoice
        </ActionButton>
      )}
      {canWrite && (
        <LinkButton variant={status === "void" ? "primary" : "ghost"} to={`${ADD_PATH}?salin=${id}`}>
          {status === "void" ? "Buat penggantinya" : "Salin"}
        </LinkButton>
      )}
      <PrintButton url={printPath(id)}>Cetak</PrintButton>
      {canCollect && penagihan_id && sisa > 0 && (
        <PaymentDialog
          target={{ untuk: "penagihan", id: penagihan_id }}
          name={`${kepada}, ${nomor}`}
          sisa={sisa}
          metode={metode}
          trigger={<Button variant="primary">Terima pembayaran</Button>}
        />
      )}
    </>
  );
}

function BarisTable({ baris }: { baris: Baris[] }): ReactElement {
  return (
    <Table<Baris>
      label="Baris bebas"
      rows={baris}
      rowKey={(_line, index) => index}
      columns={[
        { header: "Uraian", key: "uraian" },
        { header: "Jenis pendapatan", cell: ({ kategori }) => KATEGORI_BARIS[kategori] },
        { header: "Banyak", numeric: true, cell: ({ qty }) => formatNumber(qty) },
        { header: "Harga", numeric: true, nowrap: true, cell: ({ harga }) => formatRupiah(harga) },
        {
          header: "Jumlah",
          numeric: true,
          nowrap: true,
          cell: ({ harga, qty }) => formatRupiah(grossOf(harga, qty)),
        },
      ]}
    />
  );
}

/** An invoice that the user cannot edit. */
export function InvoiceView({ invoice, payments, metode }: InvoiceViewProps): ReactElement {
  const { nomor, kontak, alamat, npwp, referensi, catatan, alasan_batal, baris } = invoice;
  const kunjungan = byVisit(invoice.kunjungan);
  const facts = Object.entries({
    Alamat: alamat,
    "U.p.": kontak,
    NPWP: npwp,
    "No. kontrak atau pesanan": referensi,
  });
  return (
    <DocumentPage
      title={nomor ? `Invoice ${nomor}` : "Draf Invoice"}
      back={LIST_PATH}
      badge={<InvoiceBadge invoice={invoice} />}
      actions={<Actions invoice={invoice} metode={metode} />}
      header={
        <DescriptionList
          columns={4}
          items={[
            { label: "Kepada", value: invoice.kepada, strong: true },
            { label: "Tanggal", value: formatDate(invoice.tanggal) },
            { label: "Jatuh tempo", value: formatDate(invoice.jatuh_tempo) },
            invoice.status === "issued" && {
              label: "Belum dibayar",
              value: formatRupiah(invoice.sisa),
              strong: true,
            },
            ...facts.map(([label, value]) => value !== null && { label, value }),
          ]}
        />
      }
      totals={totalsOf(invoice).map(({ amount, ...line }) => ({ ...line, value: formatRupiah(amount) }))}
      notes={catatan && <Card title="Catatan">{catatan}</Card>}
      footer={
        payments.length > 0 && (
          <Card title="Pembayaran" flush>
            <PaymentTable rows={payments} />
          </Card>
        )
      }
    >
      {alasan_batal && <Notice title="Dibatalkan">{alasan_batal}</Notice>}
      {kunjungan.length > 0 && (
        <Card title={`${formatNumber(kunjungan.length)} kunjungan`} flush>
          <Table label="Kunjungan" rows={kunjungan} columns={VISIT_COLUMNS} maxHeight={360} />
        </Card>
      )}
      {baris.length > 0 && <BarisTable baris={baris} />}
    </DocumentPage>
  );
}
