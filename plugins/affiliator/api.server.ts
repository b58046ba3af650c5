import { date, text } from "@nadi/platform/schema";
import { defineApi, ListQuery, paginate } from "@nadi/platform/server";
import * as v from "valibot";
import { affiliatorQuery } from "./mitra/mitra.server";
import { pencairanQuery } from "./pencairan/pencairan.server";
import { listFreeSessions, listOwnReferrals, requireOwn } from "./portal/portal.server";
import { referKunjungan } from "./rujukan/rujukan.server";

export const affiliatorApi = [
  defineApi({
    method: "GET",
    path: "affiliator",
    summary: "Daftar affiliator dan saldonya",
    access: "affiliator.read",
    input: ListQuery,
    handle: (ctx, list) =>
      paginate(affiliatorQuery(ctx), list, {
        search: ["nama", "kode"],
        sort: { nama: "nama", saldo: "saldo" },
      }),
  }),
  defineApi({
    method: "GET",
    path: "affiliator/pencairan",
    summary: "Pencairan komisi di cabang ini",
    access: "affiliator.read",
    input: ListQuery,
    handle: (ctx, list) =>
      paginate(pencairanQuery(ctx, { cabang_id: ctx.cabang.id }), list, {
        search: ["nama", "nomor"],
        sort: { nomor: "nomor" },
      }),
  }),
  defineApi({
    method: "POST",
    path: "kunjungan/:id/affiliator",
    summary: "Catat kode affiliator pada sebuah kunjungan",
    access: "affiliator.write",
    input: v.object({ kode: text({ max: 20 }) }),
    async handle(ctx, { kode }, { id }) {
      await referKunjungan(ctx, kode, id("id"));
      return { data: { id_kunjungan: id("id"), kode: kode.toUpperCase() } };
    },
  }),
  defineApi({
    method: "GET",
    path: "affiliator/saya/rujukan",
    summary: "Rujukan saya",
    access: "affiliator.portal",
    input: ListQuery,
    handle: async (ctx, list) => listOwnReferrals(ctx, await requireOwn(ctx), list),
  }),
  defineApi({
    method: "GET",
    path: "affiliator/saya/jadwal",
    summary: "Jadwal dokter yang masih kosong",
    access: "affiliator.portal",
    input: v.object({ tanggal: date() }),
    handle: async (ctx, { tanggal }) => ({ data: await listFreeSessions(ctx, tanggal) }),
  }),
];
