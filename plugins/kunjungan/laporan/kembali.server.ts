import { countWhere, defineReport } from "@nadi/platform/server";
import { POLI_TAHAP } from "../contract";
import manifest from "../manifest";
import { dokterFilter, poliFilter } from "./filters.server";

/** A patient who comes this many days early or late has kept the follow-up. */
const GRACE_DAYS = 7;

const STATUS = { datang: "Datang", menunggu: "Belum datang", mangkir: "Terlewat" };

/** The day of its appointment, if that was moved. */
const DUE = `cross join lateral (select coalesce(
  (select tanggal from janji where asal_id = k.id and status <> 'cancelled' order by id desc limit 1), k.tgl_kontrol) as jadwal) due`;

const CAME = `cross join lateral (
  select min(later.tanggal) as datang from kunjungan later
    join kunjungan_tahap stage on stage.kunjungan_id = later.id and stage.kode = '${POLI_TAHAP}' and stage.status <> 'skipped'
   where later.pasien_id = k.pasien_id and later.poli_id = k.poli_id and later.nomor is not null and later.status <> 'cancelled'
     and later.tanggal > k.tanggal and later.tanggal between jadwal - ${GRACE_DAYS} and jadwal + ${GRACE_DAYS}) came`;

export const kembaliReport = defineReport({
  manifest,
  screen: "/laporan/kunjungan-kembali",
  description: `Kontrol yang diminta dokter untuk periode ini. Datang berarti berkunjung ke poli yang sama dalam ${GRACE_DAYS} hari sebelum atau sesudah jadwalnya.`,
  filters: { status: { label: "Status", choices: STATUS }, poli_id: poliFilter, dokter_id: dokterFilter },
  query: (ctx, { period }) =>
    ctx
      .db("kunjungan_ringkas as k")
      .join("pasien as p", "p.id", "k.pasien_id")
      .joinRaw(DUE)
      .joinRaw(CAME)
      .where("k.cabang_id", ctx.cabang.id)
      .whereBetween("k.tgl_kontrol", [period.from, period.to])
      .select(
        "k.id",
        "k.tgl_kontrol",
        "jadwal",
        "k.no_rm",
        "k.nama",
        "p.telepon",
        "poli_id",
        "dokter_id",
        "datang",
      )
      .select({ poli: "poli_nama", dokter: "dokter_nama" })
      .select(
        ctx.db.raw(
          `case when datang is not null then 'datang' when jadwal + ${GRACE_DAYS} < ? then 'mangkir' else 'menunggu' end as status`,
          [ctx.today()],
        ),
      ),
  columns: {
    tgl_kontrol: { label: "Tanggal kontrol", kind: "date", group: true },
    no_rm: "No. RM",
    nama: "Pasien",
    telepon: "Telepon",
    poli: { label: "Poli", group: "poli_id" },
    dokter: { label: "Dokter", labels: { null: "Belum ditentukan" }, group: "dokter_id" },
    datang: { label: "Datang pada", kind: "date" },
    status: { label: "Status", labels: STATUS },
  },
  figures: {
    kontrol: { label: "Kontrol", sql: "count(*)" },
    ditepati: { label: "Datang", sql: countWhere("status = 'datang'") },
    menunggu: { label: "Belum datang", sql: countWhere("status = 'menunggu'") },
    mangkir: { label: "Terlewat", sql: countWhere("status = 'mangkir'") },
  },
  chart: { by: "tgl_kontrol", figures: ["ditepati", "menunggu", "mangkir"] },
});
