import { GOLONGAN } from "@nadi/inventori/contract";
import { defineReport } from "@nadi/platform/server";
import manifest from "../manifest";

const JENIS = { jadi: "Obat jadi", racikan: "Bahan racikan", dosis_unit: "Dosis unit" };

/** Unit doses that were sent together count as one prescription. The offsets make it start from the period's prescriptions. */
const GIVEN = `
  select o.id, o.resep_id, o.varian_id, o.qty, p.satuan, p.golongan, r.nomor, r.alamat, r.asal,
         r.tanggal_selesai as tanggal, p.nama as obat, r.nama as pasien, r.penulis_nama as dokter,
         case when o.racikan then 'racikan' else 'jadi' end as jenis
    from (select * from resep_ringkas
           where cabang_id = :cabangId and status = 'handed_over' and tanggal_selesai between :from and :to offset 0) r
   cross join lateral (select * from resep_obat where resep_id = r.id offset 0) o
    join produk_jual p on p.id = o.varian_id
   where o.qty > 0
   union all
  select d.id, d.serah_id, o.varian_id, d.qty - d.qty_kembali, p.satuan, p.golongan, 'Dosis unit', pasien.alamat, k.poli_nama,
         d.tanggal, p.nama, k.nama, o.penulis_nama, 'dosis_unit'
    from dosis_keluar d join instruksi_obat o on o.id = d.instruksi_id join produk_jual p on p.id = o.varian_id
   cross join lateral (select * from kunjungan_ringkas where id = d.kunjungan_id limit 1) k
    join pasien on pasien.id = k.pasien_id
   where d.cabang_id = :cabangId and d.tanggal between :from and :to and d.qty > d.qty_kembali`;

/** Filtered by class, it is the register of narcotics or psychotropics. */
export const obatReport = defineReport({
  manifest,
  screen: "/laporan/obat",
  description:
    "Obat yang diserahkan dengan resep atau sebagai dosis unit, dikurangi yang dikembalikan. Saring menurut golongan untuk register narkotika dan psikotropika.",
  filters: { golongan: { label: "Golongan", choices: GOLONGAN }, jenis: { label: "Jenis", choices: JENIS } },
  query: (ctx, { period }) =>
    ctx.db
      .from(ctx.db.raw(`(${GIVEN}) as given`, { from: period.from, to: period.to, cabangId: ctx.cabang.id }))
      .select("*"),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    nomor: "Resep",
    obat: { label: "Obat", group: "varian_id" },
    golongan: { label: "Golongan", labels: GOLONGAN, group: true },
    qty: { label: "Jumlah", kind: "number" },
    satuan: "Satuan",
    pasien: "Pasien",
    alamat: "Alamat",
    dokter: { label: "Dokter", group: true },
  },
  figures: {
    resep: { label: "Resep", sql: "count(distinct resep_id)" },
    baris: { label: "Baris obat", sql: "count(*)" },
    jumlah: { label: "Satuan terkecil", sql: "sum(qty)" },
  },
  chart: { by: "obat", figures: ["resep"] },
});
