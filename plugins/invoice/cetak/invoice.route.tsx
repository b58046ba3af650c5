import { formatDate, formatLongDate, formatNumber, terbilang } from "@nadi/platform/format";
import {
  Columns,
  documentLoader,
  Fields,
  Letterhead,
  LineItems,
  PageBreak,
  Section,
  Signature,
  Table,
  Text,
  Title,
  Totals,
  type LineItem,
} from "@nadi/platform/print";
import { grossOf, sumOf } from "@nadi/tagihan/contract";
import type { ReactElement } from "react";
import { getInvoice } from "../read.server";
import { byVisit, type BilledVisit, type Invoice } from "../schema";
import { totalsOf } from "../totals";

const MARKS = { draft: "DRAF", issued: undefined, void: "BATAL" } as const;

/** The first page names no patient: it is passed from desk to desk. */
function itemsOf({ kunjungan, baris }: Invoice): LineItem[] {
  const free = baris.map(({ uraian, qty, harga }) => ({
    name: uraian,
    quantity: formatNumber(qty),
    price: harga,
    amount: grossOf(harga, qty),
  }));
  if (kunjungan.length === 0) return free;
  const days = [...new Set(kunjungan.map(({ tanggal }) => formatDate(tanggal)))];
  const period = days.length > 1 ? `${days[0]} s/d ${days.at(-1)}` : days[0];
  const count = formatNumber(byVisit(kunjungan).length);
  const amount = sumOf(kunjungan, ({ jumlah }) => jumlah);
  const name = `Pelayanan kesehatan ${period}: ${count} kunjungan, terlampir`;
  return [{ name, quantity: "1", price: amount, amount }, ...free];
}

function VisitList({ nomor, kunjungan }: Invoice): ReactElement {
  return (
    <>
      <PageBreak />
      <Title number={nomor ?? undefined}>Lampiran: Daftar Kunjungan</Title>
      <Table<BilledVisit>
        rows={byVisit(kunjungan)}
        columns={[
          { header: "No.", align: "right", cell: (_visit, index) => index + 1 },
          { header: "Tanggal", cell: ({ tanggal }) => formatDate(tanggal), total: "Jumlah" },
          { header: "Pasien", cell: ({ nama }) => nama },
          { header: "No. RM", cell: ({ no_rm }) => no_rm },
          { header: "No. kartu", cell: ({ no_kartu }) => no_kartu },
          { header: "Poli", cell: ({ poli }) => poli },
          {
            header: "Ditanggung",
            align: "right",
            cell: ({ jumlah }) => formatNumber(jumlah),
            total: formatNumber(sumOf(kunjungan, ({ jumlah }) => jumlah)),
          },
        ]}
      />
    </>
  );
}

export const loader = documentLoader(async (ctx, { id }) => {
  const invoice = await getInvoice(ctx, id("id"));
  const { nomor, status, total, sisa, catatan, diterbitkan_oleh } = invoice;
  const [signer] = await ctx.db("users").where({ id: diterbitkan_oleh }).pluck<string[]>("nama");
  const accounts = await ctx
    .db("bank")
    .where({ aktif: true })
    .orderBy("id")
    .select<Record<"nama" | "no_rekening" | "atas_nama", string>[]>("nama", "no_rekening", "atas_nama");
  const isPartPaid = sisa > 0 && sisa < total;
  return {
    title: nomor ? `Invoice ${nomor}` : "Draf invoice",
    mark: MARKS[status],
    signerId: diterbitkan_oleh ?? undefined,
    record: { entity: "invoice", id: invoice.id },
    body: (
      <>
        <Letterhead />
        <Title number={nomor ?? undefined}>Invoice</Title>
        <Columns>
          <Fields
            items={[
              ["Kepada", invoice.kepada],
              ["U.p.", invoice.kontak],
              ["Alamat", invoice.alamat],
              ["NPWP", invoice.npwp],
            ]}
          />
          <Fields
            items={[
              ["Tanggal", formatLongDate(invoice.tanggal)],
              ["Jatuh tempo", formatLongDate(invoice.jatuh_tempo)],
              ["Referensi", invoice.referensi],
            ]}
          />
        </Columns>
        <LineItems items={itemsOf(invoice)} />
        <Totals lines={totalsOf(invoice)} />
        <Text strong>Terbilang: {terbilang(total)} rupiah</Text>
        {isPartPaid && <Text>Sisanya: {terbilang(sisa)} rupiah</Text>}
        {catatan && <Text>{catatan}</Text>}
        <Columns>
          <Section title={accounts.length > 0 ? "Pembayaran melalui transfer" : undefined}>
            {accounts.map(({ nama, no_rekening, atas_nama }) => (
              <Text key={nama + no_rekening}>
                {nama} {no_rekening} a.n. {atas_nama}
              </Text>
            ))}
            <Text>Mohon cantumkan nomor invoice pada pembayaran.</Text>
          </Section>
          <Signature role="Hormat kami" name={signer} />
        </Columns>
        {invoice.kunjungan.length > 0 && <VisitList {...invoice} />}
      </>
    ),
  };
});
