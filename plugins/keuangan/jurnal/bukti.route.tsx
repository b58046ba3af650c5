import { formatDate, formatRupiah, terbilang } from "@nadi/platform/format";
import {
  Columns,
  documentLoader,
  Fields,
  Letterhead,
  Signature,
  Table,
  Text,
  Title,
} from "@nadi/platform/print";
import { akunLabel } from "../akun/schema";
import { describeJurnal } from "./detail.server";
import type { JenisJurnal } from "./jenis";
import { getJurnal } from "./read.server";

const TITLES: Partial<Record<JenisJurnal, string>> = {
  kas_masuk: "Bukti Kas Masuk",
  kas_keluar: "Bukti Kas Keluar",
  biaya: "Bukti Kas Keluar",
  transfer: "Bukti Pindah Dana",
};

export const loader = documentLoader(async (ctx, { id }) => {
  const jurnal = await describeJurnal(ctx, await getJurnal(ctx, { id: id("id") }));
  const title = (!jurnal.membalik_id && TITLES[jurnal.jenis]) || "Bukti Jurnal";
  const isIn = jurnal.jenis === "kas_masuk";
  const total = formatRupiah(jurnal.total);
  return {
    title: `${title} ${jurnal.nomor}`,
    record: { entity: "jurnal", id: jurnal.id },
    mark: jurnal.dibalik_oleh ? "BATAL" : undefined,
    body: (
      <>
        <Letterhead />
        <Title number={jurnal.nomor}>{title}</Title>
        <Fields
          items={[
            ["Tanggal", `${formatDate(jurnal.tanggal)}, ${jurnal.cabang}`],
            [isIn ? "Diterima dari" : "Dibayar kepada", jurnal.pihak],
            ["Keterangan", jurnal.keterangan],
            ["No. bukti", jurnal.referensi],
          ]}
        />
        <Table
          rows={jurnal.baris}
          columns={[
            { header: "Akun", cell: akunLabel, total: "Total" },
            { header: "Catatan", cell: ({ catatan }) => catatan },
            {
              header: "Debit",
              align: "right",
              cell: ({ debit }) => (debit ? formatRupiah(debit) : ""),
              total,
            },
            {
              header: "Kredit",
              align: "right",
              cell: ({ kredit }) => (kredit ? formatRupiah(kredit) : ""),
              total,
            },
          ]}
        />
        <Text>Terbilang: {terbilang(jurnal.total)} rupiah</Text>
        <Columns>
          <Signature role="Dibuat oleh" name={jurnal.dicatat_oleh ?? undefined} />
          <Signature role="Disetujui oleh" />
          {jurnal.pihak && <Signature role={isIn ? "Penyetor" : "Penerima"} name={jurnal.pihak} />}
        </Columns>
      </>
    ),
  };
});
