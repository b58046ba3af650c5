import { form, orNotFound, screenAction, screenLoader, type Context } from "@nadi/platform/server";
import { ActionForm, AuthCard, Notice, SubmitButton } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { kontakQuery } from "../kontak/segmen.server";
import { optOut } from "./opt-out.server";

const messageOfLink = (ctx: Context): Promise<{ tujuan: string }> =>
  orNotFound(ctx.db("pesan").where({ link_id: ctx.link?.id }).select<{ tujuan: string }[]>("tujuan"));

// Opening the link changes nothing, because mail scanners and link previews open it too.
export const loader = screenLoader(async (ctx) => {
  const { tujuan } = await messageOfLink(ctx);
  const reachable = kontakQuery(ctx).whereRaw("? in (whatsapp, email) and setuju is not false", [tujuan]);
  return { klinik: ctx.klinik.nama, isStopped: !(await reachable.first("id")) };
});

export const action = screenAction({
  stop: form(v.object({}), async (ctx) =>
    optOut(ctx, (await messageOfLink(ctx)).tujuan, "lewat tautan berhenti"),
  ),
});

export default function Berhenti(): ReactElement {
  const { klinik, isStopped } = useLoaderData<typeof loader>();
  return (
    <AuthCard
      title="Berhenti menerima pesan"
      description={`Promosi dan pengingat dari ${klinik}. Pilihan ini tidak memengaruhi pelayanan.`}
    >
      {isStopped ? (
        <Notice tone="success">
          Anda tidak akan dikirimi pesan lagi. Untuk menerimanya kembali, sampaikan kepada petugas klinik.
        </Notice>
      ) : (
        <ActionForm intent="stop">
          <SubmitButton block>Ya, berhenti</SubmitButton>
        </ActionForm>
      )}
    </AuthCard>
  );
}
