import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { defineFill, form } from "@nadi/platform/server";
import { workspaceTabs } from "@nadi/rekam-medis/contract";
import { toShown } from "../hasil/released";
import { listOrderable } from "../katalog/query.server";
import { acknowledgeForm, openKritis } from "../kritis/kritis.server";
import { cancelForm, listCancellable } from "../order/cancel.server";
import { placeOrder } from "../order/order.server";
import { idsOf, listItems } from "../order/query.server";
import { orderRows } from "../order/rows.server";
import { OrderForm } from "../order/schema";
import { loadRiwayat } from "../riwayat/riwayat.server";
import { listLampiran } from "../rujukan/lampiran.server";
import { listReleased } from "../surat/surat.server";

const ORDERS_COMPARED = 6;

export default defineFill(workspaceTabs, {
  async load(ctx, { kunjunganId, pasienId }) {
    const canOrder = ctx.can("lis.order") && (await getKunjungan(ctx, kunjunganId)).status !== "cancelled";
    const items = await listItems(ctx, kunjunganId);
    const released = await listReleased(ctx, kunjunganId);
    const orders = await orderRows(ctx).where("o.kunjungan_id", kunjunganId).orderBy("o.id", "desc");
    const lampiran = await listLampiran(ctx, idsOf(orders));
    return {
      katalog: canOrder ? await listOrderable(ctx) : null,
      cancellable: canOrder ? await listCancellable(ctx, items) : null,
      orders: orders.map((order) => ({
        ...order,
        results: released.filter(({ order_id }) => order_id === order.id).map(toShown),
        lampiran: lampiran.filter(({ order_id, dirilis }) => order_id === order.id && dirilis),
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
