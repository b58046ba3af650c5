import { lookUpGoods } from "@nadi/inventori/contract.server";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { defineApi, defineOutsideApi, ListQuery } from "@nadi/platform/server";
import { openChart } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import { uploadCitra } from "./citra/citra.server";
import { MAX_BODY_BYTES, UploadForm } from "./citra/schema";
import { listOrderable } from "./katalog/katalog.server";
import { placeOrders } from "./order/order.server";
import { getOrder } from "./order/query.server";
import { OrderForm } from "./order/schema";
import { listWork, WorklistQuery } from "./order/worklist.server";
import { loadStudi } from "./studi/studi.server";

export const radiologiApi = [
  defineApi({
    method: "GET",
    path: "radiologi/katalog",
    summary: "Pemeriksaan radiologi yang dapat diminta",
    access: "radiologi.read",
    handle: async (ctx) => ({ data: await listOrderable(ctx) }),
  }),
  defineApi({
    method: "GET",
    path: "radiologi/bahan",
    summary: "Cari film dan kontras",
    access: "radiologi.perform",
    input: v.object({ filter: ListQuery.entries.filter }),
    handle: (ctx, { filter }) => lookUpGoods(ctx, filter),
  }),
  defineApi({
    method: "GET",
    path: "radiologi/order",
    summary: "Daftar kerja radiologi",
    access: "radiologi.read",
    input: WorklistQuery,
    handle: (ctx, query) => listWork(ctx, query),
  }),
  defineApi({
    method: "POST",
    path: "radiologi/order",
    summary: "Minta pemeriksaan radiologi",
    access: "radiologi.order",
    input: OrderForm,
    handle: async (ctx, input) => ({ data: { order_ids: await placeOrders(ctx, input) } }),
  }),
  defineApi({
    method: "GET",
    path: "radiologi/order/:id",
    summary: "Permintaan radiologi dengan paparan, citra dan hasilnya",
    access: "radiologi.read",
    async handle(ctx, _input, { id }) {
      const order = await getOrder(ctx, id("id"));
      const visit = await getKunjungan(ctx, order.kunjungan_id);
      await openChart(ctx, visit.pasien_id);
      const { paparan, citra, versions } = await loadStudi(ctx, visit, order);
      return { data: { ...order, paparan, citra, hasil: versions } };
    },
  }),
  defineOutsideApi({
    method: "POST",
    path: "radiologi/citra",
    summary: "Unggah citra ke sebuah permintaan",
    access: "radiologi.perform",
    input: UploadForm,
    maxBodyBytes: MAX_BODY_BYTES,
    handle: (gate, input) => uploadCitra(gate, input).then(() => ({ message: "Citra diunggah." })),
  }),
];
