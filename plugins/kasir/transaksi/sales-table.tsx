import { ShareButton } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import {
  DateTime,
  Link,
  Menu,
  PrintButton,
  printDocument,
  Status,
  Time,
  useCan,
  Worklist,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import type { Desk } from "../bayar/use-payment";
import { billPath, kuitansiPath, rincianPath, strukPath } from "../paths";
import { ReturnDialog, VoidDialog, type SaleDialogProps } from "./sale-dialogs";
import { JENIS_TRANSAKSI, type Penjualan } from "./schema";

/** A table's row has no room for the kuitansi's button, so it is `compact` and offers that in its menu. */
export function StrukButtons({ sale, compact }: { sale: Penjualan; compact?: boolean }): ReactElement {
  return (
    <>
      <PrintButton url={strukPath(sale.id)} size="sm">
        Cetak ulang
      </PrintButton>
      {!compact && sale.jumlah > 0 && (
        <PrintButton url={kuitansiPath(sale.id)} size="sm" variant="ghost" pdf={false}>
          Kuitansi
        </PrintButton>
      )}
      <ShareButton
        route="struk"
        payload={{ id: sale.id }}
        subject={`struk ${sale.nomor}`}
        phone={sale.telepon}
        variant="ghost"
        size="sm"
      />
    </>
  );
}

export function SaleStatus({ sale: { alasan_batal, jenis, utang } }: { sale: Penjualan }): ReactElement {
  if (alasan_batal) return <Status tone="neutral">Dibatalkan</Status>;
  if (jenis !== "penjualan") return <Status tone="info">{JENIS_TRANSAKSI[jenis]}</Status>;
  return utang > 0 ? (
    <Status tone="warning">Utang {formatRupiah(utang)}</Status>
  ) : (
    <Status tone="success">Lunas</Status>
  );
}

interface SalesTableProps {
  sales: Penjualan[];
  /** Without it, receipts can only be printed. */
  desk?: Desk;
  /** Given for a day's list, and left out for one visit's receipts. */
  total?: number;
  capped?: boolean;
}

export function SalesTable({ sales, desk, total, capped }: SalesTableProps): ReactElement {
  const canSell = useCan("kasir.sell");
  const canVoid = useCan("kasir.void") || canSell;
  const [open, setOpen] = useState<{ sale: Penjualan; Dialog: (props: SaleDialogProps) => ReactElement }>();
  const isDay = total !== undefined;
  const When = isDay && desk ? Time : DateTime;
  const buttons = (sale: Penjualan): ReactElement => (
    <>
      <StrukButtons sale={sale} compact />
      <Menu
        label={`Tindakan lain untuk struk ${sale.nomor}`}
        items={[
          sale.jumlah > 0 && {
            label: "Cetak kuitansi",
            onSelect: () => void printDocument(kuitansiPath(sale.id)),
          },
          {
            label: "Cetak rincian tagihan",
            onSelect: () => void printDocument(rincianPath(sale.tagihan_id)),
          },
          desk &&
            canSell &&
            !sale.alasan_batal &&
            sale.jenis === "penjualan" && {
              label: "Retur",
              onSelect: () => setOpen({ sale, Dialog: ReturnDialog }),
            },
          desk &&
            canVoid &&
            !sale.alasan_batal && {
              label: "Batalkan",
              danger: true,
              onSelect: () => setOpen({ sale, Dialog: VoidDialog }),
            },
        ]}
      />
    </>
  );
  return (
    <>
      <Worklist<Penjualan>
        label="Struk"
        rows={sales}
        empty="Belum ada struk."
        pagination={isDay ? { total, capped } : undefined}
        columns={[
          { header: "No. struk", key: "nomor", nowrap: true },
          { header: "Waktu", nowrap: true, cell: (sale) => <When value={sale.created_at} /> },
          isDay && {
            header: "Pembeli",
            cell: ({ kunjungan_id, pembeli }) =>
              kunjungan_id ? <Link to={billPath(kunjungan_id)}>{pembeli}</Link> : pembeli,
          },
          { header: "Cara bayar", key: "metode" },
          { header: "Jumlah", numeric: true, cell: (sale) => formatRupiah(sale.jumlah) },
          { header: "Status", cell: (sale) => <SaleStatus sale={sale} /> },
        ]}
        rowAction={buttons}
      />
      {open && desk && <open.Dialog sale={open.sale} desk={desk} onClose={() => setOpen(undefined)} />}
    </>
  );
}
