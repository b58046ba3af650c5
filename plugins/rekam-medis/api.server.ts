import { getKunjungan, lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { listZat } from "@nadi/master/contract.server";
import { getPasien } from "@nadi/pasien/contract.server";
import { id } from "@nadi/platform/schema";
import { defineApi, ListQuery, slicePage } from "@nadi/platform/server";
import * as v from "valibot";
import { openChart } from "./akses/guard.server";
import { getAlergi } from "./alergi/alergi.server";
import { findAlergen } from "./alergi/matching";
import { getAsesmen } from "./asesmen/findings.server";
import { VITAL_NAMES } from "./asesmen/schema";
import { getCatatan } from "./catatan/catatan.server";
import { listVersi } from "./catatan/ledger.server";
import { CatatanForm } from "./catatan/schema";
import { saveDraft } from "./catatan/signing.server";
import { searchIcd10 } from "./diagnosa/icd10.server";
import { listChart } from "./linimasa/chart.server";
import { listTindakan } from "./tindakan/list.server";

export const rekamMedisApi = [
  defineApi({
    method: "GET",
    path: "icd10",
    summary: "Cari diagnosis ICD-10",
    access: "rekam-medis.read",
    input: ListQuery,
    async handle(ctx, list) {
      const page = await searchIcd10(ctx, list);
      return { ...page, data: page.data.map((row) => ({ id: row.kode, ...row })) };
    },
  }),
  defineApi({
    method: "GET",
    path: "alergen",
    summary: "Cari penyebab alergi",
    access: "rekam-medis.read",
    input: ListQuery,
    handle: async (ctx, list) => slicePage(findAlergen(list.filter ?? "", await listZat(ctx)), list),
  }),
  defineApi({
    method: "GET",
    path: "rekam-medis/:id_kunjungan",
    summary: "Rekam medis satu kunjungan",
    access: "rekam-medis.read",
    async handle(ctx, _input, args) {
      const { id, pasien_id, tanggal } = await getKunjungan(ctx, args.id("id_kunjungan"));
      await openChart(ctx, pasien_id);
      const asesmen = await getAsesmen(ctx, id);
      const vitals = VITAL_NAMES.map(
        (name) => [name, asesmen[name] === null ? null : Number(asesmen[name])] as const,
      );
      return {
        data: {
          id_kunjungan: id,
          pasien_id,
          tanggal,
          alergi: await getAlergi(ctx, pasien_id),
          asesmen: asesmen.created_at && { ...asesmen, ...Object.fromEntries(vitals) },
          catatan: await getCatatan(ctx, id),
          tindakan: await listTindakan(ctx, id),
          versi: await listVersi(ctx, id),
        },
      };
    },
  }),
  defineApi({
    method: "POST",
    path: "master/kunjungan/diagnosa",
    summary: "Ganti diagnosis pada catatan yang belum ditandatangani",
    access: "rekam-medis.examine",
    input: v.object({ id_kunjungan: id(), diagnosa: CatatanForm.entries.diagnosa }),
    async handle(ctx, { id_kunjungan, diagnosa }) {
      await openChart(ctx, (await lockOwnKunjungan(ctx, id_kunjungan)).pasien_id);
      const draft = await getCatatan(ctx, id_kunjungan);
      await saveDraft(ctx, id_kunjungan, { ...draft, tindak_lanjut: undefined, diagnosa });
      return { data: { id_kunjungan, diagnosa: (await getCatatan(ctx, id_kunjungan)).diagnosa } };
    },
  }),
  defineApi({
    method: "GET",
    path: "pasien/:id/riwayat",
    summary: "Riwayat seorang pasien, yang terbaru lebih dulu",
    access: "rekam-medis.read",
    input: ListQuery,
    async handle(ctx, list, args) {
      const { id } = await getPasien(ctx, args.id("id"));
      await openChart(ctx, id);
      return slicePage(await listChart(ctx, id), list);
    },
  }),
];
