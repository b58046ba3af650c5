import { id, optional } from "@nadi/platform/schema";
import { conflict, defineApi, ListQuery, paginate } from "@nadi/platform/server";
import * as v from "valibot";
import { getKampanye, kampanyeQuery, withResults } from "./kampanye/results.server";
import type { KampanyeRow } from "./kampanye/schema";
import { getKontakDetail } from "./kontak/kontak.server";
import { Kriteria } from "./kontak/schema";
import { byLastVisitQuery, countReach, kontakQuery, kriteriaOf } from "./kontak/segmen.server";
import { surveyLink } from "./survei/survei.server";

const access = "crm.read";

export const crmApi = [
  defineApi({
    method: "GET",
    path: "crm/kontak",
    summary: "Kontak pasien menurut kriteria",
    access,
    input: v.object({ ...ListQuery.entries, ...Kriteria.entries }),
    handle: (ctx, input) =>
      paginate((input.sortBy === "terakhir" ? byLastVisitQuery : kontakQuery)(ctx, input), input, {
        search: ["nama", "no_rm"],
        sort: { nama: "nama", terakhir: "terakhir" },
      }),
  }),
  defineApi({
    method: "GET",
    path: "crm/kontak/:id",
    summary: "Catatan kontak seorang pasien",
    access,
    handle: async (ctx, _input, args) => ({ data: await getKontakDetail(ctx, args.id("id")) }),
  }),
  defineApi({
    method: "GET",
    path: "crm/jangkauan",
    summary: "Jumlah pasien dan penerima dalam sebuah segmen",
    access,
    input: v.object({ segmen_id: optional(id()) }),
    handle: async (ctx, { segmen_id }) => ({ data: await countReach(ctx, await kriteriaOf(ctx, segmen_id)) }),
  }),
  defineApi({
    method: "GET",
    path: "crm/kampanye",
    summary: "Kampanye di cabang ini, dengan hasilnya",
    access,
    input: ListQuery,
    async handle(ctx, list) {
      const page = await paginate<KampanyeRow>(kampanyeQuery(ctx), list, {
        search: ["nama"],
        sort: { id: "id", nama: "nama" },
      });
      return { ...page, data: await withResults(ctx, page.data) };
    },
  }),
  defineApi({
    method: "GET",
    path: "crm/kampanye/:id",
    summary: "Sebuah kampanye, dengan hasilnya",
    access,
    handle: async (ctx, _input, args) => ({ data: await getKampanye(ctx, args.id("id")) }),
  }),
  defineApi({
    method: "POST",
    path: "crm/survei/tautan",
    summary: "Tautan survei untuk sebuah kunjungan",
    access: "crm.write",
    input: v.object({ kunjungan_id: id() }),
    async handle(ctx, { kunjungan_id }, { origin }) {
      const link = await surveyLink(ctx, kunjungan_id);
      if (!link) throw conflict("Kunjungan ini sudah dinilai, batal, atau sudah terlalu lama.");
      return { data: { url: origin + link } };
    },
  }),
];
