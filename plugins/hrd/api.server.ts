import { date, optional } from "@nadi/platform/schema";
import { defineApi, defineOutsideApi } from "@nadi/platform/server";
import * as v from "valibot";
import { clockWithPhoto } from "./absen/clock.server";
import { loadMyDay } from "./absen/my-day.server";
import { ClockForm, FOTO_MEGABYTES } from "./absen/schema";
import { month } from "./calendar";
import { decideCuti, requestCuti } from "./cuti/cuti.server";
import { CutiDecision, CutiForm } from "./cuti/schema";
import { loadMonth, MonthQuery } from "./jadwal/month.server";
import { setRoster } from "./jadwal/roster.server";
import { CellsForm } from "./jadwal/schema";
import { correctAbsensi } from "./tinjau/correction.server";
import { getDetail, listAbsensi, listCuti, ReviewQuery } from "./tinjau/lists.server";
import { reviewAbsensi } from "./tinjau/review.server";
import { CorrectionForm, ReviewForm } from "./tinjau/schema";
import { EnrolForm } from "./wajah/face";
import { enrolWithPhoto } from "./wajah/wajah.server";

const Search = v.object({ filter: ReviewQuery.entries.q, page: ReviewQuery.entries.page });

export const hrdApi = [
  defineApi({
    method: "GET",
    path: "hrd/jadwal",
    summary: "Jadwal kerja sebulan",
    access: "hrd.jadwal.read",
    input: MonthQuery,
    async handle(ctx, query) {
      const { bulan, staff, shifts, cells, libur, total } = await loadMonth(ctx, query);
      return { data: { bulan, karyawan: staff, total_karyawan: total, shift: shifts, sel: cells, libur } };
    },
  }),
  defineApi({
    method: "PUT",
    path: "hrd/jadwal",
    summary: "Isi atau kosongkan hari pada jadwal kerja",
    access: "hrd.jadwal.write",
    input: CellsForm,
    handle: async (ctx, { sel }) => ({ data: await setRoster(ctx, sel) }),
  }),
  defineApi({
    method: "GET",
    path: "hrd/saya",
    summary: "Jadwal, absensi dan cuti saya",
    access: "login",
    input: v.object({ bulan: optional(month()) }),
    async handle(ctx, { bulan }) {
      const day = await loadMyDay(ctx, bulan);
      return {
        data: day && {
          terbuka: day.open ?? null,
          jadwal: day.coming,
          absensi: day.entries,
          cuti: day.cuti,
          saldo: day.saldo,
        },
      };
    },
  }),
  defineOutsideApi({
    method: "POST",
    path: "hrd/absen",
    summary: "Absen masuk atau pulang",
    access: "login",
    input: ClockForm,
    status: 201,
    maxBodyBytes: (FOTO_MEGABYTES + 1) * 1024 * 1024,
    handle: (gate, input) => clockWithPhoto(gate, input, ({ absensi }) => ({ data: absensi })),
  }),
  defineOutsideApi({
    method: "POST",
    path: "hrd/wajah",
    summary: "Daftarkan wajah saya, dengan persetujuan",
    access: "login",
    input: EnrolForm,
    status: 201,
    maxBodyBytes: (FOTO_MEGABYTES + 1) * 1024 * 1024,
    handle: async (gate, input) => ({ data: await enrolWithPhoto(gate, input) }),
  }),
  defineApi({
    method: "GET",
    path: "hrd/absensi",
    summary: "Absensi pada satu tanggal, atau tanpa tanggal yang menunggu atasan",
    access: "hrd.absensi.read",
    input: v.object({ ...Search.entries, tanggal: optional(date()) }),
    handle: (ctx, { filter, page, tanggal }) => listAbsensi(ctx, { q: filter, page }, tanggal),
  }),
  defineApi({
    method: "GET",
    path: "hrd/absensi/:id",
    summary: "Satu absensi, dengan bukti dan riwayatnya",
    access: "hrd.absensi.read",
    handle: async (ctx, _input, { id }) => ({ data: await getDetail(ctx, id("id")) }),
  }),
  defineApi({
    method: "POST",
    path: "hrd/absensi/:id/keputusan",
    summary: "Setujui atau tolak absensi",
    access: "hrd.absensi.write",
    input: ReviewForm,
    handle: async (ctx, input, { id }) => ({ data: await reviewAbsensi(ctx, id("id"), input) }),
  }),
  defineApi({
    method: "POST",
    path: "hrd/koreksi",
    summary: "Koreksi atau catat absensi",
    access: "hrd.absensi.write",
    input: CorrectionForm,
    handle: async (ctx, input) => ({ data: await correctAbsensi(ctx, input) }),
  }),
  defineApi({
    method: "GET",
    path: "hrd/cuti",
    summary: "Pengajuan cuti dan izin",
    access: "hrd.absensi.read",
    input: Search,
    handle: (ctx, { filter, page }) => listCuti(ctx, { q: filter, page }),
  }),
  defineApi({
    method: "POST",
    path: "hrd/cuti",
    summary: "Ajukan cuti atau izin",
    access: "login",
    input: CutiForm,
    status: 201,
    handle: async (ctx, input) => ({ data: await requestCuti(ctx, input) }),
  }),
  defineApi({
    method: "POST",
    path: "hrd/cuti/:id/keputusan",
    summary: "Setujui, tolak atau batalkan cuti",
    access: "hrd.absensi.write",
    input: CutiDecision,
    handle: async (ctx, input, { id }) => ({ data: await decideCuti(ctx, id("id"), input) }),
  }),
];
