import { Slot } from "@nadi/platform/client";
import { isId } from "@nadi/platform/schema";
import { form, loadSlot, screenAction, screenLoader } from "@nadi/platform/server";
import { useCan } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { kulturPanel } from "../contract";
import { chooseEarlierRun, enterResults } from "../hasil/entry.server";
import { ChooseRunForm, EntryForm } from "../hasil/schema";
import { callForm } from "../kritis/kritis.server";
import { idsOf, listItems } from "../order/query.server";
import { ON_BENCH } from "../order/types";
import { stepPath } from "../paths";
import { listOutsideLabs, sendOutForm } from "../rujukan/rujukan.server";
import { SendOutDialog } from "../rujukan/send-dialog";
import { named } from "./cells";
import { EntryGrid } from "./entry-grid";
import { MejaFrame } from "./frame";
import { benchRows, openMeja } from "./meja.server";
import { ReviewTable } from "./review-table";

export const loader = screenLoader(async (ctx, args) => {
  const opened = await openMeja(ctx, args, "hasil");
  const rows = await benchRows(ctx, opened);
  const itemIds = idsOf(rows.filter(({ jenis, status }) => jenis === "kultur" && ON_BENCH.includes(status)));
  return {
    meja: opened.meja,
    rows,
    labs: await listOutsideLabs(ctx),
    kultur:
      itemIds.length > 0 ? await loadSlot(ctx, kulturPanel, { kunjunganId: opened.visit.id, itemIds }) : null,
  };
});

export const action = screenAction({
  save: form(EntryForm, async (ctx, input, { id, params }) => {
    await enterResults(ctx, input);
    const kategoriId = isId(params.kategori_id) ? params.kategori_id : null;
    const here = (await listItems(ctx, id("id_kunjungan"))).filter(
      (item) => (kategoriId ?? item.kategori_id) === item.kategori_id,
    );
    const isFilled =
      here.some(({ status }) => status === "resulted") &&
      !here.some((item) => item.status === "received" && item.jenis !== "kultur" && !item.rujuk_at);
    const next = isFilled && ctx.can("lis.validate");
    return {
      message: "Hasil disimpan.",
      redirect: next ? stepPath("validasi", id("id_kunjungan"), kategoriId) : undefined,
    };
  }),
  choose: form(ChooseRunForm, (ctx, input) =>
    chooseEarlierRun(ctx, input).then(() => ({ message: "Hasil diganti." })),
  ),
  sendOut: sendOutForm,
  call: callForm,
});

export default function IsiHasil(): ReactElement {
  const { meja, rows, labs, kultur } = useLoaderData<typeof loader>();
  const canEnter = useCan("lis.result");
  const sendable = rows.filter((row) => row.status === "received" && !row.rumus && !row.rujuk_at);
  return (
    <MejaFrame meja={meja}>
      {canEnter ? (
        <EntryGrid
          key={`${meja.kunjunganId}/${meja.kategoriId}`}
          rows={rows}
          actions={<SendOutDialog tests={named(sendable, rows)} labs={labs} />}
        />
      ) : (
        <ReviewTable rows={rows} />
      )}
      {kultur && <Slot slot={kultur} />}
    </MejaFrame>
  );
}
