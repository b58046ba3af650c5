import { countWhere, defineReport } from "@nadi/platform/server";
import { CARA_PULANG } from "../contract";
import manifest from "../manifest";
import { attendedVisits, dokterFilter, penjaminFilter, poliFilter } from "./filters.server";

const CARA = { ...CARA_PULANG, kosong: "Tidak dicatat" };

export const pulangReport = defineReport({
  manifest,
  screen: "/laporan/pulang-pasien",
  description: "Pasien sakit yang selesai diperiksa, menurut tindak lanjut yang ditandatangani dokternya.",
  filters: {
    cara: { label: "Cara pulang", choices: CARA },
    poli_id: poliFilter,
    dokter_id: dokterFilter,
    penjamin_id: penjaminFilter,
  },
  query: (ctx, { period }) =>
    attendedVisits(ctx, period)
      .where({ "t.status": "done", kegiatan_sehat: null })
      .select("k.id", "tanggal", "no_rm", "nama", "poli_id", "dokter_id", "penjamin_id", "tgl_kontrol")
      .select({ poli: "poli_nama", dokter: "dokter_nama", penjamin: "penjamin_nama" })
      .select(ctx.db.raw("coalesce(cara_pulang, 'kosong') as cara")),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    no_rm: "No. RM",
    nama: "Pasien",
    poli: { label: "Poli", group: "poli_id" },
    dokter: { label: "Dokter", labels: { null: "Belum ditentukan" }, group: "dokter_id" },
    penjamin: { label: "Penjamin", group: "penjamin_id" },
    cara: { label: "Cara pulang", labels: CARA, group: true },
    tgl_kontrol: { label: "Kontrol pada", kind: "date" },
  },
  figures: {
    pasien: { label: "Pasien", sql: "count(*)" },
    pulang: { label: "Pulang atau kontrol", sql: countWhere("cara in ('pulang', 'kontrol')") },
    rujuk: { label: "Dirujuk", sql: countWhere("cara = 'rujuk'") },
    rawat: { label: "Rawat inap", sql: countWhere("cara = 'rawat'") },
    meninggal: { label: "Meninggal", sql: countWhere("cara = 'meninggal'") },
    lainnya: { label: "Lainnya", sql: countWhere("cara in ('aps', 'kosong')") },
  },
  chart: { by: "cara", figures: ["pasien"] },
});
