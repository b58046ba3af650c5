import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { choice, id, text } from "@nadi/platform/schema";
import {
  defineApi,
  defineOutsideApi,
  definePaletteSource,
  ListQuery,
  notFound,
  wholePage,
} from "@nadi/platform/server";
import * as v from "valibot";
import { openWork } from "./access.server";
import { listQueue, QueueQuery } from "./antrian/queue.server";
import { searchVisits, toVisitChoice } from "./daftar/walk-in.server";
import { listOrderable } from "./katalog/query.server";
import { placeOrder } from "./order/order.server";
import { OrderForm } from "./order/schema";
import { STEP_STATUSES } from "./order/types";
import { stepPath, STEPS, type Step } from "./paths";
import { uploadLampiran } from "./rujukan/lampiran.server";
import { LAMPIRAN_BODY_BYTES, LampiranForm } from "./rujukan/schema";
import { receiveSampel } from "./sampel/sampel.server";
import { findTube, listSampel } from "./sampel/tube.server";
import { listReleased } from "./surat/surat.server";

export const labApi = [
  defineApi({
    method: "GET",
    path: "lab/katalog",
    summary: "Panel dan pemeriksaan laboratorium yang dapat diminta",
    access: ["lis.order", "lis.register"],
    handle: async (ctx) => ({ data: await listOrderable(ctx) }),
  }),
  defineApi({
    method: "GET",
    path: "lab/kunjungan",
    summary: "Cari kunjungan hari ini untuk permintaan laboratorium",
    access: "lis.register",
    input: v.object({ filter: ListQuery.entries.filter }),
    async handle(ctx, { filter }) {
      return wholePage((await searchVisits(ctx, filter)).map(toVisitChoice));
    },
  }),
  defineApi({
    method: "POST",
    path: "lab/order",
    summary: "Minta pemeriksaan laboratorium",
    access: "lis.order",
    input: OrderForm,
    async handle(ctx, input) {
      const order = await placeOrder(ctx, input);
      const tubes = (await listSampel(ctx, order.kunjungan_id)).filter(
        ({ order_id }) => order_id === order.id,
      );
      const sampel = tubes.map(({ barcode, spesimen, tabung }) => ({ barcode, spesimen, tabung }));
      return { data: { order_id: order.id, nomor: order.nomor, sampel } };
    },
  }),
  defineApi({
    method: "GET",
    path: "lab/antrian",
    summary: "Daftar kerja sebuah tahap laboratorium",
    access: "lis.read",
    input: v.object({
      ...QueueQuery.entries,
      tahap: v.optional(choice(Object.keys(STEPS) as Step[]), "sampel"),
    }),
    handle: (ctx, { tahap, ...list }) => listQueue(ctx, STEP_STATUSES[tahap], list),
  }),
  defineApi({
    method: "POST",
    path: "lab/sampel/terima",
    summary: "Terima sebuah tabung menurut barcodenya",
    access: "lis.sampel",
    input: v.object({ barcode: text({ max: 60 }) }),
    async handle(ctx, { barcode }) {
      const tube = await findTube(ctx, barcode);
      if (!tube) throw notFound("Barcode ini tidak dikenal.");
      await receiveSampel(ctx, [tube.sampel.id]);
      return { message: "Sampel diterima." };
    },
  }),
  defineOutsideApi({
    method: "POST",
    path: "lab/lampiran",
    summary: "Lampirkan hasil asli dari laboratorium rujukan",
    access: "lis.result",
    input: LampiranForm,
    maxBodyBytes: LAMPIRAN_BODY_BYTES,
    handle: (gate, input) => uploadLampiran(gate, input).then(({ message }) => ({ message })),
  }),
  defineApi({
    method: "GET",
    path: "lab/hasil",
    summary: "Hasil laboratorium sebuah kunjungan yang sudah dirilis",
    access: "lis.hasil",
    input: v.object({ id_kunjungan: id() }),
    async handle(ctx, { id_kunjungan }) {
      const visit = await getKunjungan(ctx, id_kunjungan);
      await openWork(ctx, visit.pasien_id);
      return { data: await listReleased(ctx, visit.id) };
    },
  }),
  definePaletteSource({
    label: "Sampel laboratorium",
    permission: ["lis.read", "lis.sampel"],
    async search(ctx, filter) {
      const tube = await findTube(ctx, filter);
      if (!tube) return [];
      const { sampel, visit } = tube;
      return [
        {
          title: visit.nama,
          detail: `${sampel.spesimen} · ${sampel.barcode}`,
          href: stepPath("sampel", visit.id),
        },
      ];
    },
  }),
];
