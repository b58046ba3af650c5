import { countWhere, defineReport, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { icdQuery } from "../diagnosa/icd10.server";
import manifest from "../manifest";
import { TINDAK_LANJUT } from "../tindak-lanjut/schema";
import {
  AGE_SQL,
  diagnosesSql,
  examinationsOf,
  VISIT_COLUMNS,
  VISIT_FILTERS,
  visitFields,
  type Days,
} from "./common.server";

function examinations(ctx: Context, period: Days): Knex.QueryBuilder {
  return examinationsOf(ctx, period)
    .select("k.id", "k.jenis_kelamin", "c.penulis_id", "c.penulis_nama as pemeriksa", visitFields(ctx))
    .select(
      ctx.db.raw(
        `${AGE_SQL} as umur, ${diagnosesSql()} as diagnosis, c.tindak_lanjut ->> 'jenis' as tindak_lanjut`,
      ),
    );
}

const EXAMINER = { pemeriksa: { label: "Pemeriksa", group: "penulis_id" } } as const;
const OUTCOME = { tindak_lanjut: { label: "Tindak lanjut", labels: TINDAK_LANJUT, group: true } } as const;
const FILTERS = { ...VISIT_FILTERS, tindak_lanjut: { label: "Tindak lanjut", choices: TINDAK_LANJUT } };

export const pemeriksaanReport = defineReport({
  manifest,
  screen: "/laporan/pemeriksaan",
  description: "Setiap catatan yang ditandatangani, dengan tanda vital dan diagnosisnya.",
  filters: FILTERS,
  query: (ctx, { period }) =>
    examinations(ctx, period)
      .leftJoin("asesmen as a", "a.kunjungan_id", "k.id")
      .select(
        "a.nadi",
        "a.suhu",
        "a.berat_badan",
        "a.tinggi_badan",
        ctx.db.raw("nullif(concat_ws('/', a.sistolik, a.diastolik), '') as tekanan_darah"),
      ),
  columns: {
    ...VISIT_COLUMNS,
    jenis_kelamin: { label: "L/P", group: true },
    umur: { label: "Umur", kind: "number" },
    poli: { label: "Poli", group: "poli_id" },
    ...EXAMINER,
    tekanan_darah: "TD",
    nadi: { label: "Nadi", kind: "number" },
    suhu: { label: "Suhu", kind: "number" },
    berat_badan: { label: "BB", kind: "number" },
    tinggi_badan: { label: "TB", kind: "number" },
    diagnosis: "Diagnosis",
    ...OUTCOME,
  },
  figures: {
    pemeriksaan: { label: "Pemeriksaan", sql: "count(*)" },
    laki_laki: { label: "Laki-laki", sql: countWhere("jenis_kelamin = 'L'") },
    perempuan: { label: "Perempuan", sql: countWhere("jenis_kelamin = 'P'") },
  },
  chart: { by: "tanggal", figures: ["pemeriksaan"] },
});

export const resumeMedisReport = defineReport({
  manifest,
  screen: "/laporan/resume-medis",
  description: "Ringkasan setiap kunjungan, dan nomor resume medis bila sudah diterbitkan.",
  filters: FILTERS,
  query: (ctx, { period }) =>
    examinations(ctx, period).select("c.subjektif", "c.rencana", {
      tindakan: ctx.db
        .raw(`(select string_agg(concat_ws(' ', t.icd9_kode, t.nama), '; ' order by t.id) from tindakan t
                              where t.kunjungan_id = k.id and t.alasan_batal is null and t.kategori <> 'konsultasi')`),
      nomor: ctx.db.raw(
        "(select max(nomor) from surat s where s.kunjungan_id = k.id and s.jenis = 'resume' and s.alasan_batal is null)",
      ),
    }),
  columns: {
    ...VISIT_COLUMNS,
    ...EXAMINER,
    subjektif: "Anamnesis",
    diagnosis: "Diagnosis",
    tindakan: "Tindakan",
    rencana: "Rencana",
    ...OUTCOME,
    nomor: "No. resume",
  },
  figures: {
    kunjungan: { label: "Kunjungan", sql: "count(*)" },
    diterbitkan: { label: "Resume diterbitkan", sql: "count(nomor)" },
  },
});

export const resumePemeriksaanReport = defineReport({
  manifest,
  screen: "/laporan/resume-pemeriksaan",
  description: "Jumlah pemeriksaan menurut pemeriksa dan diagnosis utama. Grafik memuat diagnosis terbanyak.",
  filters: {
    poli_id: { ...VISIT_FILTERS.poli_id, inQuery: true },
    penjamin_id: { ...VISIT_FILTERS.penjamin_id, inQuery: true },
  },
  query(ctx, { period, filters }) {
    const query = examinationsOf(ctx, period)
      .joinRaw("left join diagnosa d on d.kunjungan_id = k.id and d.jenis = 'primary'")
      .leftJoin(icdQuery(ctx, "icd10").as("icd"), "icd.kode", "d.kode")
      .groupByRaw("c.penulis_id, diagnosis")
      .select("c.penulis_id")
      .select(
        ctx.db
          .raw(`min(k.id::text) as id, max(c.penulis_nama) as pemeriksa, coalesce(d.kode || ' ' || icd.nama, 'Tanpa kode') as diagnosis,
          count(*) as jumlah, ${countWhere("d.kasus = 'baru'")} as baru, ${countWhere("c.tindak_lanjut ->> 'jenis' = 'rujuk'")} as dirujuk`),
      );
    for (const name of Object.keys(VISIT_FILTERS)) if (filters[name]) query.where(`k.${name}`, filters[name]);
    return query;
  },
  columns: {
    ...EXAMINER,
    diagnosis: { label: "Diagnosis utama", group: true },
    jumlah: { label: "Pemeriksaan", kind: "number", total: true },
    baru: { label: "Kasus baru", kind: "number", total: true },
    dirujuk: { label: "Dirujuk", kind: "number", total: true },
  },
  figures: {
    pemeriksaan: { label: "Pemeriksaan", sql: "sum(jumlah)" },
    kasus_baru: { label: "Kasus baru", sql: "sum(baru)" },
    rujukan: { label: "Dirujuk", sql: "sum(dirujuk)" },
  },
  chart: { by: "diagnosis", figures: ["pemeriksaan"] },
});

const IS_VERTICAL = "c.tindak_lanjut -> 'faskes' ->> 'tingkat' = 'lanjutan'";

export const rujukanReport = defineReport({
  manifest,
  screen: "/laporan/rujukan-vertikal",
  description:
    "Rujukan ke faskes tingkat lanjutan. Rasio dihitung terhadap semua pemeriksaan pada periode, poli dan penjamin yang dipilih.",
  filters: VISIT_FILTERS,
  query(ctx, { period, filters }) {
    const all = examinationsOf(ctx, period).count();
    for (const name of Object.keys(VISIT_FILTERS)) if (filters[name]) all.where(`k.${name}`, filters[name]);
    return examinations(ctx, period)
      .whereRaw(IS_VERTICAL)
      .select(all.as("semua"))
      .select(
        ctx.db
          .raw(`c.tindak_lanjut -> 'faskes' ->> 'nama' as tujuan, c.tindak_lanjut ->> 'spesialis' as spesialis,
          ${diagnosesSql("d.jenis = 'primary'")} as diagnosis_utama,
          case when ${AGE_SQL} < 1 then '<1' when ${AGE_SQL} <= 5 then '1–5' when ${AGE_SQL} <= 18 then '6–18' else '>18' end as golongan`),
      );
  },
  columns: {
    ...VISIT_COLUMNS,
    jenis_kelamin: "L/P",
    golongan: { label: "Umur (tahun)", group: true },
    penjamin: { label: "Penjamin", group: "penjamin_id" },
    ...EXAMINER,
    diagnosis_utama: { label: "Diagnosis utama", group: true },
    tujuan: { label: "Tujuan", group: true },
    spesialis: "Poli tujuan",
  },
  figures: {
    rujukan: { label: "Rujukan", sql: "count(*)" },
    rasio: { label: "Rasio rujukan (%)", sql: "round(100.0 * count(*) / max(semua), 1)" },
  },
  chart: { by: "tujuan", figures: ["rujukan"] },
});
