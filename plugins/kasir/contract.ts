import { defineTopic } from "@nadi/platform/plugin";

export { billPath } from "./paths";

/** A register opened or closed, or took or gave back a payment. */
export const kasirChanged = defineTopic("kasirChanged");
