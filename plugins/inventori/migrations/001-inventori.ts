import { defineMigration, type Migrator } from "@nadi/platform/migration";

async function createCatalogue(db: Migrator): Promise<void> {
  for (const list of ["satuan", "produk_kategori"]) {
    await db.table(list, {
      columns: `nama text not null, jenis text not null default 'produk', aktif boolean not null default true`,
      unique: { nama: "lower(nama), jenis" },
    });
  }
  await db.table("produk_merek", {
    columns: `nama text not null, aktif boolean not null default true`,
    unique: { nama: "lower(nama)" },
  });
  await db.table("produk", {
    columns: `
      nama text not null,
      golongan text not null
        check (golongan in ('bebas', 'bebas_terbatas', 'keras', 'psikotropika', 'narkotika', 'non_obat')),
      -- Beside the class, because a precursor may be sold over the counter or on prescription.
      prekursor boolean not null default false,
      rantai_dingin boolean not null default false,
      waspada_tinggi boolean not null default false,
      bentuk text,
      -- Of a liquid: what the smallest unit holds.
      volume_ml numeric check (volume_ml > 0),
      kategori_id uuid,
      merek_id uuid,
      rute text not null check (rute in ('oral', 'luar')),
      -- The smallest unit. Stock and prices count in it.
      satuan_id uuid not null,
      kena_ppn boolean not null default true,
      -- Its substances' names and aliases, for search.
      kata_kunci text not null default '',
      aktif boolean not null default true`,
    references: { satuan_id: "satuan", kategori_id: "produk_kategori", merek_id: "produk_merek" },
    indexes: { nama: "lower(nama)" },
  });
  await db.table("produk_varian", {
    columns: `
      produk_id uuid not null,
      urutan integer not null,
      nama text,
      barcode text,
      warna text,
      harga bigint not null check (harga >= 0),
      -- The last price paid for the smallest unit, with VAT. With a margin, the selling price follows it.
      harga_beli numeric check (harga_beli >= 0),
      margin_persen numeric check (margin_persen >= 0),
      stok_minimum numeric not null default 0 check (stok_minimum >= 0),
      aktif boolean not null default true`,
    references: { produk_id: "produk" },
    unique: { barcode: { on: "barcode", where: "aktif" } },
  });
  await db.table("produk_kemasan", {
    columns: `produk_id uuid not null, satuan_id uuid not null, isi numeric not null check (isi > 0)`,
    references: { produk_id: "produk", satuan_id: "satuan" },
    unique: { pair: "produk_id, satuan_id" },
  });
  await db.table("produk_zat", {
    columns: `produk_id uuid not null, zat_id uuid not null, kekuatan numeric check (kekuatan > 0), satuan text`,
    references: { produk_id: "produk", zat_id: "zat" },
    unique: { pair: "produk_id, zat_id" },
  });
  await db.view(
    "produk_jual",
    `select varian.id, varian.produk_id, varian.urutan, concat_ws(' ', produk.nama, varian.nama) as nama,
            satuan.nama as satuan, varian.barcode, varian.harga, varian.stok_minimum, produk.kena_ppn,
            produk.golongan, produk.golongan in ('bebas', 'bebas_terbatas', 'non_obat') as bebas,
            produk.prekursor, produk.rantai_dingin, produk.waspada_tinggi,
            produk.volume_ml, produk.kategori_id, varian.harga_beli,
            produk.bentuk, produk.rute, produk.kata_kunci, produk.aktif and varian.aktif as aktif
       from produk_varian varian
       join produk on produk.id = varian.produk_id
       left join satuan on satuan.id = produk.satuan_id`,
  );
}

async function createStock(db: Migrator): Promise<void> {
  await db.table("lokasi", {
    columns: `
      cabang_id uuid not null,
      nama text not null,
      jenis text not null default 'gudang',
      -- The store from which its branch sells and dispenses.
      utama boolean not null default false,
      -- The store from which its branch's procedures take consumables, if not that one.
      untuk_bhp boolean not null default false,
      -- The depots that serve its emergency unit and its wards, if not that one.
      untuk_ugd boolean not null default false,
      untuk_rawat_inap boolean not null default false,
      aktif boolean not null default true`,
    references: { cabang_id: "cabang" },
    unique: {
      nama: "cabang_id, lower(nama)",
      utama: { on: "cabang_id", where: "utama" },
      untuk_bhp: { on: "cabang_id", where: "untuk_bhp" },
      untuk_ugd: { on: "cabang_id", where: "untuk_ugd" },
      untuk_rawat_inap: { on: "cabang_id", where: "untuk_rawat_inap" },
    },
  });
  await db.table("stok_batch", {
    columns: `
      varian_id uuid not null,
      nomor text not null,
      kedaluwarsa date,
      -- A batch that is held can be sold in no store.
      ditahan text check (ditahan in ('karantina', 'ditarik')),
      alasan_ditahan text,
      -- The right batch, when this one was a mistyping of it. Its recall covers this one too.
      digabung_ke uuid`,
    references: { varian_id: "produk_varian", digabung_ke: "stok_batch" },
    unique: { nomor: "varian_id, nomor, coalesce(kedaluwarsa, 'infinity')" },
    indexes: { ditahan: { on: "id", where: "ditahan is not null" } },
  });
  await db.table("stok_gerakan", {
    kind: "ledger",
    columns: `
      lokasi_id uuid not null,
      tanggal date not null,
      jenis text not null check (jenis in (
        'opening', 'opening_cancel', 'purchase', 'purchase_cancel', 'supplier_return', 'take', 'return', 'issue',
        'issue_return', 'count', 'transfer_out', 'transfer_in', 'write_off', 'correction')),
      sumber_jenis text not null,
      sumber_id uuid not null,
      -- Counts a source's movements, so that two of them cannot both be the next.
      urutan integer not null,
      -- Who used the consumables of an issue.
      unit text,
      keterangan text not null`,
    references: { lokasi_id: "lokasi" },
    unique: { sumber: "sumber_id, sumber_jenis, urutan" },
    indexes: {
      tanggal: "tanggal",
      transfer: { on: "tanggal", where: "jenis in ('transfer_out', 'transfer_in')" },
    },
  });
  await db.table("stok_mutasi", {
    kind: "ledger",
    columns: `
      gerakan_id uuid not null,
      -- Taken while the item is locked, so it is the order in which its stock changed.
      urutan bigint generated always as identity,
      tanggal date not null,
      lokasi_id uuid not null,
      varian_id uuid not null,
      batch_id uuid not null,
      qty numeric not null,
      nilai bigint not null,
      check (qty <> 0 or nilai <> 0)`,
    references: {
      gerakan_id: "stok_gerakan",
      lokasi_id: "lokasi",
      varian_id: "produk_varian",
      batch_id: "stok_batch",
    },
    indexes: { kartu: "varian_id, tanggal", periode: "lokasi_id, tanggal" },
  });
  await db.table("stok_saldo", {
    kind: "derived",
    columns: `
      lokasi_id uuid not null,
      varian_id uuid not null,
      batch_id uuid not null,
      qty numeric not null default 0 constraint stok_saldo_not_negative check (qty >= 0)`,
    references: { lokasi_id: "lokasi", varian_id: "produk_varian", batch_id: "stok_batch" },
    unique: { batch: "lokasi_id, varian_id, batch_id" },
    // Sold-out batches stay for good, and soon outnumber the others.
    indexes: { ada: { on: "lokasi_id, varian_id", where: "qty > 0" } },
  });
  await db.table("stok_nilai", {
    kind: "derived",
    // Also the row that is locked for every change to this item in this store.
    columns: `
      lokasi_id uuid not null,
      varian_id uuid not null,
      qty numeric not null default 0 check (qty >= 0),
      nilai bigint not null default 0 check (nilai >= 0),
      check (qty > 0 or nilai = 0)`,
    references: { lokasi_id: "lokasi", varian_id: "produk_varian" },
    unique: { varian: "lokasi_id, varian_id" },
  });
  await db.table("stok_reservasi", {
    kind: "derived",
    columns: `
      lokasi_id uuid not null,
      varian_id uuid not null,
      sumber_jenis text not null,
      sumber_id uuid not null,
      qty numeric not null check (qty > 0)`,
    references: { lokasi_id: "lokasi", varian_id: "produk_varian" },
    unique: { sumber: "sumber_id, sumber_jenis, varian_id" },
  });
}

export default defineMigration(async (db) => {
  await createCatalogue(db);
  await createStock(db);
});
