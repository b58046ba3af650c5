import { defineReport } from "@nadi/platform/server";
import manifest from "../manifest";

/** With fewer isolates a percentage says little. */
const FEWEST_ISOLATES = 30;

/** Each patient's first isolate of each species in the period, among final, released cultures. */
const FIRST_ISOLATES = `
  select distinct on (k.pasien_id, isolate ->> 'organisme_id') isolate
    from lab_kultur c
    join lab_item i on i.hasil_id = c.hasil_id and i.status = 'released'
    join lab_sampel s on s.id = i.sampel_id
    join kunjungan k on k.id = i.kunjungan_id
   cross join jsonb_array_elements(c.isolat) with ordinality as found(isolate, place)
   where i.cabang_id = :cabang and s.diambil_at >= :start and s.diambil_at < :end
     and (cast(:spesimen as uuid) is null or s.spesimen_id = :spesimen)
   order by k.pasien_id, isolate ->> 'organisme_id', s.diambil_at, i.id, place`;

const count = (sir: string): string => `count(*) filter (where test ->> 'sir' = '${sir}')`;

const ANTIBIOGRAM = `(
  select o.nama || ' ' || a.nama as id, o.id as organisme_id, o.nama as organisme, a.nama as antibiotik,
         count(*) as diuji, ${count("S")} as s, ${count("I")} as i, ${count("R")} as r,
         round(100.0 * ${count("S")} / count(*)) as persen,
         case when count(*) < ${FEWEST_ISOLATES} then 'Kurang dari ${FEWEST_ISOLATES} isolat' end as catatan
    from (${FIRST_ISOLATES}) first
   cross join jsonb_array_elements(isolate -> 'uji') as test
    join lab_organisme o on o.id = (isolate ->> 'organisme_id')::uuid
    join lab_antibiotik a on a.id = (test ->> 'antibiotik_id')::uuid
   group by o.id, o.nama, a.nama) as antibiogram`;

export const antibiogramReport = defineReport({
  manifest,
  screen: "/laporan/laboratorium/antibiogram",
  description:
    "Hanya isolat pertama tiap pasien dan spesies dalam periode ini, dari kultur yang sudah dirilis.",
  filters: {
    organisme_id: {
      label: "Organisme",
      options: (ctx) => ctx.db("lab_organisme").orderBy("nama").select("id", "nama"),
    },
    spesimen: {
      label: "Spesimen",
      inQuery: true,
      options: (ctx) => ctx.db("lab_spesimen").orderBy("nama").select("id", "nama"),
    },
  },
  query: (ctx, { period: { start, end }, filters }) =>
    ctx.db.from(
      ctx.db.raw(ANTIBIOGRAM, { cabang: ctx.cabang.id, start, end, spesimen: filters.spesimen ?? null }),
    ),
  columns: {
    organisme: "Organisme",
    antibiotik: "Antibiotik",
    diuji: { label: "Isolat diuji", kind: "number" },
    s: { label: "S", kind: "number" },
    i: { label: "I", kind: "number" },
    r: { label: "R", kind: "number" },
    persen: { label: "Sensitif (%)", kind: "number" },
    catatan: "Catatan",
  },
  figures: {
    spesies: { label: "Spesies", sql: "count(distinct organisme_id)" },
    uji: { label: "Uji kepekaan", sql: "sum(diuji)" },
  },
});
