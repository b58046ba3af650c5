import { getKunjungan, visitsOnBill } from "@nadi/kunjungan/contract.server";
import { defineFill, form } from "@nadi/platform/server";
import { workspaceTabs } from "@nadi/rekam-medis/contract";
import { toShown } from "../hasil/released";
import { listOrderable } from "../katalog/query.server";
import { acknowledgeForm, openKritis } from "../kritis/kritis.server";
import { cancelForm, listCancellable } from "../order/cancel.server";
import { placeOrder } from "../order/order.server";
import { idsOf, itemQuery } from "../order/query.server";
import { orderRows } from "../order/rows.server";
import { OrderForm } from "../order/schema";
import { loadRiwayat } from "../riwayat/riwayat.server";
import { listLampiran } from "../rujukan/lampiran.server";
import { listReleased } from "../surat/surat.server";

const ORDERS_COMPARED = 6;

export default defineFill(workspaceTabs, {
  async load(ctx, { kunjunganId, pasienId }) {
    const visit = await getKunjungan(ctx, kunjunganId);
    const canOrder = ctx.can("lis.order") && visit.status !== "cancelled";
    // The ward also follows what was ordered before the admission.
    const visitIds = visit.tanpa_antrean
      ? [...new Set([...(await visitsOnBill(ctx, kunjunganId)), visit.asal_id ?? visit.id])]
      : [kunjunganId];
    const items = await itemQuery(ctx).whereIn("i.kunjungan_id", visitIds);
    const released: Awaited<ReturnType<typeof listReleased>> = [];
    for (const id of visitIds) released.push(...(await listReleased(ctx, id)));
    const orders = await orderRows(ctx).whereIn("o.kunjungan_id", visitIds).orderBy("o.id", "desc");
    const lampiran = await listLampiran(ctx, idsOf(orders));
    return {
      isInBed: visit.tanpa_antrean,
      isEmergency: visit.poli_jenis === "ugd",
      katalog: canOrder ? await listOrderable(ctx) : null,
      cancellable: canOrder
        ? await listCancellable(
            ctx,
            items.filter((item) => item.kunjungan_id === kunjunganId),
          )
        : null,
      orders: orders.map((order) => ({
        ...order,
        results: released.filter(({ order_id }) => order_id === order.id).map(toShown),
        lampiran: lampiran.filter(({ order_id, dirilis }) => order_id === order.id && dirilis),
        isToCollect:
          visit.tanpa_antrean &&
          ctx.can("lis.sampel") &&
          items.some((item) => item.order_id === order.id && item.status === "ordered"),
        isToVerify:
          ctx.can("lis.verify") &&
          items.some((item) => item.order_id === order.id && item.status === "validated"),
        awaited: items
          .filter((item) => item.order_id === order.id && !item.rilis_id && item.status !== "cancelled")
          .map(({ nama, alasan_ralat }) => (alasan_ralat ? `${nama} (sedang diralat)` : nama)),
      })),
      kritis: await openKritis(ctx).where("k.pasien_id", pasienId),
      riwayat: await loadRiwayat(ctx, pasienId, ORDERS_COMPARED),
    };
  },
  actions: {
    order: form(
      OrderForm,
      async (ctx, input) => ({
        message: `Permintaan ${(await placeOrder(ctx, input)).nomor} dikirim ke laboratorium.`,
      }),
      { permission: "lis.order" },
    ),
    cancel: cancelForm,
    acknowledge: acknowledgeForm,
  },
});
