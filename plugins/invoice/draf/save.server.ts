import { formatRupiah } from "@nadi/platform/format";
import { flag, integer, optional, rupiah } from "@nadi/platform/schema";
import { conflict, form, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { invoicePath } from "../paths";
import { getInvoice } from "../read.server";
import { InvoiceForm } from "../schema";
import { issueInvoice } from "../terbit/issue.server";
import { createDraft, saveDraft } from "./draft.server";

const EditorForm = v.object({
  ...InvoiceForm.entries,
  version: optional(integer()),
  terbitkan: flag(),
  /** What the user saw. */
  total: optional(rupiah({ max: 2e12 })),
});

async function issueAsSeen(ctx: Context, id: string, seen: number | null): Promise<string> {
  const { total } = await getInvoice(ctx, id);
  if (seen !== null && seen !== total)
    throw conflict(
      `Biaya kunjungannya baru saja berubah. Totalnya sekarang ${formatRupiah(total)}; periksa, lalu terbitkan lagi.`,
    );
  return issueInvoice(ctx, id);
}

/** The editor's handler: for a new invoice, or the draft that the address names. */
export const saveForm = form(
  EditorForm,
  async (ctx, { version, terbitkan, total, ...input }, args) => {
    const isNew = args.params.id === undefined;
    const id = isNew ? await createDraft(ctx, input) : args.id("id");
    if (!isNew) await saveDraft(ctx, { id, version: version ?? 0 }, input);
    const message = terbitkan ? `Invoice ${await issueAsSeen(ctx, id, total)} terbit.` : "Draf disimpan.";
    return { message, redirect: isNew ? invoicePath(id) : undefined };
  },
  { permission: "invoice.write" },
);
