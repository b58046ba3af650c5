/** A depot's screen: `loader = depoLoader("ugd")`, `action = depoAction`, and `<DepoWorklist title />`. */
export { depoAction, depoLoader } from "./depo/worklist.server";
export { countDueDoses } from "./dosis/schedule.server";
export { addDemoOrders, demoBedVisits } from "./demo-orders.server";
export { stopAllOrders } from "./instruksi/stop.server";
export { getDrugSummary, getOpenDrugWork } from "./instruksi/summary.server";
export { prescribe } from "./resep/prescribe.server";
