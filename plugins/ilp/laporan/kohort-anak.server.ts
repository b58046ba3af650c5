import { countWhere, defineReport, numberColumn, type Context } from "@nadi/platform/server";
import { limitsOf } from "../ambang/limits.server";
import { examinationsSql, weighingsSql } from "../anak/anak.server";
import { ASI, KPSP } from "../anak/schema";
import { isRestrictedSql, newest, unlessRestricted } from "../entry/sql.server";
import manifest from "../manifest";
import {
  CONTACT_COLUMNS,
  CONTACT_SQL,
  dated,
  firstOfEach,
  NAME_COLUMNS,
  visitColumns,
} from "./columns.server";

const REGISTER = { bayi: "Bayi", balita: "Balita" };
const TIMBANG = { N: "N", T: "T", O: "O", B: "B", tidak: "Tidak ditimbang" };
const IDL = { lengkap: "Lengkap", belum: "Belum" };

function followUpSql(ctx: Context): string {
  const last = (column: string): string => newest(column, "tanggal desc");
  return `
    left join pasien ibu on ibu.id = p.ibu_id
    left join lateral (
      select b.berat_gram, h.cabang_id from kelahiran_sah b join kehamilan h on h.id = b.kehamilan_id
       where b.pasien_id = p.id limit 1) lahir on true
    cross join lateral (
      select max(tanggal) as ditimbang, ${last("berat_badan")} as berat, ${last("tinggi_badan")} as tinggi,
             coalesce(${last("case when tanggal >= per.awal then status end")}, 'tidak') as timbang,
             string_agg(to_char(tanggal, 'MM/YY ') || status, ', ' order by tanggal) filter (where tanggal >= per.awal) as bulanan
        from (${weighingsSql(limitsOf(ctx))}) weighings) berat
    cross join lateral (
      select ${firstOfEach("kn", 3)}, ${last("asi")} as asi, ${last("kpsp")} as kpsp,
             max(tanggal) filter (where 'vitamin_a' = any(layanan)) as vitamin_a
        from (${examinationsSql(ctx)}) examinations) periksa
    cross join lateral (
      select string_agg(v.nama, ', ' order by i.tanggal, v.nama) filter (where i.id is not null) as imunisasi,
             case when bool_and(i.id is not null) filter (where v.dasar and v.aktif) then 'lengkap' else 'belum' end as idl
        from vaksin v left join imunisasi i
          on i.vaksin_id = v.id and i.pasien_id = p.id and i.alasan_cabut is null and i.tanggal <= per.hari) vaksinasi`;
}

export const kohortAnak = defineReport({
  manifest,
  screen: "/laporan/e-kohord/anak",
  description:
    "Semua anak di bawah 5 tahun yang lahir atau pernah dilayani di cabang ini, juga yang tidak datang. Bayi menjadi balita pada umur 1 tahun.",
  filters: {
    register: { label: "Register", choices: REGISTER },
    timbang: { label: "Penimbangan", choices: TIMBANG },
    idl: { label: "Imunisasi dasar", choices: IDL },
  },
  query: (ctx, { period }) =>
    ctx
      .db("pasien as p")
      .joinRaw("cross join (select ?::date as awal, least(?::date, ?::date) as hari) per", [
        period.from,
        period.to,
        ctx.today(),
      ])
      .joinRaw(followUpSql(ctx))
      .whereNull("p.digabung_ke")
      .whereRaw("p.tgl_lahir > (?::date - interval '5 years')::date and p.tgl_lahir <= per.hari", [
        period.from,
      ])
      .whereRaw(
        `(lahir.cabang_id = :cabang or exists (select from kunjungan k where k.pasien_id = p.id
           and k.cabang_id = :cabang and k.status <> 'cancelled' and k.tanggal <= per.hari offset 0))`,
        { cabang: ctx.cabang.id },
      )
      .select(
        ctx.db
          .raw(`p.id, ${CONTACT_SQL}, p.jenis_kelamin, ${unlessRestricted("p.tgl_lahir")} as tgl_lahir, p.meninggal,
          ${unlessRestricted(`case when not ${isRestrictedSql("ibu.id")} then coalesce(ibu.nama, p.nama_ibu) end`)} as ibu,
          case when per.hari < p.tgl_lahir + interval '1 year' then 'bayi' else 'balita' end as register,
          lahir.berat_gram, berat.*, periksa.*, vaksinasi.*`),
      ),
  columns: {
    ...NAME_COLUMNS,
    jenis_kelamin: "L/P",
    tgl_lahir: dated("Lahir"),
    register: { label: "Register", labels: REGISTER, group: true },
    ibu: "Ibu",
    ditimbang: dated("Ditimbang"),
    berat: numberColumn("Berat"),
    tinggi: numberColumn("Tinggi"),
    timbang: { label: "Penimbangan", labels: TIMBANG, group: true },
    idl: { label: "Imunisasi dasar", labels: IDL },
    berat_gram: numberColumn("Berat lahir"),
    ...visitColumns("kn", 3),
    bulanan: "Per bulan",
    asi: { label: "ASI", labels: ASI },
    kpsp: { label: "KPSP", labels: KPSP },
    vitamin_a: dated("Vitamin A"),
    imunisasi: "Imunisasi",
    meninggal: "Meninggal",
    ...CONTACT_COLUMNS,
  },
  figures: {
    anak: { label: "Anak", sql: "count(*)" },
    bayi: { label: "Bayi", sql: countWhere("register = 'bayi'") },
    datang: { label: "Ditimbang", sql: countWhere("timbang <> 'tidak'") },
    naik: { label: "Naik", sql: countWhere("timbang = 'N'") },
    tidak_naik: { label: "Tidak naik", sql: countWhere("timbang = 'T'") },
    kn_lengkap: { label: "KN lengkap", sql: countWhere("num_nulls(kn1, kn2, kn3) = 0") },
    idl_lengkap: { label: "Imunisasi dasar lengkap", sql: countWhere("idl = 'lengkap'") },
  },
});
