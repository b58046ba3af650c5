import { choice, id, optional, text } from "@nadi/platform/schema";
import { defineApi, defineOutsideApi, ListQuery, paginate, wholePage } from "@nadi/platform/server";
import { ReleaseForm } from "@nadi/rekam-medis/contract";
import * as v from "valibot";
import { loadReport, sendPeriod } from "./laporan/laporan.server";
import { PeriodForm, ReportQuery } from "./laporan/status";
import { releaseBundle } from "./pasien/bundle.server";
import { findConsent, recordConsent } from "./pasien/persetujuan.server";
import { JAWABAN } from "./pasien/schema";
import { itemQuery, saveKode, searchKfa } from "./pemetaan/pemetaan.server";
import { KINDS, KodeForm } from "./pemetaan/schema";

export const satusehatApi = [
  defineApi({
    method: "GET",
    path: "laporan/kunjungan-satusehat",
    summary: "Status pengiriman kunjungan ke SatuSehat",
    access: "satusehat.laporan",
    input: v.object({ ...ReportQuery.entries, page: ListQuery.entries.page }),
    handle: (ctx, filters) => loadReport(ctx, filters),
  }),
  defineApi({
    method: "POST",
    path: "satusehat/kirim",
    summary: "Kirim satu periode ke SatuSehat",
    access: "satusehat.kirim",
    status: 202,
    input: PeriodForm,
    handle: async (ctx, period) => ({ pool_id: await sendPeriod(ctx, period) }),
  }),
  defineApi({
    method: "GET",
    path: "satusehat/kode",
    summary: "Pemetaan kode SatuSehat",
    access: "satusehat.kode",
    input: v.object({ ...ListQuery.entries, jenis: optional(choice(KINDS)) }),
    handle: (ctx, { jenis, ...list }) =>
      paginate(itemQuery(ctx, jenis ?? "obat"), list, {
        search: ["nama", "kode"],
        sort: { urutan: "urutan" },
      }),
  }),
  defineApi({
    method: "POST",
    path: "satusehat/kode",
    summary: "Petakan satu kode SatuSehat",
    access: "satusehat.kode",
    input: KodeForm,
    handle: async (ctx, form) => ({ data: { dikirim_ulang: await saveKode(ctx, form) } }),
  }),
  defineOutsideApi({
    method: "GET",
    path: "satusehat/kfa",
    summary: "Cari obat di KFA",
    access: "satusehat.kode",
    input: v.object({ filter: optional(text()) }),
    async handle(gate, { filter }) {
      return wholePage(filter ? await searchKfa(gate, filter) : []);
    },
  }),
  defineApi({
    method: "GET",
    path: "satusehat/persetujuan",
    summary: "Jawaban terakhir pasien tentang berbagi di SatuSehat",
    access: "satusehat.persetujuan",
    input: v.object({ pasien_id: id() }),
    handle: async (ctx, { pasien_id }) => ({
      data: { pasien_id, jawaban: await findConsent(ctx, pasien_id) },
    }),
  }),
  defineApi({
    method: "POST",
    path: "satusehat/persetujuan",
    summary: "Catat persetujuan SatuSehat pasien",
    access: "satusehat.persetujuan",
    input: v.object({ pasien_id: id(), jawaban: choice(JAWABAN) }),
    async handle(ctx, { pasien_id, jawaban }) {
      await recordConsent(ctx, pasien_id, jawaban === "setuju");
      return { data: { pasien_id, jawaban } };
    },
  }),
  defineOutsideApi({
    method: "POST",
    path: "satusehat/bundle",
    summary: "Unduh rekam medis pasien sebagai bundel FHIR",
    access: "rekam-medis.release",
    input: v.object({ pasien_id: id(), ...ReleaseForm.entries }),
    handle: (gate, { pasien_id, ...form }) => releaseBundle(gate, pasien_id, form),
  }),
];
