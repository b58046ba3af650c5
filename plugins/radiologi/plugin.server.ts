import { defineTahap } from "@nadi/kunjungan/contract.server";
import { defineOrderedTarif } from "@nadi/master/contract.server";
import { defineCheck, definePlugin } from "@nadi/platform/server";
import { defineChartFiles } from "@nadi/rekam-medis/contract.server";
import { radiologiApi } from "./api.server";
import { newResults } from "./hasil/baru.server";
import { closeWithdrawnCitra } from "./citra/citra.server";
import { pacsAddress } from "./citra/pacs.server";
import { RADIOLOGI_TAHAP } from "./contract";
import { katalogExport } from "./katalog/katalog.server";
import { radiologiReport } from "./laporan/laporan.server";
import { cancelWithVisit } from "./order/cancel.server";
import { accessionSeries } from "./order/order.server";
import { bahanRecipients } from "./paparan/paparan.server";
import { studiPath } from "./paths";
import { radiologiPreset } from "./preset.server";

const checks = [
  defineCheck(
    "Hasil radiologi yang terverifikasi sama dengan versi terakhir yang ditandatangani",
    async (ctx) =>
      ctx
        .db("radiologi_order as o")
        .joinRaw(
          "left join lateral (select * from radiologi_hasil where order_id = o.id order by versi desc limit 1) h on true",
        )
        .where("o.status", "verified")
        .whereRaw("(o.temuan, o.kesan, o.kritis) is distinct from (h.temuan, h.kesan, h.kritis)")
        .pluck<string[]>("no_akses"),
  ),
  defineCheck("Pemeriksaan radiologi berstatus dikerjakan tepat bila paparannya tercatat", async (ctx) =>
    ctx
      .db("radiologi_order as o")
      .whereNot("status", "cancelled")
      .whereRaw(
        `(status in ('ordered', 'scheduled'))
           = exists (select from radiologi_paparan where order_id = o.id and alasan_cabut is null)`,
      )
      .pluck<string[]>("no_akses"),
  ),
];

export default definePlugin([
  newResults,
  defineTahap({
    kode: RADIOLOGI_TAHAP,
    label: "Radiologi",
    urutan: 32,
    action: "Buka radiologi",
    href: (kunjunganId) => studiPath(kunjunganId),
    permission: "radiologi.read",
  }),
  defineOrderedTarif({
    unit: "Radiologi",
    ids: async (ctx) => ctx.db("radiologi_katalog").where({ aktif: true }).pluck<string[]>("tarif_id"),
  }),
  radiologiApi,
  accessionSeries,
  pacsAddress,
  defineChartFiles((ctx) =>
    ctx
      .db("radiologi_citra as c")
      .join("radiologi_order as o", "o.id", "c.order_id")
      .join("kunjungan as k", "k.id", "o.kunjungan_id"),
  ),
  closeWithdrawnCitra,
  cancelWithVisit,
  bahanRecipients,
  checks,
  radiologiReport.calls,
  katalogExport,
  radiologiPreset,
]);
