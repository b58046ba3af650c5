import { listDokter, listPoli } from "@nadi/master/contract.server";
import { defineReport } from "@nadi/platform/server";
import manifest from "../manifest";
import { SURVEI_REPORT_PATH } from "../paths";

const average = (column: string): string => `round(avg(${column}), 1)`;

export const surveiReport = defineReport({
  manifest,
  screen: SURVEI_REPORT_PATH,
  description:
    "Nilai 1 sampai 5, menurut tanggal kunjungan. Rekap menurut poli atau dokter untuk membandingkannya.",
  filters: {
    poli_id: { label: "Poli", options: (ctx) => listPoli(ctx) },
    dokter_id: { label: "Dokter", options: (ctx) => listDokter(ctx) },
    keluhan: {
      label: "Tindak lanjut",
      choices: { terbuka: "Belum ditindaklanjuti", selesai: "Sudah ditindaklanjuti" },
    },
  },
  query: (ctx, { period }) =>
    ctx
      .db("survei as s")
      .join("kunjungan_ringkas as k", "k.id", "s.kunjungan_id")
      .where("k.cabang_id", ctx.cabang.id)
      .whereNotNull("dijawab")
      .whereBetween("k.tanggal", [period.from, period.to])
      .select("s.id", "k.tanggal", "poli_id", "dokter_id", "poli_nama as poli", "dokter_nama as dokter")
      .select("nilai", "nilai_dokter", "nilai_tunggu", "komentar", "tindak_lanjut")
      .select(
        ctx.db.raw(
          "case when tindak_lanjut is not null then 'selesai' when rendah then 'terbuka' end as keluhan",
        ),
      ),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    poli: { label: "Poli", group: "poli_id" },
    dokter: { label: "Dokter", labels: { null: "Belum ditentukan" }, group: "dokter_id" },
    nilai: { label: "Nilai", kind: "number" },
    nilai_dokter: { label: "Penjelasan", kind: "number" },
    nilai_tunggu: { label: "Tunggu", kind: "number" },
    komentar: "Komentar",
    tindak_lanjut: "Tindak lanjut",
  },
  figures: {
    jawaban: { label: "Jawaban", sql: "count(*)" },
    rata: { label: "Nilai rata-rata", sql: average("nilai") },
    rata_dokter: { label: "Penjelasan", sql: average("nilai_dokter") },
    rata_tunggu: { label: "Waktu tunggu", sql: average("nilai_tunggu") },
    rendah: { label: "Nilai rendah", sql: "count(keluhan)" },
  },
  chart: { by: "poli", figures: ["rata", "rata_dokter", "rata_tunggu"] },
});
