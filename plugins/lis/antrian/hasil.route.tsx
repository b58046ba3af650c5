import { queueAction, queueLoader } from "./queue.server";

export const loader = queueLoader("hasil");
export const action = queueAction("hasil");

export { default } from "./queue";
