import { ZONE_OFFSETS } from "@nadi/platform/format";
import { defineReport, numberColumn, onDashboard } from "@nadi/platform/server";
import { KELAS_RAWAT } from "@nadi/tagihan/contract";
import manifest from "../manifest";
import { listBangsal } from "../master/kamar.server";

const dayOf = (instant: string): string =>
  `(${instant} at time zone 'UTC' + :offset * interval '1 minute')::date`;

/** What each period in a bed adds to a day. `day` is that day. */
const COUNTS = {
  awal: "mulai < day and coalesce(selesai >= day, true)",
  masuk: "mulai = day and dari is null",
  pindahan: "mulai = day and dari <> tempat",
  dipindahkan: "selesai = day and ke <> tempat",
  hidup: "selesai = day and ke is null and not meninggal",
  mati_awal: "selesai = day and meninggal and jam_dirawat < 48",
  mati_lanjut: "selesai = day and meninggal and jam_dirawat >= 48",
  akhir: "coalesce(selesai > day, true)",
  sehari: "selesai = day and ke is null and tanggal_masuk = day",
};

const names = Object.keys(COUNTS);

/** One row per day, ward and class. A baby who rooms in has no `tempat`, and so is not counted. */
const CENSUS = `
  with days as (select day::date from generate_series(:from::date, least(:to::date, :today::date), '1 day') day),
  stays as (
    select * from rawat_inap where cabang_id = :cabangId
       and (status = 'admitted' or status = 'discharged' and keluar_at >= :start) and masuk_at < :end),
  placed as (
    select p.*, t.bangsal_id, t.bangsal_id || p.kelas as tempat, r.masuk_at, r.keluar_at, r.cara_keluar
      from stays r join rawat_inap_bed p on p.kunjungan_id = r.kunjungan_id
      left join tempat_tidur_ringkas t on t.id = p.tempat_tidur_id),
  periods as (
    select bangsal_id, kelas, tempat, lag(tempat) over stay as dari, lead(tempat) over stay as ke,
           ${dayOf("mulai")} as mulai, ${dayOf("selesai")} as selesai,
           ${dayOf("(min(mulai) filter (where tempat is not null) over stay)")} as tanggal_masuk,
           cara_keluar is not distinct from 'meninggal' and lead(id) over stay is null as meninggal,
           extract(epoch from keluar_at - masuk_at) / 3600 as jam_dirawat
      from placed window stay as (partition by kunjungan_id order by mulai, selesai)),
  facts as (
    select day, bangsal_id, kelas, 0 as tt,
           ${Object.entries(COUNTS)
             .map(([name, condition]) => `((${condition}) is true)::int as ${name}`)
             .join(", ")},
           case when selesai = day and ke is null then greatest(day - tanggal_masuk, 1) else 0 end as lama
      from periods join days on mulai <= day and coalesce(selesai >= day, true) where tempat is not null
     union all
    select day, t.bangsal_id, buka.kelas, 1, ${names.map(() => 0).join(", ")}, 0
      from tempat_tidur_buka buka join tempat_tidur_ringkas t on t.id = buka.tempat_tidur_id and t.cabang_id = :cabangId
      join days on mulai <= day and coalesce(selesai > day, true))
  select concat(day, b.nama, kelas) as id, day as tanggal, bangsal_id, b.nama as bangsal, kelas, sum(tt)::int as tt,
         ${names.map((name) => `sum(${name})::int as ${name}`).join(", ")},
         sum(akhir + sehari)::int as hp, sum(lama)::int as lama
    from facts join bangsal b on b.id = bangsal_id group by day, bangsal_id, b.nama, kelas`;

const KELUAR = "sum(hidup + mati_awal + mati_lanjut)";

const ratio = (label: string, amount: string, base = KELUAR) =>
  ({ label, kind: "number", sql: `round(1.0 * ${amount} / nullif(${base}, 0), 1)` }) as const;

const counted = (label: string) => ({ ...numberColumn(label), total: true }) as const;

export const sensusReport = defineReport({
  manifest,
  screen: "/laporan/rawat-inap",
  description:
    "Sensus tengah malam. Hari perawatan (HP) adalah sisa pasien ditambah yang masuk dan keluar pada hari yang sama. Bayi rawat gabung tidak dihitung.",
  filters: {
    bangsal_id: { label: "Bangsal", options: listBangsal },
    kelas: { label: "Kelas", choices: KELAS_RAWAT },
  },
  query(ctx, { period }) {
    const place = { cabangId: ctx.cabang.id, offset: ZONE_OFFSETS[ctx.cabang.zona], today: ctx.today() };
    return ctx.db.from(ctx.db.raw(`(${CENSUS}) as sensus`, { ...period, ...place })).select("*");
  },
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    bangsal: { label: "Bangsal", group: true },
    kelas: { label: "Kelas", labels: KELAS_RAWAT, group: true },
    tt: numberColumn("TT"),
    awal: numberColumn("Awal"),
    masuk: counted("Masuk"),
    pindahan: counted("Pindahan"),
    dipindahkan: counted("Dipindah"),
    hidup: counted("Keluar hidup"),
    mati_awal: counted("Mati <48 jam"),
    mati_lanjut: counted("Mati ≥48 jam"),
    akhir: numberColumn("Sisa"),
    hp: counted("HP"),
    lama: counted("Lama dirawat"),
  },
  figures: {
    bor: ratio("BOR (%)", "100 * sum(hp)", "sum(tt)"),
    alos: ratio("ALOS (hari)", "sum(lama)"),
    toi: ratio("TOI (hari)", "(sum(tt) - sum(hp))"),
    bto: ratio("BTO (kali)", `${KELUAR} * count(distinct tanggal)`, "sum(tt)"),
    ndr: ratio("NDR (‰)", "1000 * sum(mati_lanjut)"),
    gdr: ratio("GDR (‰)", "1000 * sum(mati_awal + mati_lanjut)"),
  },
  chart: { by: "tanggal", figures: ["bor"] },
});

export const sensusDashboard = onDashboard("management", {
  report: sensusReport,
  order: 25,
  figures: { bor: { label: "BOR (%)", better: "more" } },
  charts: [],
});
