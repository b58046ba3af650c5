import { date, id, optional } from "@nadi/platform/schema";
import { defineApi, forbidden, ListQuery, paginate } from "@nadi/platform/server";
import * as v from "valibot";
import type { KunjunganSummary } from "./contract";
import { registerKunjungan } from "./kunjungan/register.server";
import { dayQuery, getKunjungan } from "./kunjungan/query.server";
import { loadChoices } from "./pendaftaran/choices.server";
import { prepareRegistration } from "./pendaftaran/prepare.server";
import { findTahap } from "./tahap/registry.server";
import { attendTahap } from "./tahap/tahap.server";
import { getHistory } from "./ubah/history.server";
import { RegisterForm } from "./pendaftaran/schema";

export function toApi(kunjungan: KunjunganSummary): object {
  return { id_kunjungan: kunjungan.id, ...kunjungan, klinik_id: undefined };
}

export const kunjunganApi = [
  defineApi({
    method: "POST",
    path: "kunjungan",
    summary: "Daftarkan kunjungan",
    access: "kunjungan.register",
    input: RegisterForm,
    status: 201,
    handle: async (ctx, input) => ({ data: toApi(await registerKunjungan(ctx, input)) }),
  }),
  defineApi({
    method: "GET",
    path: "kunjungan",
    summary: "Daftar kunjungan",
    access: "kunjungan.read",
    input: v.object({
      ...ListQuery.entries,
      tanggal: optional(date()),
      poli_id: optional(id()),
      pasien_id: optional(id()),
    }),
    async handle(ctx, { tanggal, poli_id, pasien_id, ...list }) {
      const query = dayQuery(ctx, tanggal ?? ctx.today(), list.filter);
      if (poli_id) query.where({ poli_id });
      if (pasien_id) query.where({ pasien_id });
      const sort = {
        created_at: "id",
        id: "id",
        id_kunjungan: "id",
        tanggal: "tanggal",
        no_antrean: "no_antrean",
        nama: "nama",
      };
      const page = await paginate<KunjunganSummary>(query, list, { sort });
      return { ...page, data: page.data.map(toApi) };
    },
  }),
  defineApi({
    method: "GET",
    path: "kunjungan/pilihan",
    summary: "Poli, dokter yang bertugas hari ini, dan penjamin untuk sebuah kunjungan",
    access: ["kunjungan.read", "kunjungan.register"],
    handle: async (ctx) => ({ data: await loadChoices(ctx) }),
  }),
  defineApi({
    method: "GET",
    path: "kunjungan/:id",
    summary: "Lihat kunjungan",
    access: "kunjungan.read",
    handle: async (ctx, _input, { params }) => ({ data: toApi(await getKunjungan(ctx, params.id)) }),
  }),
  defineApi({
    method: "GET",
    path: "kunjungan/:id/riwayat",
    summary: "Waktu setiap tahap, dan perubahan pada kunjungan",
    access: "kunjungan.read",
    handle: async (ctx, _input, { params }) => ({
      data: await getHistory(ctx, (await getKunjungan(ctx, params.id)).id),
    }),
  }),
  defineApi({
    method: "POST",
    path: "kunjungan/:id/tahap/:kode/mulai",
    summary: "Catat bahwa petugas tahap ini mulai melayani pasien",
    access: "login",
    async handle(ctx, _input, { params }) {
      const tahap = findTahap(ctx, params.kode ?? "");
      if (!tahap?.permission || !ctx.can(tahap.permission)) throw forbidden("Anda bukan petugas tahap ini.");
      const { id, cabang_id } = await getKunjungan(ctx, params.id);
      if (cabang_id === ctx.cabang.id) await attendTahap(ctx, id, tahap.kode);
      return { data: { id_kunjungan: id, kode: tahap.kode } };
    },
  }),
  defineApi({
    method: "GET",
    path: "pasien/:id/persiapan-kunjungan",
    summary: "Janji temu, penjamin dan peringatan sebelum mendaftarkan pasien",
    access: "kunjungan.register",
    handle: async (ctx, _input, { id }) => ({ data: await prepareRegistration(ctx, id("id")) }),
  }),
];
