import { defineReport } from "@nadi/platform/server";
import manifest from "../manifest";
import { JENIS_KELAMIN } from "../pasien/schema";

/** The life stages of the Ministry of Health, by the age in whole years at which each begins. */
const AGE_BANDS = {
  0: "0–4 tahun",
  5: "5–9 tahun",
  10: "10–18 tahun",
  19: "19–44 tahun",
  45: "45–59 tahun",
  60: "60 tahun ke atas",
};

/** Padded, so that the bands sort by age. */
const BANDS = Object.fromEntries(
  Object.entries(AGE_BANDS).map(([from, label]) => [`u${from.padStart(2, "0")}`, label]),
);

/** By the birth date, since working out the age of every patient takes longer than reading them. */
const BAND_SQL = `case ${Object.keys(BANDS)
  .reverse()
  .map(
    (band) =>
      `when tgl_lahir <= (:today::date - interval '${Number(band.slice(1))} years')::date then '${band}'`,
  )
  .join(" ")} end as kelompok_umur`;

const PAYERS = { bpjs: "BPJS Kesehatan", asuransi: "Asuransi", perusahaan: "Perusahaan", umum: "Umum" };

const PAYER_SQL = `case when no_bpjs is not null then 'bpjs'
  when p.id in (select pasien_id from pasien_penjamin k join penjamin j on j.id = k.penjamin_id
                 where j.jenis = 'asuransi' and coalesce(berlaku_sampai >= :today, true)) then 'asuransi'
  when p.id in (select pasien_id from pasien_penjamin where coalesce(berlaku_sampai >= :today, true)
                union all
                select pasien_id from anggota_badan_usaha a join badan_usaha b on b.id = a.badan_usaha_id
                 where b.aktif and b.penjamin_id is not null and coalesce(kontrak_sampai >= :today, true)) then 'perusahaan'
  else 'umum' end as penjamin`;

export const pasienReport = defineReport({
  manifest,
  screen: "/laporan/pasien",
  description:
    "Pasien semua cabang yang masih hidup, dengan umurnya hari ini. Yang punya beberapa penjamin dihitung sekali: BPJS, lalu asuransi, lalu perusahaan.",
  period: false,
  filters: {
    kelompok_umur: { label: "Umur", choices: BANDS },
    jenis_kelamin: { label: "Jenis kelamin", choices: JENIS_KELAMIN },
    penjamin: { label: "Penjamin", choices: PAYERS },
  },
  query(ctx) {
    const today = ctx.today();
    const living = ctx
      .db("pasien")
      .whereRaw("not meninggal and digabung_ke is null")
      .select("id", "no_rm", "nama", "jenis_kelamin", "no_bpjs", "tgl_lahir")
      .select(ctx.db.raw("extract(year from age(?::date, tgl_lahir))::int as umur", [today]));
    return ctx.db
      .from(living.as("p"))
      .select(
        "id",
        "no_rm",
        "nama",
        "jenis_kelamin",
        "umur",
        ctx.db.raw(BAND_SQL, { today }),
        ctx.db.raw(PAYER_SQL, { today }),
      );
  },
  columns: {
    no_rm: "No. RM",
    nama: "Nama",
    umur: { label: "Umur", kind: "number" },
    kelompok_umur: { label: "Kelompok umur", labels: BANDS, group: true },
    jenis_kelamin: { label: "Jenis kelamin", labels: JENIS_KELAMIN, group: true },
    penjamin: { label: "Penjamin", labels: PAYERS, group: true },
  },
  figures: {
    pasien: { label: "Pasien", sql: "count(*)" },
    laki_laki: { label: "Laki-laki", sql: "count(*) filter (where jenis_kelamin = 'L')" },
    perempuan: { label: "Perempuan", sql: "count(*) filter (where jenis_kelamin = 'P')" },
  },
  chart: { by: "kelompok_umur", figures: ["laki_laki", "perempuan"] },
});
