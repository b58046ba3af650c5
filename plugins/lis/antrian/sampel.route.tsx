import { queueAction, queueLoader } from "./queue.server";

export const loader = queueLoader("sampel");
export const action = queueAction("sampel");

export { default } from "./queue";
