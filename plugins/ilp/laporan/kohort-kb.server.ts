import { countWhere, defineReport, numberColumn } from "@nadi/platform/server";
import { KB_SQL } from "../kb/kb.server";
import { JENIS_KB, METODE } from "../kb/schema";
import manifest from "../manifest";
import { CONTACT_COLUMNS, CONTACT_SQL, dated, NAME_COLUMNS } from "./columns.server";

const KEADAAN = { aktif: "Aktif", terlambat: "Terlambat kembali", berhenti: "Berhenti", hamil: "Hamil" };

/** The patient's last service by the end of the period, and whether they started within it. */
const LAST_SERVICE_SQL = `join lateral (
    select *, bool_or(jenis = 'baru' and tanggal >= per.awal) over () as is_baru
      from (${KB_SQL}) services where tanggal <= per.hari order by tanggal desc, id desc limit 1) kb on true
  cross join lateral (
    select min(h.terdaftar) as sejak from kehamilan h
     where h.pasien_id = p.id and h.alasan_cabut is null and h.terdaftar between kb.tanggal and per.hari
       and coalesce(h.selesai > kb.tanggal, true)) hamil`;

export const kohortKb = defineReport({
  manifest,
  screen: "/laporan/e-kohord/kb",
  description:
    "Peserta KB menurut pelayanan terakhirnya di akhir periode. Yang berhenti, hamil, atau terlambat setahun sebelum periode ini tidak ditampilkan.",
  filters: { metode: { label: "Metode", choices: METODE }, keadaan: { label: "Keadaan", choices: KEADAAN } },
  query: (ctx, { period }) =>
    ctx
      .db("pasien as p")
      .joinRaw("cross join (select ?::date as awal, least(?::date, ?::date) as hari) per", [
        period.from,
        period.to,
        ctx.today(),
      ])
      .joinRaw(LAST_SERVICE_SQL)
      .whereRaw("p.id in (select k.pasien_id from pelayanan_kb e join kunjungan k on k.id = e.kunjungan_id)")
      .where({ "kb.cabang_id": ctx.cabang.id, "p.meninggal": false })
      .whereRaw(
        "coalesce(case when kb.berhenti then kb.tanggal else least(hamil.sejak, kb.kembali + 365) end >= per.awal, true)",
      )
      .select(
        ctx.db.raw(`p.id, ${CONTACT_SQL}, extract(year from age(per.hari, p.tgl_lahir))::int as umur,
          kb.metode, kb.tanggal, kb.jenis, kb.kembali, kb.is_baru,
          case when kb.berhenti then 'berhenti' when hamil.sejak is not null then 'hamil'
               when kb.kembali < per.hari then 'terlambat' else 'aktif' end as keadaan`),
      ),
  columns: {
    ...NAME_COLUMNS,
    umur: numberColumn("Umur"),
    metode: { label: "Metode", labels: METODE, group: true },
    keadaan: { label: "Keadaan", labels: KEADAAN },
    tanggal: dated("Terakhir dilayani"),
    jenis: { label: "Jenis", labels: JENIS_KB },
    kembali: dated("Kembali"),
    ...CONTACT_COLUMNS,
  },
  figures: {
    aktif: { label: "Peserta aktif", sql: countWhere("keadaan = 'aktif'") },
    baru: { label: "Peserta baru", sql: countWhere("is_baru") },
    terlambat: { label: "Terlambat kembali", sql: countWhere("keadaan = 'terlambat'") },
    berhenti: { label: "Berhenti", sql: countWhere("keadaan = 'berhenti'") },
    hamil: { label: "Hamil", sql: countWhere("keadaan = 'hamil'") },
  },
});
