import { text } from "@nadi/platform/schema";
import { defineApi, ListQuery, wholePage } from "@nadi/platform/server";
import * as v from "valibot";
import { Delivery, Heartbeat, MAX_MESSAGE_BYTES } from "../bridge/wire";
import { findTube } from "../sampel/tube.server";
import { createAlat, getAlat, listAlatStatus, takeHeartbeat } from "./alat.server";
import { listInbox } from "./inbox.server";
import { receivePesan } from "./pesan.server";
import { AlatForm } from "./schema";

export const alatApi = [
  defineApi({
    method: "POST",
    path: "lab/bridge/status",
    summary: "Laporkan sambungan bridge dan ambil daftar alatnya",
    access: "lis.bridge",
    input: Heartbeat,
    handle: async (ctx, heartbeat) => ({ data: await takeHeartbeat(ctx, heartbeat) }),
  }),
  defineApi({
    method: "POST",
    path: "lab/bridge/pesan",
    summary: "Teruskan satu pesan alat",
    access: "lis.bridge",
    input: Delivery,
    maxBodyBytes: MAX_MESSAGE_BYTES * 1.5,
    handle: async (ctx, delivery) => ({ data: { balasan: await receivePesan(ctx, delivery) } }),
  }),
  defineApi({
    method: "GET",
    path: "lab/alat",
    summary: "Daftar alat laboratorium dan sambungannya",
    access: "lis.alat",
    async handle(ctx) {
      return wholePage(await listAlatStatus(ctx));
    },
  }),
  defineApi({
    method: "POST",
    path: "lab/alat",
    summary: "Tambah alat laboratorium",
    access: "lis.alat.atur",
    status: 201,
    input: AlatForm,
    handle: async (ctx, input) => ({ data: await getAlat(ctx, await createAlat(ctx, input)) }),
  }),
  defineApi({
    method: "GET",
    path: "lab/alat/kotak-masuk",
    summary: "Hasil alat yang belum cocok",
    access: "lis.alat",
    input: ListQuery,
    handle: listInbox,
  }),
  defineApi({
    method: "GET",
    path: "lab/alat/sampel",
    summary: "Pemilik sebuah barcode, untuk mencocokkan hasil alat",
    access: "lis.alat",
    input: v.object({ barcode: text({ max: 100 }) }),
    async handle(ctx, { barcode }) {
      const tube = await findTube(ctx, barcode);
      if (!tube) return { data: null };
      const { nama, no_rm, tgl_lahir } = tube.visit;
      return { data: { barcode, nama, no_rm, tgl_lahir, pemeriksaan: tube.items.map((item) => item.nama) } };
    },
  }),
];
