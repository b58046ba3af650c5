import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("akun", {
    columns: `
      kode text not null,
      nama text not null,
      kelompok text not null,
      -- Its code in the default chart, by which the default mapping finds it after it is renumbered.
      bawaan text,
      aktif boolean not null default true`,
    // On an expression, so that renumbering does not lock out the postings that refer to the account.
    unique: { kode: "lower(kode)", bawaan: "bawaan" },
  });
  await db.table("pemetaan_akun", {
    columns: `pos text not null, metode_bayar_id uuid, akun_id uuid not null`,
    references: { akun_id: "akun", metode_bayar_id: "metode_bayar" },
    unique: { pos: "pos, coalesce(metode_bayar_id::text, '')" },
  });
  await db.table("pembukuan", {
    columns: `
      dimulai boolean not null,
      -- The cut-off. Null when the books were kept from the clinic's first transaction.
      mulai date,
      -- An id made when the cut-off was chosen. Later events are not in the opening balances, whatever their date.
      batas_id uuid,
      ditutup_sampai date`,
    unique: { satu: "(true)" },
  });
  await db.table("kategori_biaya", {
    columns: `nama text not null, akun_id uuid not null, aktif boolean not null default true`,
    references: { akun_id: "akun" },
    unique: { nama: "lower(nama)" },
  });
  await db.table("jurnal", {
    kind: "ledger",
    columns: `
      nomor text not null,
      cabang_id uuid not null,
      tanggal date not null,
      jenis text not null,
      keterangan text not null,
      total bigint not null check (total > 0),
      pihak text,
      referensi text,
      peristiwa_id uuid,
      membalik_id uuid,
      kategori_biaya_id uuid`,
    references: {
      cabang_id: "cabang",
      peristiwa_id: "peristiwa_keuangan",
      membalik_id: "jurnal",
      kategori_biaya_id: "kategori_biaya",
    },
    unique: { nomor: "nomor", peristiwa: "peristiwa_id", membalik: "membalik_id" },
    indexes: { tanggal: "tanggal, id", cabang: "cabang_id, tanggal, id", jenis: "jenis, tanggal" },
  });
  await db.table("jurnal_baris", {
    kind: "ledger",
    columns: `
      jurnal_id uuid not null,
      cabang_id uuid not null,
      tanggal date not null,
      akun_id uuid not null,
      debit bigint not null check (debit >= 0),
      kredit bigint not null check (kredit >= 0),
      -- What the financial event called it. Empty on a line that a user wrote.
      pos text not null,
      -- 'kas' on every line of a journal that touches cash or bank: the cash flow statement is their sum.
      sifat text not null check (sifat in ('nonkas', 'kas', 'awal', 'penutup')),
      catatan text,
      check ((debit = 0) <> (kredit = 0))`,
    references: { jurnal_id: "jurnal", akun_id: "akun" },
    indexes: { akun: "akun_id, tanggal, id" },
  });
  await db.table("jurnal_lampiran", {
    kind: "ledger",
    columns: `jurnal_id uuid not null, file_id uuid not null`,
    references: { jurnal_id: "jurnal", file_id: "file" },
  });
  await db.table("mutasi_harian", {
    kind: "derived",
    columns: `
      tanggal date not null,
      cabang_id uuid not null,
      akun_id uuid not null,
      pos text not null,
      sifat text not null,
      -- Each connection adds to rows of its own, so no sale waits for another. 0 once they are merged.
      lajur integer not null,
      debit bigint not null,
      kredit bigint not null,
      baris integer not null`,
    unique: { kunci: "tanggal, cabang_id, akun_id, pos, sifat, lajur" },
    indexes: { terpisah: { on: "tanggal", where: "lajur <> 0" } },
  });
  await db.table("mutasi_total", {
    kind: "derived",
    // The daily sums of all days together, from which a balance is counted back.
    columns: `
      cabang_id uuid not null,
      akun_id uuid not null,
      pos text not null,
      sifat text not null,
      lajur integer not null,
      debit bigint not null,
      kredit bigint not null,
      baris integer not null`,
    unique: { kunci: "cabang_id, akun_id, pos, sifat, lajur" },
  });
  await db.sql(`
    -- Postings share a month's lock, and closing the month takes it alone.
    create function kunci_bulan(tanggal date) returns bigint language sql stable
      return hashtextextended('buku:' || current_klinik() || to_char(tanggal, ':YYYY-MM'), 0);

    -- The first day from this one that takes a posting. It never waits: a month being closed counts as closed.
    create function tanggal_terbuka(wanted date) returns date language plpgsql as $$
    declare first_open date;
    begin
      loop
        if pg_try_advisory_xact_lock_shared(kunci_bulan(wanted)) then
          select greatest(mulai, ditutup_sampai + 1) into first_open from pembukuan;
          if first_open is null or wanted >= first_open then return wanted; end if;
          wanted := first_open;
        else
          wanted := date_trunc('month', wanted) + interval '1 month';
        end if;
      end loop;
    end $$;

    -- A journal and all its lines are therefore inserted by one statement.
    create function jurnal_utuh(wanted uuid) returns boolean language sql
      return (select coalesce(sum(b.debit) = j.total and sum(b.kredit) = j.total
                              and bool_and(b.tanggal = j.tanggal and b.cabang_id = j.cabang_id), false)
                from jurnal j left join jurnal_baris b on b.klinik_id = j.klinik_id and b.jurnal_id = wanted
               where j.id = wanted group by j.total);

    create function periksa_jurnal() returns trigger language plpgsql as $$
    begin
      perform pg_advisory_xact_lock_shared(kunci_bulan(tanggal)) from (select distinct tanggal from baru) days;
      if exists (select from baru join pembukuan using (klinik_id) where tanggal <= ditutup_sampai) then
        raise check_violation using message = 'The period is closed.', constraint = 'jurnal_periode';
      end if;
      if exists (select from baru where (select id from jurnal_baris where jurnal_id = baru.id limit 1) is null) then
        raise check_violation using message = 'A journal has no lines.', constraint = 'jurnal_seimbang';
      end if;
      return null;
    end $$;
    create trigger periksa after insert on jurnal referencing new table as baru
      for each statement execute function periksa_jurnal();

    create function bukukan_baris() returns trigger language plpgsql as $$
    begin
      if exists (select from (select distinct jurnal_id from baru offset 0) ids where jurnal_utuh(jurnal_id) is not true) then
        raise check_violation using message = 'A journal does not balance.', constraint = 'jurnal_seimbang';
      end if;
      insert into mutasi_harian as m (klinik_id, tanggal, cabang_id, akun_id, pos, sifat, lajur, debit, kredit, baris)
      select klinik_id, tanggal, cabang_id, akun_id, pos, sifat, pg_backend_pid(), sum(debit), sum(kredit), count(*)
        from baru group by klinik_id, tanggal, cabang_id, akun_id, pos, sifat
          on conflict (klinik_id, tanggal, cabang_id, akun_id, pos, sifat, lajur) do update
         set debit = m.debit + excluded.debit, kredit = m.kredit + excluded.kredit, baris = m.baris + excluded.baris;
      insert into mutasi_total as m (klinik_id, cabang_id, akun_id, pos, sifat, lajur, debit, kredit, baris)
      select klinik_id, cabang_id, akun_id, pos, sifat, pg_backend_pid(), sum(debit), sum(kredit), count(*)
        from baru group by klinik_id, cabang_id, akun_id, pos, sifat
          on conflict (klinik_id, cabang_id, akun_id, pos, sifat, lajur) do update
         set debit = m.debit + excluded.debit, kredit = m.kredit + excluded.kredit, baris = m.baris + excluded.baris;
      return null;
    end $$;
    create trigger bukukan after insert on jurnal_baris referencing new table as baru
      for each statement execute function bukukan_baris();
  `);
});
