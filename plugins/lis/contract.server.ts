export { listOrderable } from "./katalog/query.server";
export { placeOrder, type NewOrder } from "./order/order.server";
export { listOrders } from "./order/query.server";
export { listSampel } from "./sampel/tube.server";
export { listCurrentSurat, listReleased } from "./surat/surat.server";
