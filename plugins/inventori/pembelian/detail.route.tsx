import { useLive } from "@nadi/platform/client";
import { formatDate, formatNumber, formatRupiah } from "@nadi/platform/format";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  DescriptionList,
  DocumentPage,
  Link,
  LinkButton,
  Notice,
  Table,
  useCan,
  type Column,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { stokChanged } from "../contract";
import { dateColumn, formatOptionalDate, rupiahColumn } from "../dokumen/cells";
import { Reason, ReasonFor } from "../dokumen/schema";
import { BELI_PATH, PEMBELIAN_PATH, pesananPath, RETUR_PATH } from "../paths";
import { cancelPayment } from "./bayar.server";
import { payableForms } from "./forms.server";
import { getPembelian, listPembayaran, listPembelianLines, type PembelianLine } from "./list.server";
import { Payments } from "./payments";
import { cancelPembelian } from "./pembelian.server";
import { PembelianStatus } from "./status";

export const loader = screenLoader(async (ctx, { id }) => ({
  pembelian: await getPembelian(ctx, id("id")),
  lines: await listPembelianLines(ctx, id("id")),
  payments: await listPembayaran(ctx, id("id")),
}));

const payer = { permission: "inventori.utang.write" };

export const action = screenAction({
  pay: payableForms.pay,
  refund: payableForms.refund,
  cancelPayment: form(
    ReasonFor,
    (ctx, { id, alasan }) =>
      cancelPayment(ctx, id, alasan).then(() => ({ message: "Pembayaran dibatalkan." })),
    payer,
  ),
  cancel: form(
    Reason,
    (ctx, { alasan }, { id }) =>
      cancelPembelian(ctx, id("id"), alasan).then(() => ({ message: "Pembelian dibatalkan." })),
    {
      permission: "inventori.pembelian.write",
    },
  ),
});

const COLUMNS: Column<PembelianLine>[] = [
  { header: "Produk", key: "nama" },
  { header: "Batch", key: "batch" },
  dateColumn("Kedaluwarsa", "kedaluwarsa"),
  {
    header: "Jumlah",
    numeric: true,
    nowrap: true,
    cell: ({ qty, bonus, kemasan }) =>
      `${formatNumber(qty)}${Number(bonus) ? ` + ${formatNumber(bonus)} bonus` : ""} ${kemasan}`,
  },
  { header: "Harga", numeric: true, nowrap: true, cell: ({ harga }) => `Rp ${formatNumber(harga)}` },
  {
    header: "Diskon",
    numeric: true,
    nowrap: true,
    cell: (line) =>
      [line.diskon_persen, line.diskon2_persen]
        .filter(Number)
        .map((persen) => `${formatNumber(persen)}%`)
        .join(" + "),
  },
  rupiahColumn("Total", "jumlah"),
];

export default function PembelianDetail(): ReactElement {
  const { pembelian, lines, payments } = useLoaderData<typeof loader>();
  const { id, nomor, pesanan_id, pesanan_nomor, alasan_batal, diskon, ppn, diretur, sisa } = pembelian;
  useLive(stokChanged);
  const canChange = useCan("inventori.pembelian.write") && !alasan_batal;
  return (
    <DocumentPage
      title={`Pembelian ${nomor}`}
      back={PEMBELIAN_PATH}
      badge={<PembelianStatus {...pembelian} />}
      actions={
        canChange && (
          <>
            <ActionButton
              variant="ghost"
              intent="cancel"
              reason
              danger
              confirm={`Barang dari faktur ${pembelian.no_faktur} dikeluarkan lagi dari stok.`}
            >
              Batalkan pembelian
            </ActionButton>
            <LinkButton to={`${RETUR_PATH}?pembelian=${id}`}>Retur</LinkButton>
            <LinkButton to={BELI_PATH} shortcut="Alt+N">
              Faktur baru
            </LinkButton>
          </>
        )
      }
      header={
        <DescriptionList
          columns={3}
          items={[
            { label: "Supplier", value: pembelian.supplier, strong: true },
            { label: "Faktur", value: `${pembelian.no_faktur}, ${formatDate(pembelian.tanggal)}` },
            { label: "Jatuh tempo", value: formatOptionalDate(pembelian.jatuh_tempo) },
            { label: "Masuk ke", value: pembelian.lokasi },
            pesanan_id !== null && {
              label: "Pesanan",
              value: (
                <Link to={pesananPath({ id: pesanan_id, nomor: pesanan_nomor ?? "" })}>{pesanan_nomor}</Link>
              ),
            },
          ]}
        />
      }
      totals={[
        { label: "Subtotal", value: formatRupiah(pembelian.subtotal) },
        diskon > 0 && { label: "Diskon faktur", value: formatRupiah(-diskon) },
        ppn > 0 && { label: pembelian.ppn_dikreditkan ? "PPN masukan" : "PPN", value: formatRupiah(ppn) },
        { label: "Total", value: formatRupiah(pembelian.total), strong: true },
        diretur > 0 && { label: "Retur", value: formatRupiah(-diretur) },
        { label: "Dibayar", value: formatRupiah(pembelian.dibayar) },
        { label: sisa < 0 ? "Lebih bayar" : "Sisa", value: formatRupiah(Math.abs(sisa)), strong: true },
      ]}
      notes={(sisa !== 0 || payments.length > 0) && <Payments pembelianId={id} rows={payments} sisa={sisa} />}
    >
      {alasan_batal && <Notice title="Dibatalkan">{alasan_batal}</Notice>}
      <Table label="Barang" rows={lines} columns={COLUMNS} />
    </DocumentPage>
  );
}
