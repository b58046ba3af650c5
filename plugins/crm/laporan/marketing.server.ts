import { defineReport } from "@nadi/platform/server";
import { COUNTED_VISIT, CREDITED_KAMPANYE, REVENUE } from "../kampanye/results.server";
import { SUMBER } from "../kontak/schema";
import manifest from "../manifest";

const SUMBER_LABELS = { ...SUMBER, kosong: "Tidak ditanyakan" };
const PASIEN = { baru: "Baru", lama: "Lama" };

const IS_FIRST = `not exists (select from kunjungan before where before.pasien_id = k.pasien_id
  and before.status <> 'cancelled' and (before.waktu, before.id) < (k.waktu, k.id))`;

export const marketingReport = defineReport({
  manifest,
  screen: "/crm/laporan-marketing",
  description:
    "Dari mana pasien tahu klinik ini, dan kunjungan dalam 30 hari sesudah sebuah kampanye. Rekap menurut sumber atau kampanye.",
  filters: {
    pasien: { label: "Pasien", choices: PASIEN },
    sumber: { label: "Sumber", choices: SUMBER_LABELS },
    kampanye_id: {
      label: "Kampanye",
      options: (ctx) =>
        ctx
          .db("kampanye")
          .whereNotNull("dimulai")
          .whereIn("jenis", ["promosi", "kontrol"])
          .orderBy("id", "desc")
          .limit(100)
          .select<{ id: string; nama: string }[]>("id", "nama"),
    },
  },
  query: (ctx, { period }) =>
    ctx
      .db("kunjungan_ringkas as k")
      .leftJoin("sumber_pasien as s", "s.pasien_id", "k.pasien_id")
      .joinRaw(
        `left join lateral (select id, nama from kampanye where id = ${CREDITED_KAMPANYE} limit 1) credited on true`,
      )
      .where("k.cabang_id", ctx.cabang.id)
      .whereRaw(COUNTED_VISIT)
      .whereBetween("k.tanggal", [period.from, period.to])
      .select(
        ctx.db
          .raw(`k.id, k.tanggal, k.nama, coalesce(s.sumber, 'kosong') as sumber, credited.id as kampanye_id, credited.nama as kampanye,
          case when ${IS_FIRST} then 'baru' else 'lama' end as pasien, ${REVENUE} as pendapatan`),
      ),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    nama: "Nama",
    pasien: { label: "Pasien", labels: PASIEN },
    sumber: { label: "Sumber", labels: SUMBER_LABELS, group: true },
    kampanye: { label: "Kampanye", labels: { null: "Tanpa kampanye" }, group: "kampanye_id" },
    pendapatan: { label: "Pendapatan", kind: "rupiah", total: true },
  },
  figures: {
    kunjungan: { label: "Kunjungan", sql: "count(*)" },
    baru: { label: "Pasien baru", sql: "count(*) filter (where pasien = 'baru')" },
    sesudah: { label: "Sesudah kampanye", sql: "count(kampanye_id)" },
    nilai: { label: "Pendapatan", kind: "rupiah", sql: "sum(pendapatan)" },
  },
  chart: { by: "sumber", figures: ["baru"] },
});
