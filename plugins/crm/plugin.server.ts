import { defineCheck, definePlugin, defineSetUp, ensureRole, explainConstraint } from "@nadi/platform/server";
import { akunContributions } from "./akun/akun.server";
import { crmApi } from "./api.server";
import { sendJob, upkeepSchedule } from "./kirim/dispatch.server";
import { webhookApi } from "./kirim/webhook.server";
import { pasienReferences } from "./kontak/kontak.server";
import { marketingReport } from "./laporan/marketing.server";
import { surveiReport } from "./survei/laporan.server";
import { receiptContributions } from "./survei/receipt.server";
import { lowScore } from "./survei/survei.server";

export default definePlugin([
  ...akunContributions,
  ...crmApi,
  ...marketingReport.calls,
  ...pasienReferences,
  ...receiptContributions,
  ...surveiReport.calls,
  ...webhookApi,
  lowScore,
  sendJob,
  upkeepSchedule,
  explainConstraint("segmen_nama", "Segmen dengan nama ini sudah ada.", "nama"),
  defineSetUp(async (ctx) => void (await ensureRole(ctx, "pemasaran", "Pemasaran"))),
  defineCheck("Kampanye yang selesai tidak menyisakan antrean", async (ctx) =>
    ctx
      .db("kampanye")
      .where({ status: "done" })
      .whereRaw("exists (select from pesan where kampanye_id = kampanye.id and status = 'queued')")
      .pluck<string[]>("nama"),
  ),
]);
