import { defineMigration } from "@nadi/platform/migration";

// All that changes the days which dashboards keep of the visit and waiting-time reports.
export default defineMigration(async (db) => {
  await db.sql(`
    create trigger rekap after insert or delete
        or update of cabang_id, pasien_id, poli_id, penjamin_id, tanggal, waktu, nomor, status, alasan_susulan
        on kunjungan for each row execute function usangkan_tanggal();

    create function usangkan_tahap() returns trigger language plpgsql as $$
    declare stage kunjungan_tahap := coalesce(new, old);
    begin
      perform usangkan_rekap(klinik_id, tanggal) from kunjungan
        where klinik_id = stage.klinik_id and id = stage.kunjungan_id;
      return null;
    end $$;
    create trigger rekap after insert or update or delete on kunjungan_tahap
      for each row execute function usangkan_tahap();

    create trigger rekap after update on poli for each row
      when ((old.nama, old.jenis) is distinct from (new.nama, new.jenis)) execute function usangkan_semua();
    create trigger rekap after update on penjamin for each row
      when (old.nama <> new.nama) execute function usangkan_semua()`);
});
