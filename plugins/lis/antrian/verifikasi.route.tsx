import { queueAction, queueLoader } from "./queue.server";

export const loader = queueLoader("verifikasi");
export const action = queueAction("verifikasi");

export { default } from "./queue";
