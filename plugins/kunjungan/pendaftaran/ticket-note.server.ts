import { defineRegistry, type Context, type Contribution, type Registry } from "@nadi/platform/server";
import { createElement, Fragment, type ReactElement, type ReactNode } from "react";
import type { KunjunganSummary } from "../contract";

type Render = (ctx: Context, visit: KunjunganSummary, origin: string) => Promise<ReactNode>;

const onTicket = defineRegistry<{ render: Render }>("kunjungan.ticketNotes");
const onReceipt = defineRegistry<{ render: Render }>("kunjungan.receiptNotes");

/** Print blocks at the foot of a visit's ticket. */
export function defineTicketNote(render: Render): Contribution {
  return onTicket.add({ render });
}

/** Print blocks at the foot of a receipt for a visit. */
export function defineReceiptNote(render: Render): Contribution {
  return onReceipt.add({ render });
}

function renderAll(
  notes: Registry<{ render: Render }>,
): (...args: Parameters<Render>) => Promise<ReactElement> {
  return async (ctx, visit, origin) => {
    const blocks: ReactNode[] = [];
    for (const { render } of notes.enabled(ctx)) blocks.push(await render(ctx, visit, origin));
    return createElement(Fragment, null, ...blocks);
  };
}

export const ticketNotes = renderAll(onTicket);
export const receiptNotes = renderAll(onReceipt);
