import { GOLONGAN } from "@nadi/inventori/contract";
import { defineReport, numberColumn } from "@nadi/platform/server";
import manifest from "../manifest";

const CONTROLLED = { narkotika: GOLONGAN.narkotika, psikotropika: GOLONGAN.psikotropika };

/**
 * The column of each movement. Whatever SIPNAP has no column for is an adjustment, so that every row adds up.
 * So is a move between the branch's own stores, which comes to nothing once it has all arrived.
 * What the branch sent and took back was never given to another facility.
 */
const COLUMN = `case when g.jenis in ('purchase', 'purchase_cancel') then 'pbf'
  when dari.cabang_id = ke.cabang_id then 'penyesuaian'
  when g.jenis = 'transfer_in' and dari.cabang_id <> :cabangId then 'masuk_sarana'
  when g.jenis in ('transfer_out', 'transfer_in', 'supplier_return') then 'keluar_sarana'
  when g.jenis in ('take', 'return', 'issue', 'issue_return') then 'resep'
  when g.jenis = 'write_off' then 'musnah' else 'penyesuaian' end`;

const moved = (column: string, sign = ""): string =>
  `coalesce(${sign}sum(m.qty) filter (where m.tanggal >= :from and m.kolom = '${column}'), 0) as ${column}`;

export const sipnapReport = defineReport({
  manifest,
  screen: "/laporan/sipnap",
  description:
    "Mutasi cabang ini dalam satuan terkecil, menurut kolom SIPNAP. Resep memuat pemakaian di unit. Selisih memuat stok awal, opname, dan transfer di dalam cabang yang belum sampai. Angkanya diisikan sendiri ke SIPNAP.",
  filters: { golongan: { label: "Golongan", choices: CONTROLLED } },
  query: (ctx, { period }) =>
    ctx.db
      .from(
        ctx.db.raw(
          `(select p.id, p.nama, p.satuan, p.golongan,
                   coalesce(sum(m.qty) filter (where m.tanggal < :from), 0) as awal, coalesce(sum(m.qty), 0) as akhir,
                   ${moved("pbf")}, ${moved("masuk_sarana")}, ${moved("resep", "-")}, ${moved("keluar_sarana", "-")},
                   ${moved("musnah", "-")}, ${moved("penyesuaian")}
              from produk_jual p
              left join (select entry.varian_id, entry.qty, g.tanggal, ${COLUMN} as kolom
                           from stok_mutasi entry join stok_gerakan g on g.id = entry.gerakan_id
                           join lokasi on lokasi.id = entry.lokasi_id
                           left join transfer_stok transfer on transfer.id = g.sumber_id
                           left join lokasi dari on dari.id = transfer.dari_id
                           left join lokasi ke on ke.id = transfer.ke_id
                          where lokasi.cabang_id = :cabangId and g.tanggal <= :to) m on m.varian_id = p.id
             where p.golongan in ('narkotika', 'psikotropika')
             group by p.id, p.nama, p.satuan, p.golongan, p.aktif having p.aktif or count(m.qty) > 0) as sipnap`,
          { from: period.from, to: period.to, cabangId: ctx.cabang.id },
        ),
      )
      .select("*"),
  columns: {
    nama: "Nama obat",
    golongan: { label: "Golongan", labels: CONTROLLED },
    satuan: "Satuan",
    awal: numberColumn("Awal"),
    pbf: numberColumn("Dari PBF"),
    masuk_sarana: numberColumn("Dari sarana"),
    resep: numberColumn("Resep"),
    keluar_sarana: numberColumn("Ke sarana"),
    musnah: numberColumn("Musnah"),
    penyesuaian: numberColumn("Selisih"),
    akhir: numberColumn("Akhir"),
  },
  figures: { obat: { label: "Jenis obat", sql: "count(*)" } },
});
