import { date, optional } from "@nadi/platform/schema";
import { form, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import { useShell } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { requireAllBranches } from "../periode/close.server";
import { monthStart } from "../periode/dates";
import { getPembukuan } from "../periode/pembukuan.server";
import { CutOff } from "./cut-off";
import { proposeOpening, startBooks } from "./cut-off.server";
import { OpeningForm } from "./opening-form";
import { getSaldoAwal, saveSaldoAwal } from "./saldo-awal.server";
import { MulaiForm, SaldoAwalForm } from "./schema";

export const loader = screenLoader(async (ctx, { query }) => {
  if ((await getPembukuan(ctx)).dimulai) return { saldoAwal: await getSaldoAwal(ctx) };
  await requireAllBranches(ctx);
  const mulai = readQuery(v.object({ mulai: optional(date()) }), query).mulai ?? monthStart(ctx.today());
  return { cutOff: { mulai, usulan: await proposeOpening(ctx, mulai) } };
});

export const action = screenAction({
  start: form(MulaiForm, async (ctx, { mulai }) => {
    await startBooks(ctx, mulai);
    return { message: "Pembukuan dimulai." };
  }),
  save: form(SaldoAwalForm, async (ctx, input) => {
    await saveSaldoAwal(ctx, input);
    return { message: "Saldo awal disimpan." };
  }),
});

export default function SaldoAwalScreen(): ReactElement {
  const { saldoAwal, cutOff } = useLoaderData<typeof loader>();
  const { cabang } = useShell();
  return cutOff ? <CutOff {...cutOff} /> : <OpeningForm key={cabang.id} {...saldoAwal} />;
}
