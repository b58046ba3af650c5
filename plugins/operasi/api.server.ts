import { lookUpGoods } from "@nadi/inventori/contract.server";
import { date, id, optional } from "@nadi/platform/schema";
import { defineApi, ListQuery, periodOf } from "@nadi/platform/server";
import { openChart } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import { listJadwalOperasi } from "./jadwal/jadwal.server";
import { scheduleOperasi } from "./jadwal/schedule.server";
import { ScheduleForm } from "./jadwal/schema";
import { loadRecord } from "./kasus/kasus.server";
import { listPaket } from "./master/paket.server";
import { getOperasi } from "./operasi/query.server";
import { requestOperasi } from "./operasi/request.server";
import { RequestForm } from "./operasi/schema";

export const operasiApi = [
  defineApi({
    method: "GET",
    path: "operasi/paket",
    summary: "Paket operasi yang dapat diminta",
    access: "operasi.read",
    handle: async (ctx) => ({ data: await listPaket(ctx) }),
  }),
  defineApi({
    method: "GET",
    path: "operasi/bahan",
    summary: "Cari bahan, obat dan implan",
    access: "operasi.care",
    input: v.object({ filter: ListQuery.entries.filter }),
    handle: (ctx, { filter }) => lookUpGoods(ctx, filter),
  }),
  defineApi({
    method: "GET",
    path: "operasi/jadwal",
    summary: "Jadwal operasi, mulai hari ini bila tanpa tanggal atau pasien",
    access: "operasi.read",
    input: v.object({ tgl_awal: optional(date()), tgl_akhir: optional(date()), pasien_id: optional(id()) }),
    async handle(ctx, { tgl_awal, tgl_akhir, pasien_id }) {
      // The answer is not paged, so it reaches back no further than a report does.
      if (tgl_awal && !pasien_id) periodOf(ctx, { tgl_awal, tgl_akhir });
      const data = await listJadwalOperasi(ctx, {
        from: tgl_awal ?? (pasien_id ? undefined : ctx.today()),
        to: tgl_akhir ?? undefined,
        pasienId: pasien_id ?? undefined,
      });
      return { data };
    },
  }),
  defineApi({
    method: "POST",
    path: "operasi/jadwal",
    summary: "Jadwalkan atau pindahkan operasi",
    access: "operasi.schedule",
    input: ScheduleForm,
    handle: async (ctx, input) => ({
      data: { digeser: (await scheduleOperasi(ctx, input)).map(({ nomor }) => nomor) },
    }),
  }),
  defineApi({
    method: "POST",
    path: "operasi",
    summary: "Minta operasi",
    access: "operasi.request",
    input: RequestForm,
    handle: async (ctx, input) => ({ data: { id: await requestOperasi(ctx, input) } }),
  }),
  defineApi({
    method: "GET",
    path: "operasi/:id",
    summary: "Operasi dengan seluruh catatannya",
    access: "operasi.read",
    async handle(ctx, _input, params) {
      const operasi = await getOperasi(ctx, params.id("id"));
      await openChart(ctx, operasi.pasien_id);
      return { data: await loadRecord(ctx, operasi) };
    },
  }),
];
