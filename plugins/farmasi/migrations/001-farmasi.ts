import { defineMigration, type Migrator } from "@nadi/platform/migration";

const BENTUK = "('puyer', 'kapsul', 'sirup', 'salep')";

async function createPrescriptions(db: Migrator): Promise<void> {
  await db.table("resep", {
    columns: `
      cabang_id uuid not null,
      pasien_id uuid not null,
      -- An outside prescription and a later fill have no visit, so they name their bill.
      kunjungan_id uuid,
      tagihan_id uuid,
      check (num_nonnulls(kunjungan_id, tagihan_id) = 1),
      -- The prescription of which this is a later fill.
      asal_id uuid,
      -- Given when it is first signed or taken in.
      nomor text,
      no_antrean text not null,
      -- The kind of care, whose store dispenses it.
      depo text not null default 'rawat_jalan' check (depo in ('rawat_jalan', 'ugd', 'rawat_inap')),
      status text not null default 'draft'
        check (status in ('draft', 'external', 'waiting', 'reviewed', 'ready', 'handed_over', 'cancelled')),
      -- Review or payment has set its stock aside, and the reservation follows its lines.
      dipesan boolean not null default false,
      -- The day on which it was written.
      tanggal date not null,
      penulis_id uuid,
      penulis_nama text not null,
      penulis_sip text,
      -- Where an outside prescription was written, and whether the patient brought only a copy of it.
      faskes text,
      salinan boolean not null default false,
      -- For a child who was not weighed at this visit.
      berat_badan numeric check (berat_badan > 0),
      alasan_berat text,
      sent_at timestamptz,
      penelaah_nama text,
      reviewed_at timestamptz,
      -- The points of the checklist that were not met, and what was done about them.
      temuan text[] not null default '{}',
      tindak_lanjut text,
      penyerah_id uuid,
      penyerah_nama text,
      -- Who collected it, if not the patient.
      penerima text,
      konseling boolean not null default false,
      -- When it was handed over or cancelled, and the day on which it left the queue.
      closed_at timestamptz,
      tanggal_selesai date,
      -- Why it was cancelled, or why its hand-over was undone.
      alasan text`,
    references: {
      cabang_id: "cabang",
      pasien_id: "pasien",
      kunjungan_id: "kunjungan",
      tagihan_id: "tagihan",
      asal_id: "resep",
    },
    unique: {
      nomor: "nomor",
      open: { on: "kunjungan_id", where: "closed_at is null" },
      open_fill: { on: "asal_id", where: "closed_at is null" },
    },
    indexes: { worklist: "cabang_id, status, tanggal_selesai" },
  });
  await db.table("resep_item", {
    columns: `
      resep_id uuid not null,
      -- The line of which this is a later fill.
      asal_id uuid,
      urutan integer not null,
      -- Null for a racikan, and for a drug that the clinic does not carry.
      varian_id uuid,
      nama text not null,
      satuan text not null,
      -- Makes it a racikan.
      bentuk text check (bentuk in ${BENTUK}),
      dtd boolean not null default false,
      -- When its ingredients left the stock.
      diracik_at timestamptz,
      -- As typed, and as the patient reads it.
      signa text not null,
      aturan text not null,
      -- How many of its units a day takes, where the signa says.
      sehari numeric check (sehari > 0),
      -- What the doctor wrote, what is given and charged here, and what came back.
      qty_resep numeric not null check (qty_resep > 0),
      qty numeric not null check (qty between 0 and qty_resep),
      qty_kembali numeric not null default 0 check (qty_kembali between 0 and qty),
      -- How many times it may be filled again.
      iter integer not null default 0 check (iter >= 0),
      -- The doctor sends the patient to buy it elsewhere.
      luar boolean not null default false,
      -- A line is erased from a draft, and dropped from a prescription that was signed.
      status text not null default 'active' check (status in ('active', 'erased', 'dropped')),
      alasan_ubah text,
      -- What the doctor wrote before the pharmacist replaced it, and who agreed.
      pengganti_dari text,
      disetujui_oleh text,
      -- The warnings that each of them overrode, and why.
      peringatan_dokter text[] not null default '{}',
      alasan_dokter text,
      peringatan_apoteker text[] not null default '{}',
      alasan_apoteker text`,
    references: { resep_id: "resep", asal_id: "resep_item", varian_id: "produk_varian" },
    indexes: { dibuat: "created_at" },
  });
  await db.table("resep_bahan", {
    columns: `
      item_id uuid not null,
      urutan integer not null,
      varian_id uuid not null,
      -- As typed: 120 mg, 1/3 tab.
      takaran text not null,
      -- The exact amount for all that was prescribed, and the units issued for what is given.
      perlu numeric not null check (perlu > 0),
      qty numeric not null check (qty >= 0),
      harga bigint not null`,
    references: { item_id: "resep_item", varian_id: "produk_varian" },
    indexes: { dibuat: "created_at" },
  });
  await db.view(
    "resep_ringkas",
    `select r.id, r.cabang_id, r.kunjungan_id, r.tagihan_id, r.asal_id, r.nomor, r.no_antrean, r.status, r.tanggal,
            r.depo, r.penulis_nama, r.sent_at, r.closed_at, r.tanggal_selesai, r.alasan, r.created_at,
            r.pasien_id, p.nama, p.no_rm, p.tgl_lahir, p.alamat, p.telepon, k.prioritas,
            case when r.asal_id is not null then 'Tebus ulang' else coalesce(poli.nama, 'Resep luar') end as asal,
            coalesce(penjamin.jenis, 'umum') as penjamin_jenis
       from resep r
       left join pasien p on p.id = r.pasien_id
       left join tagihan t on t.id = r.tagihan_id
       left join kunjungan k on k.id = case when r.kunjungan_id is null then t.kunjungan_id else r.kunjungan_id end
       left join poli on poli.id = k.poli_id
       left join penjamin on penjamin.id = k.penjamin_id`,
  );
  // Each product that a line gives, less what came back, with the source under which its stock moves.
  await db.view(
    "resep_obat",
    `select id, resep_id, id as item_id, varian_id, qty - qty_kembali as qty, false as racikan,
            'resep' as sumber_jenis, resep_id as sumber_id
       from resep_item where status = 'active' and varian_id is not null
      union all
     select bahan.id, item.resep_id, item.id, bahan.varian_id, case when item.qty_kembali = 0 then bahan.qty else 0 end,
            true, 'resep_racikan', item.id
       from resep_bahan bahan join resep_item item on (item.klinik_id, item.id) = (bahan.klinik_id, bahan.item_id)
      where item.status = 'active'`,
  );
}

async function createLists(db: Migrator): Promise<void> {
  await db.table("racikan", {
    columns: `
      nama text not null,
      bentuk text not null check (bentuk in ${BENTUK}),
      dtd boolean not null,
      qty numeric not null check (qty > 0),
      signa text,
      aktif boolean not null default true`,
    unique: { nama: "lower(nama)" },
  });
  await db.table("racikan_bahan", {
    columns: `racikan_id uuid not null, urutan integer not null, varian_id uuid not null, takaran text not null`,
    references: { racikan_id: "racikan", varian_id: "produk_varian" },
  });
  await db.table("paket_resep", {
    // A prescriber's own set. Its lines are checked afresh whenever they are prescribed.
    columns: `user_id uuid not null, nama text not null, lines jsonb not null`,
    unique: { nama: "user_id, lower(nama)" },
  });
  await db.table("interaksi", {
    // Each side is the name of a substance or of a drug group.
    columns: `zat_a text not null, zat_b text not null, akibat text not null, aktif boolean not null default true`,
    unique: { pair: "least(lower(zat_a), lower(zat_b)), greatest(lower(zat_a), lower(zat_b))" },
  });
}

async function createReturns(db: Migrator): Promise<void> {
  await db.table("pengembalian", {
    columns: `
      cabang_id uuid not null,
      nomor text not null,
      tanggal date not null,
      resep_id uuid,
      pengeluaran_id uuid,
      check (num_nonnulls(resep_id, pengeluaran_id) = 1),
      alasan text not null,
      status text not null default 'pending' check (status in ('pending', 'processed', 'cancelled')),
      -- Who processed or cancelled it.
      petugas_nama text,
      closed_at timestamptz,
      alasan_batal text`,
    references: { cabang_id: "cabang", resep_id: "resep", pengeluaran_id: "pengeluaran_bhp" },
    unique: { nomor: "nomor" },
    indexes: { list: "cabang_id, status, created_at" },
  });
  await db.table("pengembalian_item", {
    columns: `
      pengembalian_id uuid not null,
      urutan integer not null,
      resep_item_id uuid,
      -- Null for a racikan. The batch is null too where no stock was kept.
      varian_id uuid,
      batch_id uuid,
      batch text,
      kedaluwarsa date,
      nama text not null,
      satuan text not null,
      qty numeric not null check (qty > 0),
      -- Why it can never be sold again.
      tidak_layak text,
      tindakan text check (tindakan in ('restock', 'write_off')),
      -- What the clinic owes the patient for it.
      kredit bigint not null default 0`,
    references: {
      pengembalian_id: "pengembalian",
      resep_item_id: "resep_item",
      varian_id: "produk_varian",
      batch_id: "stok_batch",
    },
  });
}

export default defineMigration(async (db) => {
  await createPrescriptions(db);
  await createLists(db);
  await createReturns(db);
});
