import { tiketDocument } from "@nadi/antrean/contract.server";
import { documentLoader, Rule } from "@nadi/platform/print";
import { loadCase } from "../sep/case.server";
import { sepDocument } from "../sep/documents.server";

/** The ticket and the SEP on one strip of the kiosk's paper. */
export const loader = documentLoader(async (ctx, { id, origin }) => {
  const sep = await sepDocument(ctx, await loadCase(ctx, id("id")));
  const { paper, papers, body } = await tiketDocument(ctx, id("id"), origin);
  return {
    ...sep,
    paper,
    papers,
    body: (
      <>
        {body}
        <Rule />
        {sep.body}
      </>
    ),
  };
});
