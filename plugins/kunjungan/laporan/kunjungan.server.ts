import { countWhere, defineReport } from "@nadi/platform/server";
import { POLI_TAHAP } from "../contract";
import manifest from "../manifest";
import { dokterFilter, penjaminFilter, poliFilter } from "./filters.server";

const JENIS_PASIEN = { baru: "Baru", lama: "Lama" };
const JENIS_KUNJUNGAN = { sakit: "Sakit", sehat: "Sehat" };
const STATUS = {
  diperiksa: "Sudah diperiksa",
  menunggu: "Belum diperiksa",
  tidak_hadir: "Tidak hadir",
  batal: "Batal",
};

/** Cancelling a visit skips its stages too, so it is told apart first. */
const STATUS_SQL = `case when k.status = 'cancelled' then 'batal' when t.status = 'skipped' then 'tidak_hadir'
  when t.status = 'done' then 'diperiksa' else 'menunggu' end as status`;

/** Returning means having really come before, to any branch. */
const JENIS_PASIEN_SQL = `case when exists (
    select from kunjungan earlier
      join kunjungan_tahap stage on stage.kunjungan_id = earlier.id and stage.kode = t.kode
     where earlier.pasien_id = k.pasien_id and earlier.status <> 'cancelled' and stage.status <> 'skipped'
       and (earlier.tanggal, earlier.waktu, earlier.id) < (k.tanggal, k.waktu, k.id)
  ) then 'lama' else 'baru' end as jenis_pasien`;

const CAME = "status in ('diperiksa', 'menunggu')";

export const kunjunganReport = defineReport({
  manifest,
  screen: "/laporan/kunjungan",
  description:
    "Pendaftaran yang batal, pasien yang tidak hadir dan rawat inap tidak dihitung sebagai kunjungan.",
  filters: {
    poli_id: poliFilter,
    dokter_id: dokterFilter,
    penjamin_id: penjaminFilter,
    jenis_kunjungan: { label: "Jenis kunjungan", choices: JENIS_KUNJUNGAN },
    jenis_pasien: { label: "Jenis pasien", choices: JENIS_PASIEN },
    status: { label: "Status", choices: STATUS },
  },
  query: (ctx, { period }) =>
    ctx
      .db("kunjungan_ringkas as k")
      .join("kunjungan_tahap as t", "t.kunjungan_id", "k.id")
      .where({ "k.cabang_id": ctx.cabang.id, "t.kode": POLI_TAHAP })
      .whereNot("k.poli_jenis", "rawat_inap")
      .whereBetween("k.tanggal", [period.from, period.to])
      .select("k.id", "tanggal", "no_antrean", "no_rm", "nama", "poli_id", "dokter_id", "penjamin_id")
      .select({ poli: "poli_nama", dokter: "dokter_nama", penjamin: "penjamin_nama" })
      .select(ctx.db.raw(STATUS_SQL), ctx.db.raw(JENIS_PASIEN_SQL))
      .select(
        ctx.db.raw("case when kegiatan_sehat is null then 'sakit' else 'sehat' end as jenis_kunjungan"),
      ),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    no_antrean: "No.",
    no_rm: "No. RM",
    nama: "Pasien",
    poli: { label: "Poli", group: "poli_id" },
    dokter: { label: "Dokter", labels: { null: "Belum ditentukan" }, group: "dokter_id" },
    penjamin: { label: "Penjamin", group: "penjamin_id" },
    jenis_pasien: { label: "Jenis pasien", labels: JENIS_PASIEN, group: true },
    jenis_kunjungan: { label: "Jenis kunjungan", labels: JENIS_KUNJUNGAN, group: true },
    status: { label: "Status", labels: STATUS },
  },
  figures: {
    kunjungan: { label: "Kunjungan", sql: countWhere(CAME) },
    baru: { label: "Pasien baru", sql: countWhere(`${CAME} and jenis_pasien = 'baru'`) },
    lama: { label: "Pasien lama", sql: countWhere(`${CAME} and jenis_pasien = 'lama'`) },
    tidak_hadir: { label: "Tidak hadir", sql: countWhere("status = 'tidak_hadir'") },
    batal: { label: "Batal", sql: countWhere("status = 'batal'") },
  },
  chart: { by: "tanggal", figures: ["baru", "lama"] },
});
