import { documentLoader } from "@nadi/platform/print";
import { loadCase } from "../sep/case.server";
import { sepDocument } from "../sep/documents.server";

export const loader = documentLoader(async (ctx, { id }) => sepDocument(ctx, await loadCase(ctx, id("id"))));
