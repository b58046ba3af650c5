import { documentLoader } from "@nadi/platform/print";
import { tiketDocument } from "./tiket.server";

export const loader = documentLoader((ctx, { id, origin }) => tiketDocument(ctx, id("id"), origin));
