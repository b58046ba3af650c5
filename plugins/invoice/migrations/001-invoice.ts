import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("invoice", {
    columns: `
      cabang_id uuid not null,
      status text not null default 'draft' check (status in ('draft', 'issued', 'void')),
      -- Taken at issue, so that a discarded draft leaves no gap.
      nomor text check ((nomor is null) = (status = 'draft')),
      -- Whose visits it bills: a guarantor's, or only those of one company's members.
      penjamin_id uuid,
      badan_usaha_id uuid,
      kepada text not null,
      alamat text,
      npwp text,
      kontak text,
      referensi text,
      tanggal date not null,
      jatuh_tempo date not null check (jatuh_tempo >= tanggal),
      catatan text,
      -- On the free lines, as typed: up to 100 a percentage, above that an amount.
      diskon numeric,
      ppn numeric,
      total bigint not null check (total >= 0),
      penagihan_id uuid check ((penagihan_id is null) = (status = 'draft')),
      -- The sale of its free lines.
      pelunasan_id uuid,
      diterbitkan_oleh uuid,
      alasan_batal text`,
    references: {
      cabang_id: "cabang",
      penjamin_id: "penjamin",
      badan_usaha_id: "badan_usaha",
      penagihan_id: "penagihan",
      pelunasan_id: "pelunasan",
      diterbitkan_oleh: "users",
    },
    unique: { nomor: "nomor" },
  });
  await db.table("invoice_baris", {
    columns: `
      invoice_id uuid not null,
      urutan integer not null,
      uraian text not null,
      kategori text not null,
      qty numeric not null check (qty > 0),
      harga bigint not null check (harga >= 0)`,
    references: { invoice_id: "invoice" },
  });
  await db.table("invoice_kunjungan", {
    kind: "derived",
    columns: `
      invoice_id uuid not null,
      -- The guarantor's share of one settlement of the visit.
      piutang_id uuid not null,
      kunjungan_id uuid not null,
      jumlah bigint not null check (jumlah > 0),
      -- False on a void invoice, which keeps its list but lets the visit be billed again.
      aktif boolean not null default true`,
    references: { invoice_id: "invoice", piutang_id: "pelunasan_bagian", kunjungan_id: "kunjungan" },
    unique: { piutang: { on: "piutang_id", where: "aktif" } },
  });
  await db.view(
    "invoice_ringkas",
    `select invoice.*, paid.jumlah as dibayar, paid.selisih,
            case status when 'issued' then total - paid.jumlah - paid.selisih else 0 end as sisa
       from invoice
      cross join lateral (
        select coalesce(sum(jumlah), 0)::bigint as jumlah, coalesce(sum(selisih), 0)::bigint as selisih
          from pembayaran_piutang where penagihan_id = invoice.penagihan_id) paid`,
  );
});
