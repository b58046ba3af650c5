import { countWhere, defineReport } from "@nadi/platform/server";
import manifest from "../manifest";
import { TINDAK_LANJUT } from "../tindak-lanjut/schema";
import { diagnosesSql, examinationsOf, VISIT_COLUMNS, visitFields } from "./common.server";

export const pemeriksaanSayaReport = defineReport({
  manifest,
  screen: "/laporan/pemeriksaan-saya",
  description: "Catatan yang Anda tanda tangani di cabang ini.",
  query: (ctx, { period }) =>
    examinationsOf(ctx, period)
      .whereRaw("c.penulis_id = ?", [ctx.user?.id ?? null])
      .select("k.id", "k.pasien_id", visitFields(ctx))
      .select(
        ctx.db.raw(
          `${diagnosesSql("d.jenis = 'primary'")} as diagnosis, c.tindak_lanjut ->> 'jenis' as tindak_lanjut`,
        ),
      ),
  columns: {
    ...VISIT_COLUMNS,
    poli: { label: "Poli", group: "poli_id" },
    penjamin: { label: "Penjamin", group: "penjamin_id" },
    diagnosis: { label: "Diagnosis utama", labels: { null: "Tanpa diagnosis" }, group: true },
    tindak_lanjut: { label: "Tindak lanjut", labels: TINDAK_LANJUT, group: true },
  },
  figures: {
    pemeriksaan: { label: "Pemeriksaan", sql: "count(*)" },
    jumlah_pasien: { label: "Pasien", sql: "count(distinct pasien_id)" },
    dirujuk: { label: "Dirujuk", sql: countWhere("tindak_lanjut = 'rujuk'") },
  },
  chart: { by: "tanggal", figures: ["pemeriksaan"] },
});
