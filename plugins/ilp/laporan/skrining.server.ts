import { countWhere, defineReport } from "@nadi/platform/server";
import { KLASTER_LABELS } from "../klaster/klaster";
import { IDENTITY_SQL } from "../entry/sql.server";
import manifest from "../manifest";
import { TINGKAT } from "../skrining/instrument";
import { INSTRUMENT_NAMES } from "../skrining/instruments";
import { TINDAK_LANJUT } from "../skrining/schema";

const FOLLOW_UP = { belum: "Belum", ...TINDAK_LANJUT, tidak_perlu: "Tidak perlu" };

export const skriningReport = defineReport({
  manifest,
  screen: "/laporan/skrining",
  filters: {
    instrumen: { label: "Skrining", choices: INSTRUMENT_NAMES },
    klaster: { label: "Klaster", choices: KLASTER_LABELS },
    tingkat: { label: "Kesimpulan", choices: TINGKAT },
    tindak_lanjut: { label: "Tindak lanjut", choices: FOLLOW_UP },
  },
  query: (ctx, { period }) =>
    ctx
      .db("skrining as s")
      .join("kunjungan_ilp as v", "v.id", "s.kunjungan_id")
      .join("pasien as p", "p.id", "v.pasien_id")
      .where({ "v.cabang_id": ctx.cabang.id, "s.alasan_cabut": null })
      .whereNot("v.status", "cancelled")
      .whereBetween("v.tanggal", [period.from, period.to])
      .select("s.id", "v.tanggal", "v.pasien_id", "v.jenis_kelamin", "instrumen", "hasil", "tingkat")
      .select(
        ctx.db
          .raw(`${IDENTITY_SQL}, v.klaster::text, extract(year from age(v.tanggal, v.tgl_lahir))::int as umur,
          case when tingkat = 'normal' then 'tidak_perlu' else coalesce(tindak_lanjut, 'belum') end as tindak_lanjut`),
      ),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    no_rm: "No. RM",
    nama: "Pasien",
    jenis_kelamin: { label: "L/P" },
    umur: { label: "Umur", kind: "number" },
    klaster: { label: "Klaster", group: true },
    instrumen: { label: "Skrining", labels: INSTRUMENT_NAMES, group: true },
    hasil: "Hasil",
    tindak_lanjut: { label: "Tindak lanjut", labels: FOLLOW_UP, group: true },
  },
  figures: {
    skrining: { label: "Skrining", sql: "count(*)" },
    pasien: { label: "Pasien", sql: "count(distinct pasien_id)" },
    normal: { label: "Normal", sql: countWhere("tingkat = 'normal'") },
    risiko: { label: "Berisiko", sql: countWhere("tingkat = 'risiko'") },
    temuan: { label: "Perlu dokter", sql: countWhere("tingkat = 'temuan'") },
    belum: { label: "Belum ditindak", sql: countWhere("tindak_lanjut = 'belum'") },
  },
  chart: { by: "tanggal", figures: ["normal", "risiko", "temuan"] },
});
