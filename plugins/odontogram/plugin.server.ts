import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { getPasien } from "@nadi/pasien/contract.server";
import { date, optional } from "@nadi/platform/schema";
import { defineApi, defineCheck, definePlugin, explainConstraint } from "@nadi/platform/server";
import { defineChartFiles, defineSpecialTab, openChart } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import { keepChartedVisits } from "./entri/entri.server";
import { getOdontogram } from "./entri/read.server";
import { closeWithdrawnFoto, recordTemuan } from "./entri/record.server";
import { TemuanForm } from "./entri/schema";
import { followRemovedTindakan, listLangkah } from "./rencana/rencana.server";
import { simbolExport } from "./simbol/simbol.server";

const api = [
  defineApi({
    method: "GET",
    path: "odontogram/pasien/:id",
    summary: "Odontogram, DMF-T dan rencana perawatan gigi seorang pasien",
    access: "odontogram.read",
    input: v.object({ tanggal: optional(date()) }),
    async handle(ctx, { tanggal }, { params }) {
      const { id } = await getPasien(ctx, params.id);
      await openChart(ctx, id);
      return {
        data: {
          ...(await getOdontogram(ctx, id, tanggal ?? undefined)),
          rencana: await listLangkah(ctx, id),
        },
      };
    },
  }),
  defineApi({
    method: "POST",
    path: "odontogram/temuan",
    summary: "Catat temuan gigi, ditulis seperti 16 MO car",
    access: "odontogram.write",
    input: TemuanForm,
    status: 201,
    async handle(ctx, input) {
      const id = await recordTemuan(ctx, input);
      const visit = await getKunjungan(ctx, input.kunjungan_id);
      return { data: { id, ...(await getOdontogram(ctx, visit.pasien_id, visit.tanggal)) } };
    },
  }),
];

const checks = [
  defineCheck(
    "Setiap langkah perawatan gigi yang selesai memiliki tindakan dan catatan odontogram",
    async (ctx) =>
      ctx
        .db("odontogram_langkah as l")
        .join("tindakan as t", "t.id", "l.tindakan_id")
        .join("odontogram_entri as e", "e.id", "l.entri_id")
        .whereRaw(
          "t.alasan_batal is not null or e.alasan_cabut is not null or t.kunjungan_id <> e.kunjungan_id",
        )
        .pluck<string[]>("l.id"),
  ),
];

export default definePlugin([
  api,
  checks,
  keepChartedVisits,
  defineSpecialTab({ name: "odontogram", jenis: ["gigi"] }),
  defineChartFiles((ctx) => ctx.db("odontogram_entri as e").join("kunjungan as k", "k.id", "e.kunjungan_id")),
  closeWithdrawnFoto,
  followRemovedTindakan,
  simbolExport,
  explainConstraint("odontogram_simbol_kode", "Simbol dengan kode ini sudah ada.", "kode"),
]);
