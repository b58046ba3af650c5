import { countWhere, defineReport, numberColumn } from "@nadi/platform/server";
import { limitsOf } from "../ambang/limits.server";
import { AKHIR, CARA, PENOLONG, PRESENTASI, TEMPAT } from "../ibu/schema";
import { KF_SQL, pregnancyQuery } from "../ibu/summary.server";
import { METODE } from "../kb/schema";
import manifest from "../manifest";
import {
  CONTACT_COLUMNS,
  CONTACT_SQL,
  dated,
  firstOfEach,
  NAME_COLUMNS,
  visitColumns,
} from "./columns.server";

const KEADAAN = { hamil: "Hamil", nifas: "Nifas", selesai: "Selesai nifas", ...AKHIR };
const REACTIVE = { true: "Reaktif", false: "Nonreaktif" };
const PERHATIAN = { berisiko: "Berisiko", terlambat: "Terlambat kembali", dekat: "HPL dalam 4 minggu" };

const ATTENTION_SQL: Record<string, string> = {
  berisiko: "cardinality(status.risiko) > 0",
  terlambat: "coalesce(h.selesai > per.hari, true) and anc.kembali < per.hari",
  dekat: "coalesce(h.selesai > per.hari, true) and h.hpl <= per.hari + 28",
};

const postpartumSql = (bblr: number): string => `
  left join persalinan s on s.kehamilan_id = h.id and s.alasan_cabut is null and s.tanggal <= per.hari
  cross join lateral (
    select count(*) filter (where hidup) as hidup, count(*) filter (where not hidup) as mati,
           count(*) filter (where hidup and berat_gram < ${bblr}) as bblr,
           string_agg(concat_ws(' ', jenis_kelamin, berat_gram || ' g', case when not hidup then '(lahir mati)' end), ', ' order by urutan) as bayi
      from kelahiran where persalinan_id = s.id) lahir
  cross join lateral (
    select ${firstOfEach("kf", 4)} from (
      select n.tanggal, ${KF_SQL} as kf from pemeriksaan_nifas n
       where n.kehamilan_id = h.id and n.alasan_cabut is null and n.tanggal <= per.hari and s.id is not null) visits) nifas
  left join lateral (
    select e.metode from kunjungan k join pelayanan_kb e on e.kunjungan_id = k.id and e.alasan_cabut is null and not e.berhenti
     where k.pasien_id = p.id and k.tanggal between s.tanggal and least(h.sampai, per.hari) order by k.tanggal limit 1) kb on true`;

const COLUMNS_SQL = `h.id, ${CONTACT_SQL}, ibu.umur, ibu.tinggi, p.gol_darah, h.hpht, h.hpl, h.status_tetanus, status.imt_awal,
  concat('G', h.gravida, 'P', h.para, 'A', h.abortus) as gpa, array_to_string(status.risiko, ', ') as risiko,
  case when coalesce(h.selesai > per.hari, true) then 'hamil' when h.akhir <> 'persalinan' then h.akhir
       when per.hari <= h.sampai then 'nifas' else 'selesai' end as keadaan,
  ${[1, 2, 3, 4, 5, 6].map((each) => `anc.kunjungan[${each}]::date as k${each}`).join(", ")},
  concat_ws('-', anc.t1, anc.t2, anc.t3) as per_trimester, status.k1_murni,
  case when status.k6 then 'K6' when status.k4 then 'K4' end as standar,
  case when coalesce(h.selesai > per.hari, true) then anc.kembali end as kembali,
  anc.berat, anc.lila, anc.tensi, anc.tfu, anc.djj, anc.presentasi, anc.hb, anc.gula_darah, anc.protein_urine,
  anc.hiv, anc.sifilis, anc.hbsag, anc.tablet_besi,
  s.tanggal as bersalin, s.tempat, s.penolong, s.cara, array_to_string(s.komplikasi, ', ') as komplikasi,
  lahir.*, nifas.*, kb.metode as kb`;

export const kohortIbu = defineReport({
  manifest,
  screen: "/laporan/e-kohord",
  description:
    "Satu baris untuk tiap kehamilan yang dipantau pada periode ini, menurut keadaannya di akhir periode.",
  filters: {
    keadaan: { label: "Keadaan", choices: KEADAAN },
    perhatian: { label: "Perhatian", choices: PERHATIAN, inQuery: true },
  },
  query: (ctx, { period, filters }) =>
    pregnancyQuery(ctx, period.to < ctx.today() ? period.to : ctx.today())
      .joinRaw(postpartumSql(limitsOf(ctx).bblr))
      .where("h.cabang_id", ctx.cabang.id)
      .where("h.terdaftar", "<=", period.to)
      .where("h.sampai", ">=", period.from)
      .whereRaw(ATTENTION_SQL[filters.perhatian ?? ""] ?? "true")
      .select(ctx.db.raw(`${COLUMNS_SQL}, ?::date as awal`, [period.from])),
  columns: {
    ...NAME_COLUMNS,
    umur: numberColumn("Umur"),
    gpa: "GPA",
    hpl: dated("HPL"),
    keadaan: { label: "Keadaan", labels: KEADAAN, group: true },
    risiko: "Risiko",
    standar: "Standar",
    per_trimester: "Per trimester",
    kembali: dated("Kembali"),
    ...visitColumns("k", 6),
    hpht: dated("HPHT"),
    tinggi: numberColumn("Tinggi"),
    imt_awal: numberColumn("IMT awal"),
    status_tetanus: "Tetanus",
    gol_darah: "Gol. darah",
    berat: numberColumn("Berat"),
    lila: numberColumn("LILA"),
    tensi: "Tensi",
    tfu: numberColumn("TFU"),
    djj: numberColumn("DJJ"),
    presentasi: { label: "Letak", labels: PRESENTASI },
    hb: numberColumn("Hb"),
    gula_darah: numberColumn("Gula darah"),
    protein_urine: "Protein urine",
    hiv: { label: "HIV", labels: REACTIVE },
    sifilis: { label: "Sifilis", labels: REACTIVE },
    hbsag: { label: "HBsAg", labels: REACTIVE },
    tablet_besi: numberColumn("TTD"),
    bersalin: dated("Bersalin"),
    tempat: { label: "Tempat", labels: TEMPAT },
    penolong: { label: "Penolong", labels: PENOLONG },
    cara: { label: "Cara", labels: CARA },
    komplikasi: "Komplikasi",
    bayi: "Bayi",
    ...visitColumns("kf", 4),
    kb: { label: "KB pascasalin", labels: METODE },
    ...CONTACT_COLUMNS,
  },
  figures: {
    kehamilan: { label: "Kehamilan", sql: "count(*)" },
    k1_baru: { label: "K1 periode ini", sql: countWhere("k1 >= awal") },
    murni: { label: "K1 murni", sql: countWhere("k1 >= awal and k1_murni") },
    capai_k4: { label: "Mencapai K4", sql: countWhere("standar is not null") },
    capai_k6: { label: "Mencapai K6", sql: countWhere("standar = 'K6'") },
    berisiko: { label: "Berisiko", sql: countWhere("risiko <> ''") },
    persalinan: { label: "Persalinan", sql: countWhere("bersalin >= awal") },
    lahir_hidup: { label: "Lahir hidup", sql: "sum(hidup) filter (where bersalin >= awal)" },
    lahir_mati: { label: "Lahir mati", sql: "sum(mati) filter (where bersalin >= awal)" },
    lahir_bblr: { label: "BBLR", sql: "sum(bblr) filter (where bersalin >= awal)" },
    kf_lengkap: { label: "KF lengkap", sql: countWhere("num_nulls(kf1, kf2, kf3, kf4) = 0") },
  },
});
