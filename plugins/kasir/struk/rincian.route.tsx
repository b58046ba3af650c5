import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { formatDate, formatNumber, terbilang } from "@nadi/platform/format";
import {
  documentLoader,
  Fields,
  Letterhead,
  LineItems,
  Text,
  Title,
  Totals,
  type LineItem,
} from "@nadi/platform/print";
import { orNotFound, sql, type Context } from "@nadi/platform/server";
import { KATEGORI_BIAYA, sumOf } from "@nadi/tagihan/contract";

interface Bill {
  id: string;
  cabang_id: string;
  kunjungan_id: string | null;
  pembeli: string | null;
  total: number;
  dibayar: number;
  dihapus: number;
  ditanggung: number;
  due: number;
  utang: number;
  deposit: number;
  kredit: number;
}

interface Line {
  kategori: string;
  nama: string;
  satuan: string | null;
  qty: string;
  harga_satuan: number;
  diskon: number;
  jumlah: number;
}

function linesOf(ctx: Context, tagihanId: string): Promise<Line[]> {
  return sql(
    ctx.db,
    `select b.kategori, b.nama, b.satuan, b.qty, b.harga_satuan, coalesce(paid.diskon, 0) as diskon, coalesce(paid.jumlah, b.bruto) as jumlah
       from biaya b left join pelunasan_baris paid on paid.biaya_id = b.id and paid.pelunasan_id = b.pelunasan_id
      where b.tagihan_id = ? and b.status <> 'removed' order by b.urutan`,
    [tagihanId],
  );
}

function byKategori(lines: Line[]): LineItem[] {
  return Object.entries(KATEGORI_BIAYA).flatMap(([kategori, group]) =>
    lines
      .filter((line) => line.kategori === kategori)
      .map((line) => ({
        group,
        name: line.nama,
        quantity: `${formatNumber(line.qty)} ${line.satuan ?? ""}`.trim(),
        price: line.harga_satuan,
        discount: line.diskon,
        amount: line.jumlah,
      })),
  );
}

/** Every charge of a bill, paid or not, and who bears it. */
export const loader = documentLoader(async (ctx, { id }) => {
  const own = ctx
    .db("tagihan_ringkas")
    .where({ id: id("id") })
    .whereIn(
      "cabang_id",
      ctx.branches.map((cabang) => cabang.id),
    );
  const bill = await orNotFound<Bill>(own, "Tagihan tidak ditemukan.");
  const visit = bill.kunjungan_id ? await getKunjungan(ctx, bill.kunjungan_id) : null;
  const lines = await linesOf(ctx, bill.id);
  const subtotal = sumOf(lines, ({ jumlah }) => jumlah);
  const returned = await ctx
    .db("penjualan_baris")
    .where({ tagihan_id: bill.id, peristiwa: "retur" })
    .pluck<number[]>("jumlah");
  const optional = (label: string, amount: number) => amount !== 0 && { label, amount };
  return {
    title: "Rincian tagihan",
    cabang: ctx.branches.find((cabang) => cabang.id === bill.cabang_id),
    record: { entity: "tagihan", id: bill.id },
    body: (
      <>
        <Letterhead />
        <Title>Rincian Tagihan</Title>
        <Fields
          items={
            visit
              ? [
                  ["Pasien", `${visit.nama} (No. RM ${visit.no_rm})`],
                  ["Kunjungan", `${formatDate(visit.tanggal)}, ${visit.poli_nama}`],
                  ["Dokter", visit.dokter_nama],
                  ["Penjamin", visit.penjamin_nama],
                ]
              : [["Pembeli", bill.pembeli ?? "Umum"]]
          }
        />
        <LineItems items={byKategori(lines)} />
        <Totals
          lines={[
            { label: "Subtotal", amount: subtotal },
            optional("Diskon, PPN, admin dan pembulatan", bill.total - subtotal),
            { label: "Total", amount: bill.total, strong: true },
            optional("Ditanggung penjamin", bill.ditanggung),
            optional("Sudah dibayar", bill.dibayar),
            optional("Dibebaskan", bill.dihapus),
            { label: "Belum dibayar", amount: bill.due + bill.utang, strong: true },
            optional("Sisa deposit", bill.deposit),
            optional("Retur sesudah pembayaran", -sumOf(returned, (jumlah) => jumlah)),
          ]}
        />
        <Text>Total terbilang: {terbilang(bill.total)} rupiah. Rincian ini bukan bukti pembayaran.</Text>
      </>
    ),
  };
});
