import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("shift_kasir", {
    // HH:MM. One that ends before it starts runs past midnight.
    columns: `nama text not null, mulai text not null, selesai text not null, aktif boolean not null default true`,
    unique: { nama: "lower(nama)" },
  });
  await db.table("batas_diskon", {
    // By the role's code, so that a role can still be deleted.
    columns: `peran text not null, persen numeric not null check (persen between 0 and 100)`,
    unique: { peran: "peran" },
  });
  await db.table("laci", {
    columns: `
      cabang_id uuid not null,
      user_id uuid not null,
      status text not null default 'open' check (status in ('open', 'closed')),
      modal bigint not null check (modal >= 0),
      tanggal_buka date not null,
      tanggal_tutup date,
      closed_at timestamptz,
      -- At closing: the cash that should have been there, and the cash that was.
      seharusnya bigint,
      dihitung bigint check (dihitung >= 0),
      selisih bigint generated always as (dihitung - seharusnya) stored,
      catatan text,
      shift_id uuid,
      -- How many of each note and coin were counted.
      pecahan jsonb,
      -- A hand-over: to whom, and how much stays in the drawer; and the register that this one took over.
      penerima_id uuid,
      ditinggal bigint check ((ditinggal is null) = (penerima_id is null) and ditinggal <= dihitung),
      dari_laci_id uuid,
      check (num_nonnulls(closed_at, seharusnya, dihitung) = case status when 'closed' then 3 else 0 end)`,
    references: {
      cabang_id: "cabang",
      user_id: "users",
      shift_id: "shift_kasir",
      penerima_id: "users",
      dari_laci_id: "laci",
    },
    unique: { dari: "dari_laci_id", open: { on: "user_id, cabang_id", where: "status = 'open'" } },
  });
  await db.table("laci_mutasi", {
    kind: "ledger",
    // Cash that enters or leaves a register without a receipt. Out is negative.
    columns: `laci_id uuid not null, tanggal date not null, jenis text not null, jumlah bigint not null check (jumlah <> 0), keterangan text not null`,
    references: { laci_id: "laci" },
  });
  await db.table("transaksi_kasir", {
    kind: "ledger",
    // One receipt. A void is a row of its own, with its original's number and negative amounts.
    columns: `
      cabang_id uuid not null,
      tanggal date not null,
      laci_id uuid not null,
      jenis text not null check (jenis in ('penjualan', 'utang', 'deposit', 'deposit_kembali', 'refund')),
      tagihan_id uuid not null,
      pelunasan_id uuid check ((pelunasan_id is not null) = (jenis = 'penjualan')),
      mutasi_id uuid check ((mutasi_id is null) = (jenis = 'penjualan')),
      membatalkan_id uuid,
      nomor text not null,
      -- The money that was kept, by all methods; negative when it went out.
      jumlah bigint not null,
      diterima bigint not null,
      kembalian bigint generated always as (diterima - jumlah) stored,
      -- What it did to the cash in the register.
      kas bigint not null,
      -- For a void, a refund, or a discount above the limit.
      alasan text,
      disetujui_oleh uuid`,
    references: {
      cabang_id: "cabang",
      laci_id: "laci",
      tagihan_id: "tagihan",
      pelunasan_id: "pelunasan",
      mutasi_id: "mutasi_tagihan",
      membatalkan_id: "transaksi_kasir",
      disetujui_oleh: "users",
    },
    unique: {
      pelunasan: "pelunasan_id",
      mutasi: "mutasi_id",
      membatalkan: "membatalkan_id",
      nomor: { on: "nomor", where: "membatalkan_id is null" },
    },
    indexes: { tanggal: "cabang_id, tanggal" },
  });
  await db.table("struk_cetak", {
    kind: "ledger",
    // The first print of a receipt. Any later one is a reprint.
    columns: `transaksi_id uuid not null, bentuk text not null`,
    references: { transaksi_id: "transaksi_kasir" },
    unique: { transaksi: "transaksi_id, bentuk" },
  });
  await db.view(
    "penerimaan_kasir",
    `select paid.id, t.id as transaksi_id, t.cabang_id, t.tanggal, t.created_at, t.laci_id, t.nomor, t.jenis,
            t.membatalkan_id is not null as batal, paid.metode_bayar_id, m.nama as metode, paid.pos, paid.referensi, paid.jumlah
       from transaksi_kasir t
      cross join lateral (
        select id, metode_bayar_id, pos, referensi, jumlah from pelunasan_bagian where pelunasan_id = t.pelunasan_id
         union all select id, metode_bayar_id, pos, referensi, uang from mutasi_tagihan where id = t.mutasi_id) paid
       join metode_bayar m on m.id = paid.metode_bayar_id`,
  );
  await db.view(
    "penjualan_kasir",
    `select t.id, t.cabang_id, t.tanggal, t.created_at, t.nomor, t.jenis, t.laci_id, t.pelunasan_id, t.mutasi_id,
            t.jumlah, t.diterima, t.kembalian, t.kas, t.alasan, t.tagihan_id, b.kunjungan_id, b.dokumen,
            coalesce(p.nama, b.pembeli, 'Umum') as pembeli, p.no_rm, p.telepon, u.nama as kasir,
            (select string_agg(metode, ', ' order by id) from penerimaan_kasir where transaksi_id = t.id) as metode,
            (select string_agg(referensi, ', ' order by id) from penerimaan_kasir where transaksi_id = t.id) as referensi,
            (select coalesce(sum(jumlah), 0)::bigint from pelunasan_bagian
              where pelunasan_id = t.pelunasan_id and pos = 'piutang_pasien') as utang,
            reversal.alasan as alasan_batal
       from transaksi_kasir t
       left join tagihan b on b.id = t.tagihan_id
       left join users u on u.id = t.created_by
       left join kunjungan k on k.id = b.kunjungan_id
       left join pasien p on p.id = k.pasien_id
       left join transaksi_kasir reversal on reversal.membatalkan_id = t.id
      where t.membatalkan_id is null`,
  );
});
