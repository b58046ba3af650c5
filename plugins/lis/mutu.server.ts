/** The wiring of analyzers, quality control, microbiology, environmental samples and reports. */
import { defineCheck, definePlugin, explainConstraint } from "@nadi/platform/server";
import { alatApi } from "./alat/api.server";
import { bridgeCommand } from "./bridge/command.server";
import { antibiogramReport } from "./laporan/antibiogram.server";
import { kritisReport } from "./laporan/kritis.server";
import { penolakanReport } from "./laporan/penolakan.server";
import { rl38Export, starterRl38 } from "./laporan/rl38-rows.server";
import { rl38Report } from "./laporan/rl38.server";
import { volumeReport } from "./laporan/volume.server";
import { lingkunganApi } from "./lingkungan/api.server";
import { bakuMutuExport, starterBakuMutu } from "./lingkungan/baku-mutu.server";
import { lingkunganSeries } from "./lingkungan/sampel.server";
import { standarKepekaan } from "./mikro/kultur.server";
import { mikroExports } from "./mikro/master.server";
import { starterMikro } from "./mikro/starter.server";
import { qcApi } from "./qc/api.server";
import { qcHold } from "./qc/hold.server";
import { kontrolExport } from "./qc/kontrol.server";

const constraints = [
  explainConstraint("lab_alat_nama", "Alat dengan nama ini sudah ada.", "nama"),
  explainConstraint("lab_alat_port", "Port ini sudah dipakai alat lain.", "port"),
  explainConstraint("lab_kontrol_kode", "ID ini sudah dipakai lot lain di alat yang sama.", "kode"),
  explainConstraint("lab_antibiotik_kode", "Kode ini sudah dipakai.", "kode"),
  explainConstraint("lab_antibiotik_nama", "Antibiotik ini sudah ada.", "nama"),
  explainConstraint("lab_organisme_nama", "Organisme ini sudah ada.", "nama"),
  explainConstraint("lab_baku_mutu_nama", "Jenis sampel ini sudah ada.", "nama"),
  explainConstraint("lab_rl38_nomor", "Nomor ini sudah dipakai baris lain.", "nomor"),
];

const checks = [
  defineCheck("Setiap nilai alat yang tercatat masuk ada di riwayat hasil pasiennya", async (ctx) =>
    ctx
      .db("lab_kiriman as b")
      .where({ status: "recorded" })
      .whereRaw(
        "not exists (select from lab_hasil h where (h.item_id, h.alat_id, h.diukur_at) = (b.item_id, b.alat_id, b.diterima_at))",
      )
      .pluck<string[]>("sampel"),
  ),
  defineCheck("Hasil lingkungan yang selesai sama dengan laporan terakhir yang ditandatangani", async (ctx) =>
    ctx
      .db("lab_lingkungan as s")
      .where({ status: "verified" })
      .whereRaw(
        `parameter is distinct from
           (select isi -> 'parameter' from lab_lingkungan_laporan where sampel_id = s.id order by versi desc limit 1)`,
      )
      .pluck<string[]>("nomor"),
  ),
];

export const mutuContributions = definePlugin([
  ...[bridgeCommand, alatApi],
  ...[qcHold, qcApi, kontrolExport],
  ...[starterMikro, standarKepekaan, mikroExports],
  ...[starterBakuMutu, lingkunganSeries, lingkunganApi, bakuMutuExport],
  ...[
    volumeReport.calls,
    kritisReport.calls,
    penolakanReport.calls,
    antibiogramReport.calls,
    rl38Report.calls,
    starterRl38,
    rl38Export,
  ],
  constraints,
  checks,
]);
