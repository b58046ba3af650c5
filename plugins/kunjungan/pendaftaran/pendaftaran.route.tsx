import { createPasien, getPasien, refuseDuplicates } from "@nadi/pasien/contract.server";
import { Slot, useLive } from "@nadi/platform/client";
import { date, id, optional, text } from "@nadi/platform/schema";
import {
  form,
  ListQuery,
  loadSlot,
  paginate,
  readQuery,
  saveSlot,
  screenAction,
  screenLoader,
  type Context,
  type Outcome,
  type RequestArgs,
} from "@nadi/platform/server";
import { Grid, Page, Stack } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { kunjunganChanged, registrationHeader, registrationPanel, type KunjunganSummary } from "../contract";
import { dayQuery } from "../kunjungan/query.server";
import { registerKunjungan, type NewKunjungan } from "../kunjungan/register.server";
import { tiketPath } from "../paths";
import { locate } from "../tahap/position.server";
import { visitHandlers } from "../ubah/handlers.server";
import { loadChoices } from "./choices.server";
import { Registration } from "./registration";
import { RegisterForm, RegisterNewForm } from "./schema";
import { TodayList } from "./today-list";

export const loader = screenLoader(async (ctx, { query }) => {
  const Query = v.object({
    q: optional(text()),
    page: ListQuery.entries.page,
    pasien: optional(id()),
    tanggal: optional(date()),
  });
  const { q, page, pasien, tanggal } = readQuery(Query, query);
  const day = tanggal ?? ctx.today();
  const today = await paginate<KunjunganSummary>(
    dayQuery(ctx, day, q),
    { page, descending: true },
    { sort: { created_at: "id" } },
  );
  return {
    today: { rows: await locate(ctx, today.data), total: today.total, tanggal: day },
    pasien: pasien ? await getPasien(ctx, pasien) : null,
    choices: await loadChoices(ctx),
    header: await loadSlot(ctx, registrationHeader, {}),
    panel: await loadSlot(ctx, registrationPanel, {}),
  };
});

async function register(ctx: Context, input: NewKunjungan, args: RequestArgs): Promise<Outcome> {
  const { id, pasien_id, nama, poli_nama, no_antrean } = await registerKunjungan(ctx, input);
  await saveSlot(ctx, registrationPanel, { kunjunganId: id, pasienId: pasien_id }, args);
  return { message: `${nama} terdaftar di ${poli_nama} dengan nomor ${no_antrean}.`, print: tiketPath(id) };
}

export const action = screenAction({
  register: form(RegisterForm, register),
  registerNew: form(
    RegisterNewForm,
    async (ctx, input, args) => {
      await refuseDuplicates(ctx, input);
      return register(ctx, { ...input, pasien_id: (await createPasien(ctx, input)).id }, args);
    },
    { permission: "pasien.write" },
  ),
  ...visitHandlers,
});

export default function Pendaftaran(): ReactElement {
  const { today, pasien, choices, header, panel } = useLoaderData<typeof loader>();
  useLive(kunjunganChanged);
  return (
    <Page title="Pendaftaran">
      <Slot slot={header} />
      <Grid minWidth={480} gap={4} style={{ alignItems: "start" }}>
        <Registration initial={pasien} choices={choices} panel={panel} />
        <Stack gap={2}>
          <TodayList {...today} />
        </Stack>
      </Grid>
    </Page>
  );
}
