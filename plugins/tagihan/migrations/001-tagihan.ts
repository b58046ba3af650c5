import { defineMigration } from "@nadi/platform/migration";

/** A percent-or-amount: how it was meant, the value typed, and the Rupiah it came to. */
const adjustment = (name: string): string => `
  ${name}_jenis text not null check (${name}_jenis in ('percent', 'amount')),
  ${name}_nilai numeric not null check (${name}_nilai >= 0),
  ${name} bigint not null`;

export default defineMigration(async (db) => {
  await db.table("daftar_harga", {
    // A list applies by itself to what it names; a package only to the bills that it is put on.
    columns: `
      nama text not null,
      jenis text not null check (jenis in ('daftar', 'paket')),
      penjamin_id uuid,
      cabang_id uuid,
      kelas text,
      berlaku_dari date,
      berlaku_sampai date,
      aktif boolean not null default true`,
    references: { penjamin_id: "penjamin", cabang_id: "cabang" },
    unique: { nama: "lower(nama)" },
  });
  await db.table("daftar_harga_item", {
    columns: `
      daftar_id uuid not null,
      -- A tariff, a product's variant, or whatever else a plugin charges.
      item_id uuid not null,
      nama text not null,
      harga bigint not null check (harga >= 0),
      -- How many of it a package holds.
      qty numeric check (qty > 0)`,
    references: { daftar_id: "daftar_harga" },
    unique: { item: "item_id, daftar_id" },
  });
  await db.table("aturan_biaya", {
    columns: `
      tarif_id uuid not null,
      untuk text not null check (untuk in ('semua', 'baru', 'lama')),
      cabang_id uuid,
      poli_id uuid,
      penjamin_id uuid,
      aktif boolean not null default true`,
    references: { tarif_id: "tarif", cabang_id: "cabang", poli_id: "poli", penjamin_id: "penjamin" },
  });
  await db.table("tagihan", {
    columns: `
      cabang_id uuid not null,
      kunjungan_id uuid,
      -- A walk-in buyer's name.
      pembeli text,
      -- Names the document of a bill that has no visit and waits for the cashier, such as an outside prescription.
      dokumen text,
      -- What the visit's guarantor covers, as typed: up to 100 a percentage, above that a ceiling.
      tanggungan numeric not null default 100 check (tanggungan >= 0),
      -- A second guarantor covers in the same way what the first leaves.
      penjamin_kedua_id uuid,
      tanggungan_kedua numeric not null default 100 check (tanggungan_kedua >= 0),
      alasan_tanggungan text,
      -- The care class of the charges that name none themselves.
      kelas text,
      paket_id uuid`,
    references: {
      cabang_id: "cabang",
      kunjungan_id: "kunjungan",
      penjamin_kedua_id: "penjamin",
      paket_id: "daftar_harga",
    },
    unique: { kunjungan: "kunjungan_id" },
    indexes: { pembeli: { on: "id", include: "pembeli", where: "pembeli is not null" } },
  });
  await db.table("pelunasan", {
    kind: "ledger",
    // A reversal repeats its original with every amount negated.
    columns: `
      tagihan_id uuid not null,
      cabang_id uuid not null,
      tanggal date not null,
      -- Booked by itself, because the patient owed nothing.
      otomatis boolean not null,
      membatalkan_id uuid,
      alasan text,
      sub_total bigint not null,
      ${adjustment("diskon")},
      ${adjustment("ppn")},
      ${adjustment("biaya_admin")},
      pembulatan bigint not null,
      total bigint not null,
      check (total = sub_total - diskon + ppn + biaya_admin + pembulatan),
      check ((membatalkan_id is null) = (alasan is null))`,
    references: { tagihan_id: "tagihan", cabang_id: "cabang", membatalkan_id: "pelunasan" },
    unique: { membatalkan: "membatalkan_id" },
    indexes: { tanggal: "cabang_id, tanggal" },
  });
  await db.table("biaya", {
    columns: `
      tagihan_id uuid not null,
      -- The visit that made it: the bill's own, or one of its internal referrals.
      kunjungan_id uuid,
      urutan bigint generated always as identity,
      sumber_jenis text not null,
      sumber_id uuid not null,
      kategori text not null check (kategori in ('kamar', 'tindakan', 'obat', 'racikan', 'penunjang', 'administrasi', 'lain')),
      item_id uuid,
      nama text not null,
      satuan text,
      qty numeric not null check (qty > 0),
      -- The catalogue's price, and the list price that a price list or package made of it.
      harga_dasar bigint not null,
      harga bigint not null check (harga >= 0),
      kelas text,
      -- How many of its units took the package's price.
      qty_paket numeric not null default 0,
      -- What one unit of a service costs the clinic. Goods get their cost from the stock that their source took.
      biaya_pokok bigint not null default 0,
      stok_sumber_id uuid,
      ${adjustment("tambahan")},
      harga_satuan bigint generated always as (harga + tambahan) stored,
      bruto bigint generated always as (round((harga + tambahan) * qty)) stored,
      kena_ppn boolean not null,
      dibayar_pasien boolean not null default false,
      status text not null default 'open' check (status in ('open', 'settled', 'removed')),
      pelunasan_id uuid,
      -- Why it was removed, or moved between guarantor and patient.
      alasan text,
      check ((status = 'settled') = (pelunasan_id is not null))`,
    references: { tagihan_id: "tagihan", kunjungan_id: "kunjungan", pelunasan_id: "pelunasan" },
    unique: { sumber: { on: "sumber_id, sumber_jenis", where: "status <> 'removed'" } },
    indexes: {
      open: { on: "tagihan_id", where: "status = 'open'" },
      stok: { on: "stok_sumber_id", where: "stok_sumber_id is not null" },
      removed: { on: "sumber_id", where: "status = 'removed'" },
    },
  });
  await db.table("pelunasan_baris", {
    kind: "ledger",
    columns: `
      pelunasan_id uuid not null,
      biaya_id uuid not null,
      urutan integer not null,
      kategori text not null,
      nama text not null,
      satuan text,
      qty numeric not null,
      harga_satuan bigint not null,
      ${adjustment("diskon")},
      jumlah bigint not null,
      ppn_termasuk bigint not null`,
    references: { pelunasan_id: "pelunasan", biaya_id: "biaya" },
  });
  await db.table("pelunasan_bagian", {
    kind: "ledger",
    // One payer's share: a guarantor's, a buyer's on account, or the patient's by one method, from a deposit or as a debt.
    columns: `
      pelunasan_id uuid not null,
      penjamin_id uuid,
      kedua boolean not null default false,
      metode_bayar_id uuid,
      referensi text,
      -- The neutral account that it was booked on.
      pos text not null,
      jumlah bigint not null,
      check (num_nonnulls(penjamin_id, metode_bayar_id) = case when pos in ('uang_muka', 'piutang_pasien', 'piutang_invoice') then 0 else 1 end)`,
    references: { pelunasan_id: "pelunasan", penjamin_id: "penjamin", metode_bayar_id: "metode_bayar" },
    indexes: { utang: { on: "pelunasan_id", where: "pos = 'piutang_pasien'" } },
  });
  await db.table("mutasi_tagihan", {
    kind: "ledger",
    // What changes a bill's debt, deposit or credit outside a settlement.
    columns: `
      tagihan_id uuid not null,
      tanggal date not null,
      jenis text not null check (jenis in ('utang', 'deposit', 'deposit_kembali', 'refund', 'kompensasi', 'pindah', 'hapus_utang')),
      metode_bayar_id uuid,
      referensi text,
      pos text,
      -- Money in; negative when it goes out.
      uang bigint not null default 0,
      utang bigint not null default 0,
      deposit bigint not null default 0,
      kredit bigint not null default 0,
      membatalkan_id uuid,
      check (jenis = 'pindah' or uang + utang = deposit + kredit)`,
    references: { tagihan_id: "tagihan", metode_bayar_id: "metode_bayar", membatalkan_id: "mutasi_tagihan" },
    unique: { membatalkan: "membatalkan_id" },
    indexes: { tanggal: "tanggal" },
  });
  await db.table("kredit", {
    kind: "ledger",
    // What came back of a charge that a cashier had settled. Undoing that settlement repeats the row, negated.
    columns: `
      tagihan_id uuid not null,
      tanggal date not null,
      pelunasan_id uuid not null,
      biaya_id uuid not null,
      qty numeric not null check (qty <> 0),
      -- Owed to the patient.
      bagian_pasien bigint not null,
      -- No longer claimed from the guarantor.
      bagian_penjamin bigint not null,
      -- The second guarantor's part of that.
      bagian_kedua bigint not null,
      -- The VAT in both shares.
      ppn bigint not null,
      keterangan text not null`,
    references: { tagihan_id: "tagihan", pelunasan_id: "pelunasan", biaya_id: "biaya" },
    indexes: { tanggal: "tanggal" },
  });
});
