import { defineMigration } from "@nadi/platform/migration";

/** Outdates the days from the first settlement of those charges on. */
const outdate = (charges: string): string => `
  perform usangkan_rekap(new.klinik_id, min(
    (select tanggal from pelunasan where klinik_id = new.klinik_id and id = line.pelunasan_id)))
     from pelunasan_baris line where klinik_id = new.klinik_id and biaya_id = any(${charges})`;

// All that changes the days which dashboards keep of the sales reports. A line's cost may come after its sale.
export default defineMigration(async (db) => {
  await db.sql(`
    create trigger rekap after insert on pelunasan for each row execute function usangkan_tanggal();
    create trigger rekap after insert on kredit for each row execute function usangkan_tanggal();

    create function usangkan_biaya() returns trigger language plpgsql as $$
    begin
      ${outdate("array[new.id]")};
      return null;
    end $$;
    create trigger rekap after update of kategori, item_id, qty, biaya_pokok, stok_sumber_id on biaya
      for each row execute function usangkan_biaya();

    create function usangkan_pengambilan() returns trigger language plpgsql as $$
    begin
      ${outdate("array(select id from biaya where klinik_id = new.klinik_id and stok_sumber_id = new.sumber_id)")};
      return null;
    end $$;
    create trigger rekap after insert on stok_gerakan for each row
      when (new.jenis = 'take') execute function usangkan_pengambilan()`);
});
