import { defineCheck, definePlugin, sql } from "@nadi/platform/server";
import { satusehatApi } from "./api.server";
import { listeners } from "./kirim/listeners.server";
import { bulkSend, nightlySweep } from "./kirim/mark.server";
import { outbox } from "./kirim/outbox.server";
import { satusehatStep } from "./koneksi/checklist.server";
import { koneksiConstraint } from "./koneksi/koneksi.server";
import { reportExport } from "./laporan/laporan.server";

const checks = [
  defineCheck("Setiap id SatuSehat dimiliki satu data saja", async (ctx) => {
    const shared = await sql<{ refs: string }>(
      ctx.db,
      `select string_agg(ref, ', ') as refs from satusehat_kiriman where remote_id is not null
        group by tujuan, split_part(ref, '/', 1), remote_id having count(*) > 1`,
    );
    return shared.map(({ refs }) => refs);
  }),
  defineCheck("Kunjungan yang terkirim ke SatuSehat menyimpan id Encounter-nya", async (ctx) =>
    ctx
      .db("satusehat_kunjungan as s")
      .where({ status: "sent" })
      .whereRaw(
        `not exists (select from satusehat_kiriman
                      where tujuan = s.tujuan and ref = 'Encounter/' || s.kunjungan_id and remote_id is not null)`,
      )
      .pluck<string[]>("kunjungan_id"),
  ),
];

export default definePlugin([
  outbox,
  listeners,
  bulkSend,
  nightlySweep,
  satusehatApi,
  reportExport,
  koneksiConstraint,
  checks,
  satusehatStep,
]);
