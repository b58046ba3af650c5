import { listKaryawan } from "@nadi/master/contract.server";
import { ZONE_OFFSETS } from "@nadi/platform/format";
import { defineReport } from "@nadi/platform/server";
import { IS_MISSED } from "../absen/query.server";
import { leaveCoversShift, TAKEN_DAYS } from "../cuti/query.server";
import { JENIS_CUTI } from "../cuti/schema";
import manifest from "../manifest";

const KEHADIRAN = { hadir: "Hadir", ditinjau: "Menunggu atasan", alpa: "Tanpa kabar", ...JENIS_CUTI };

const clockOf = (column: string): string =>
  `to_char(${column} at time zone 'UTC' + make_interval(mins => :offset), 'HH24.MI')`;

/** Entries, then days of leave, then shifts that passed with neither. Only a valid entry brings minutes. */
const DAYS = `
  select a.id::text, a.karyawan_id, a.tanggal, s.nama as shift, ${clockOf("masuk")} as masuk, ${clockOf("pulang")} as pulang,
         case when valid then 'hadir' else 'ditinjau' end as kehadiran,
         terlambat * valid::int as terlambat, pulang_cepat * valid::int as pulang_cepat,
         coalesce(lembur_diakui, 0) * valid::int as lembur,
         (kerja - lembur + coalesce(lembur_diakui, 0)) * valid::int as kerja,
         not valid or lembur > 0 and lembur_diakui is null as menunggu
    from absensi a
   cross join lateral (select status = 'sah' and (pulang is not null or batas_pulang > :now) as valid) as judged
    left join jadwal_kerja j on j.id = a.jadwal_id
    left join shift s on s.id = j.shift_id
   where a.cabang_id = :cabang and a.tanggal between :from and :to and status <> 'ditolak'
  union all
  select c.id || '/' || day, karyawan_id, day, null, null, null, jenis, 0, 0, 0, 0, false
    from cuti_karyawan c, ${TAKEN_DAYS}
   where cabang_id = :cabang and status = 'disetujui' and sampai >= :from and day between :from and :to
  union all
  select j.id::text, karyawan_id, tanggal, s.nama, null, null, 'alpa', 0, 0, 0, 0, ${leaveCoversShift("menunggu")}
    from jadwal_kerja j join shift s on s.id = j.shift_id
   where cabang_id = :cabang and tanggal between :from and :to and j.selesai <= :now and ${IS_MISSED}`;

/** Days, so that two entries on one day are one. */
const daysWhere = (condition: string): string =>
  `count(distinct (karyawan_id, tanggal)) filter (where ${condition})`;

export const absensiReport = defineReport({
  manifest,
  screen: "/laporan/absensi",
  description:
    "Untuk penggajian, pilih rekap per karyawan. Shift malam masuk ke tanggal mulainya. Yang masih menunggu atasan belum dihitung, jadi selesaikan dulu.",
  filters: {
    karyawan_id: { label: "Karyawan", options: listKaryawan },
    kehadiran: { label: "Kehadiran", choices: KEHADIRAN },
  },
  query: (ctx, { period: { from, to } }) =>
    ctx.db
      .from(
        ctx.db.raw(`(${DAYS}) as hari`, {
          from,
          to,
          cabang: ctx.cabang.id,
          now: ctx.now(),
          offset: ZONE_OFFSETS[ctx.cabang.zona],
        }),
      )
      .join("karyawan as k", "k.id", "hari.karyawan_id")
      .leftJoin("hari_libur as l", "l.tanggal", "hari.tanggal")
      .select(
        "hari.*",
        "l.nama as libur",
        ctx.db.raw("k.nama || coalesce(' (' || k.nip || ')', '') as karyawan"),
      ),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    karyawan: { label: "Karyawan", group: "karyawan_id" },
    shift: { label: "Shift", labels: { null: "–" }, group: true },
    masuk: "Masuk",
    pulang: "Pulang",
    kehadiran: { label: "Kehadiran", labels: KEHADIRAN, group: true },
    terlambat: { label: "Terlambat (mnt)", kind: "number", total: true },
    pulang_cepat: { label: "Pulang cepat (mnt)", kind: "number", total: true },
    lembur: { label: "Lembur (mnt)", kind: "number", total: true },
    kerja: { label: "Kerja (mnt)", kind: "number", total: true },
  },
  figures: {
    hadir: { label: "Hadir", sql: daysWhere("kehadiran = 'hadir'") },
    hadir_libur: { label: "Di hari libur", sql: daysWhere("kehadiran = 'hadir' and libur is not null") },
    cuti: { label: "Cuti, izin", sql: daysWhere("kehadiran in ('tahunan', 'melahirkan', 'izin')") },
    sakit: { label: "Sakit", sql: daysWhere("kehadiran = 'sakit'") },
    tanpa_upah: { label: "Tanpa upah", sql: daysWhere("kehadiran = 'tanpa-upah'") },
    alpa: { label: "Tanpa kabar", sql: daysWhere("kehadiran = 'alpa'") },
    kali_terlambat: { label: "Terlambat (kali)", sql: "count(*) filter (where terlambat > 0)" },
    menit_terlambat: { label: "Terlambat (mnt)", sql: "sum(terlambat)" },
    menit_pulang_cepat: { label: "Pulang cepat (mnt)", sql: "sum(pulang_cepat)" },
    menit_lembur: { label: "Lembur (mnt)", sql: "sum(lembur)" },
    jam_kerja: { label: "Jam kerja", sql: "round(sum(kerja) / 60.0, 2)" },
    menunggu: { label: "Menunggu", sql: "count(*) filter (where menunggu)" },
  },
});
