import { formatLongDate, terbilang } from "@nadi/platform/format";
import { Columns, documentLoader, Fields, Letterhead, Signature, Title, Totals } from "@nadi/platform/print";
import { orNotFound } from "@nadi/platform/server";
import { pembayaranQuery } from "./read.server";
import { JENIS_SELISIH } from "./schema";

export const loader = documentLoader(async (ctx, { id }) => {
  const paid = await orNotFound(
    pembayaranQuery(ctx)
      .where({ id: id("id") })
      .whereNotNull("nomor"),
  );
  const { nomor, jumlah, selisih, potongan } = paid;
  const title = jumlah > 0 ? "Kuitansi" : "Bukti Pengurangan Piutang";
  return {
    title: `${title} ${nomor}`,
    mark: paid.alasan_batal ? "BATAL" : undefined,
    record: { entity: "pembayaran_piutang", id: paid.id },
    body: (
      <>
        <Letterhead />
        <Title number={nomor ?? undefined}>{title}</Title>
        <Fields
          items={[
            [jumlah > 0 ? "Diterima dari" : "Piutang", paid.debitur],
            ["Uang sejumlah", jumlah > 0 && `${terbilang(jumlah)} rupiah`],
            ["Untuk", paid.dokumen ? `Tagihan ${paid.dokumen}` : "Biaya pelayanan kesehatan yang dijamin"],
            ["Cara bayar", paid.metode],
            ["Catatan", paid.catatan],
          ]}
        />
        <Columns>
          <Totals
            lines={[
              selisih > 0 && { label: "Piutang berkurang", amount: jumlah + selisih },
              ...potongan.map((each) => ({ label: JENIS_SELISIH[each.jenis], amount: -each.jumlah })),
              { label: "Diterima", amount: jumlah, strong: true },
            ]}
          />
          <Signature dateline={formatLongDate(paid.tanggal)} role="Bagian keuangan" />
        </Columns>
      </>
    ),
  };
});
