import { countWhere, defineReport } from "@nadi/platform/server";
import { DEEDS } from "../catatan/schema";
import manifest from "../manifest";
import { visitFields } from "./common.server";

const JENIS = { ...DEEDS, signed: "Ditandatangani ulang" };

const side = (name: string): string =>
  `(select string_agg((change ->> 'label') || ': ' || coalesce(nullif(change ->> '${name}', ''), '(kosong)'), ' | ')
      from jsonb_array_elements(v.perubahan) change) as ${name}`;

export const editRmReport = defineReport({
  manifest,
  screen: "/laporan/edit-rm",
  description: "Setiap perubahan pada catatan yang sudah ditandatangani, menurut waktu perubahannya.",
  filters: { jenis: { label: "Jenis", choices: JENIS } },
  query: (ctx, { period }) =>
    ctx
      .db("catatan_versi as v")
      .join("catatan as c", "c.id", "v.catatan_id")
      .join("kunjungan_ringkas as k", "k.id", "c.kunjungan_id")
      .where("k.cabang_id", ctx.cabang.id)
      .whereRaw("v.nomor > 1 and v.created_at >= ? and v.created_at < ?", [period.start, period.end])
      .select(
        "v.id",
        "v.created_at as waktu",
        "v.jenis",
        "v.penulis_id",
        "v.penulis_nama",
        "v.alasan",
        visitFields(ctx),
      )
      .select(ctx.db.raw(`${side("sebelum")}, ${side("sesudah")}`)),
  columns: {
    waktu: { label: "Waktu", kind: "datetime" },
    tanggal: { label: "Kunjungan", kind: "date" },
    no_rm: "No. RM",
    pasien: "Pasien",
    jenis: { label: "Jenis", labels: JENIS, group: true },
    penulis_nama: { label: "Oleh", group: "penulis_id" },
    alasan: "Alasan",
    sebelum: "Sebelum",
    sesudah: "Sesudah",
  },
  figures: {
    koreksi: { label: "Koreksi", sql: countWhere("jenis = 'corrected'") },
    adendum: { label: "Adendum", sql: countWhere("jenis = 'addendum'") },
    ditarik: { label: "Ditarik", sql: countWhere("jenis = 'withdrawn'") },
  },
});
