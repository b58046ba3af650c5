import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { ListQuery } from "../lists/list-query";
import { readQuery } from "../lists/paginate.server";
import { useLive } from "../realtime/use-live";
import { choice, id, optional, text } from "../schema";
import { form } from "../screens/handlers.server";
import { screenAction, screenLoader } from "../screens/screen.server";
import { confirmationLink } from "../signup/confirm.server";
import { DateTime, SearchBox, Stack, Status, Text, Worklist } from "../ui";
import { ClinicActions } from "./clinic-actions";
import { activateKlinik, countClinics, limitPlugins, listClinics, suspendKlinik } from "./clinics.server";
import { pluginChoices } from "./plugin-limit.server";
import { clinicsChanged } from "./paths";
import { KLINIK_STATUS, LimitForm } from "./schema";

export const loader = screenLoader(async (ctx, { query, origin }) => {
  const statuses = Object.keys(KLINIK_STATUS) as (keyof typeof KLINIK_STATUS)[];
  const { q, page, status } = readQuery(
    v.object({ q: optional(text()), page: ListQuery.entries.page, status: optional(choice(statuses)) }),
    query,
  );
  const { data, total } = await listClinics(ctx, { filter: q, page, status });
  const counts = await countClinics(ctx);
  return {
    rows: data.map((row) => ({
      ...row,
      link: row.status === "unconfirmed" ? confirmationLink(ctx, row.id, origin) : null,
    })),
    total,
    tab: status ?? "all",
    tabs: [
      { value: "all", label: "Semua", count: statuses.reduce((sum, value) => sum + counts[value], 0) },
      ...statuses.map((value) => ({ value, label: KLINIK_STATUS[value].label, count: counts[value] })),
    ],
    plugins: pluginChoices(),
  };
});

export const action = screenAction({
  activate: form(v.object({ id: id() }), async (ctx, input, { origin }) => ({
    message: (await activateKlinik(ctx, input.id, origin))
      ? "Klinik aktif. Adminnya dikabari lewat email."
      : "Klinik aktif. Kabari adminnya bahwa ia sudah dapat masuk.",
  })),
  suspend: form(v.object({ id: id(), alasan: text({ max: 500 }) }), async (ctx, input) => {
    await suspendKlinik(ctx, input.id, input.alasan);
    return { message: "Klinik ditangguhkan." };
  }),
  limit: form(LimitForm, async (ctx, input) => {
    await limitPlugins(ctx, input.id, input.plugins);
    return { message: "Batas modul tersimpan." };
  }),
});

function TwoLines({ first, second }: { first: ReactElement; second: string | null }): ReactElement {
  return (
    <Stack gap={0} align="start" style={{ paddingBlock: 4 }}>
      {first}
      <Text size="sm" muted>
        {second}
      </Text>
    </Stack>
  );
}

export default function ClinicsScreen(): ReactElement {
  const { rows, total, tab, tabs, plugins } = useLoaderData<typeof loader>();
  useLive(clinicsChanged);
  return (
    <Worklist<(typeof rows)[number]>
      title="Klinik"
      description="Operator hanya melihat jumlah, tidak pernah data pasien."
      tabs={tabs}
      tab={tab}
      filters={<SearchBox label="Cari klinik" placeholder="Nama atau email" />}
      rows={rows}
      columns={[
        {
          header: "Klinik",
          cell: (row) => (
            <TwoLines
              first={<strong>{row.nama}</strong>}
              second={
                [row.kontak_nama, row.kontak_email, row.kontak_telepon].filter(Boolean).join(" · ") ||
                row.slug
              }
            />
          ),
        },
        {
          header: "Status",
          cell: ({ status, alasan }) => (
            <TwoLines
              first={<Status tone={KLINIK_STATUS[status].tone}>{KLINIK_STATUS[status].label}</Status>}
              second={alasan}
            />
          ),
        },
        { header: "Cabang", key: "branches", numeric: true },
        { header: "Pengguna", key: "users", numeric: true },
        {
          header: "Modul",
          nowrap: true,
          cell: ({ allowed_plugins: limit }) => (limit ? `${limit.length} dari ${plugins.length}` : "Semua"),
        },
        {
          header: "Terakhir aktif",
          nowrap: true,
          cell: ({ active_at }) => (active_at ? <DateTime value={active_at} /> : "Belum pernah"),
        },
      ]}
      rowAction={(row) => <ClinicActions klinik={row} plugins={plugins} />}
      empty="Tidak ada klinik dengan status ini."
      pagination={{ total }}
    />
  );
}
