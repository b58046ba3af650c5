import { defineMigration, type Migrator } from "@nadi/platform/migration";

const IS_OWED = "pos in ('piutang_penjamin', 'piutang_invoice')";

async function createLedger(db: Migrator): Promise<void> {
  await db.table("penagihan", {
    // The document with which shares are being collected, such as an invoice. Withdrawing it frees them.
    columns: `
      cabang_id uuid not null,
      sumber_jenis text not null,
      sumber_id uuid not null,
      nomor text not null,
      debitur text not null,
      tanggal date not null,
      jatuh_tempo date not null,
      -- The address of the document's own screen.
      tautan text not null,
      -- A claim: owed at its payer's own tariff, and paid only through its own screen.
      klaim boolean not null default false,
      tanggal_tarik date`,
    references: { cabang_id: "cabang" },
    unique: { sumber: "sumber_id, sumber_jenis" },
  });
  await db.table("penagihan_baris", {
    kind: "derived",
    columns: `
      penagihan_id uuid not null,
      piutang_id uuid not null,
      jumlah bigint not null,
      -- What a claim's tariff adds to the share, or takes from it.
      selisih_tarif bigint not null default 0 check (jumlah + selisih_tarif >= 0),
      aktif boolean not null default true`,
    references: { penagihan_id: "penagihan", piutang_id: "pelunasan_bagian" },
    unique: { piutang: { on: "piutang_id", where: "aktif" } },
  });
  await db.table("pembayaran_piutang", {
    kind: "ledger",
    // What a guarantor paid, and what it will not. A reversal repeats its original, negated.
    columns: `
      cabang_id uuid not null,
      tanggal date not null,
      nomor text not null,
      debitur text not null,
      penagihan_id uuid,
      metode_bayar_id uuid,
      pos text,
      jumlah bigint not null,
      -- Closed without money, and what it is made of: [{jenis, jumlah}].
      selisih bigint not null,
      potongan jsonb not null,
      catatan text,
      membatalkan_id uuid,
      check (jumlah <> 0 or selisih <> 0),
      check ((jumlah = 0) = (pos is null))`,
    references: {
      cabang_id: "cabang",
      penagihan_id: "penagihan",
      metode_bayar_id: "metode_bayar",
      membatalkan_id: "pembayaran_piutang",
    },
    unique: { membatalkan: "membatalkan_id" },
    indexes: { tanggal: "cabang_id, tanggal" },
  });
  await db.table("pembayaran_piutang_baris", {
    kind: "ledger",
    columns: `
      pembayaran_id uuid not null,
      piutang_id uuid not null,
      -- The receivable that it lowers.
      pos text not null,
      jumlah bigint not null,
      selisih bigint not null`,
    references: { pembayaran_id: "pembayaran_piutang", piutang_id: "pelunasan_bagian" },
  });
  await db.sql(`create index pelunasan_bagian_piutang on pelunasan_bagian (klinik_id, pos, penjamin_id)
    where (${IS_OWED} or pos = 'tanggungan_bpjs') and jumlah > 0`);
}

const CREDITED = "case when share.kedua then k.bagian_kedua else k.bagian_penjamin - k.bagian_kedua end";

async function createViews(db: Migrator): Promise<void> {
  // Each guarantor's share of a settlement that stands, with what is left of it today.
  await db.view(
    "piutang",
    `select share.id, l.cabang_id, l.tanggal, l.tagihan_id, l.id as pelunasan_id, t.kunjungan_id, share.pos,
            share.penjamin_id, coalesce(penjamin.nama, t.pembeli) as debitur, held.penagihan_id,
            share.jumlah - credited.jumlah as jumlah,
            share.jumlah - credited.jumlah + coalesce(held.selisih_tarif, 0) - paid.jumlah as sisa
       from pelunasan_bagian share
       join pelunasan l on l.id = share.pelunasan_id
       join tagihan t on t.id = l.tagihan_id
       left join penjamin on penjamin.id = share.penjamin_id
       left join penagihan_baris held on held.piutang_id = share.id and held.aktif
      cross join lateral (
        select coalesce(sum(${CREDITED}), 0)::bigint as jumlah from kredit k where k.pelunasan_id = l.id) credited
      cross join lateral (
        select coalesce(sum(jumlah + selisih), 0)::bigint as jumlah
          from pembayaran_piutang_baris where piutang_id = share.id) paid
      where (share.${IS_OWED} or share.pos = 'tanggungan_bpjs') and share.jumlah > 0
        and not exists (select from pelunasan where membatalkan_id = l.id)`,
  );
  // Every change to what is owed, on its day. BPJS owes a share only while it is being claimed.
  await db.view(
    "piutang_mutasi",
    `select share.id as piutang_id, share.pos, l.cabang_id, l.tanggal, share.jumlah
       from pelunasan_bagian share join pelunasan l on l.id = share.pelunasan_id
      where share.${IS_OWED} and share.jumlah > 0
      union all
     select share.id, share.pos, reversal.cabang_id, reversal.tanggal, -share.jumlah
       from pelunasan_bagian share join pelunasan reversal on reversal.membatalkan_id = share.pelunasan_id
      where share.${IS_OWED} and share.jumlah > 0
      union all
     select share.id, share.pos, l.cabang_id, k.tanggal, -(${CREDITED})
       from pelunasan_bagian share join pelunasan l on l.id = share.pelunasan_id join kredit k on k.pelunasan_id = l.id
      where share.${IS_OWED} and share.jumlah > 0
      union all
     select share.id, 'piutang_bpjs', claim.cabang_id, moved.tanggal, moved.jumlah
       from penagihan claim join penagihan_baris line on line.penagihan_id = claim.id
       join pelunasan_bagian share on share.id = line.piutang_id and share.pos = 'tanggungan_bpjs'
      cross join lateral (values (claim.tanggal, line.jumlah + line.selisih_tarif),
                                 (claim.tanggal_tarik, -line.jumlah - line.selisih_tarif)) moved(tanggal, jumlah)
      where moved.tanggal is not null
      union all
     select line.piutang_id, line.pos, paid.cabang_id, paid.tanggal, -line.jumlah - line.selisih
       from pembayaran_piutang_baris line join pembayaran_piutang paid on paid.id = line.pembayaran_id`,
  );
  // What the documents, not their events, did to each balance. A debit is positive.
  await db.view(
    "saldo_tagihan",
    `select l.cabang_id, l.tanggal, share.pos, share.jumlah
       from pelunasan_bagian share join pelunasan l on l.id = share.pelunasan_id
      where share.pos in ('kas', 'uang_muka', 'piutang_pasien')
      union all
     select t.cabang_id, m.tanggal, part.pos, part.jumlah
       from mutasi_tagihan m join tagihan t on t.id = m.tagihan_id
      cross join lateral (values (m.pos, m.uang), ('piutang_pasien', m.utang), ('uang_muka', -m.deposit),
                                 ('kredit_pasien', -m.kredit)) part(pos, jumlah)
      where part.jumlah <> 0
      union all
     select t.cabang_id, k.tanggal, 'kredit_pasien', -k.bagian_pasien from kredit k join tagihan t on t.id = k.tagihan_id
      union all select cabang_id, tanggal, pos, jumlah from piutang_mutasi
      union all select cabang_id, tanggal, pos, jumlah from pembayaran_piutang where pos = 'kas'
      union all select cabang_id, tanggal, 'utang_jasa', -jumlah from jasa
      union all select cabang_id, tanggal, 'utang_jasa', jumlah from pembayaran_jasa
      union all select cabang_id, tanggal, pos, pajak - jumlah from pembayaran_jasa where pos = 'kas'`,
  );
}

export default defineMigration(async (db) => {
  await createLedger(db);
  await createViews(db);
});
