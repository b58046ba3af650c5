import { queueAction, queueLoader } from "./queue.server";

export const loader = queueLoader("validasi");
export const action = queueAction("validasi");

export { default } from "./queue";
