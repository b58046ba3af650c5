import { createPasien, refuseDuplicates } from "@nadi/pasien/contract.server";
import { useLive } from "@nadi/platform/client";
import { form, screenAction, screenLoader, type Outcome } from "@nadi/platform/server";
import { Card, DateTime, Grid, Page, PrintButton, Status, Table } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { kunjunganChanged, type KunjunganSummary } from "../contract";
import { summaryQuery } from "../kunjungan/query.server";
import { SUSULAN_PATH } from "../paths";
import { loadChoices } from "../pendaftaran/choices.server";
import { locate } from "../tahap/position.server";
import { SusulanForm, SusulanNewForm } from "./schema";
import { LateEntryForm } from "./susulan-form";
import { registerLate } from "./susulan.server";

export const loader = screenLoader(async (ctx) => {
  const unfinished = summaryQuery(ctx)
    .where({ cabang_id: ctx.cabang.id, status: "active" })
    .whereNotNull("alasan_susulan");
  return { choices: await loadChoices(ctx), rows: await locate(ctx, await unfinished.orderBy("waktu")) };
});

const saved = ({ nama, poli_nama }: KunjunganSummary): Outcome => ({
  message: `${nama} tercatat. Catatannya dapat diisi dari antrean ${poli_nama}.`,
});

export const action = screenAction({
  register: form(SusulanForm, (ctx, input) => registerLate(ctx, input).then(saved)),
  registerNew: form(
    SusulanNewForm,
    async (ctx, input) => {
      await refuseDuplicates(ctx, input);
      const pasien = await createPasien(ctx, { ...input, umurPada: input.tanggal });
      return saved(await registerLate(ctx, { ...input, pasien_id: pasien.id }));
    },
    { permission: "pasien.write" },
  ),
});

export default function SusulanScreen(): ReactElement {
  const { choices, rows } = useLoaderData<typeof loader>();
  useLive(kunjunganChanged);
  return (
    <Page
      title="Kunjungan Susulan"
      description="Untuk pasien yang dilayani dengan kertas saat gangguan. Kunjungannya ditandai, dan tidak dipanggil."
      actions={<PrintButton url={`${SUSULAN_PATH}/formulir`}>Cetak formulir kosong</PrintButton>}
    >
      <Grid minWidth={480} gap={4} style={{ alignItems: "start" }}>
        <LateEntryForm choices={choices} />
        <Card title="Belum selesai dimasukkan" flush>
          <Table
            label="Kunjungan susulan yang belum selesai"
            rows={rows}
            empty="Semua kunjungan susulan sudah selesai."
            columns={[
              { header: "Datang", cell: ({ waktu }) => <DateTime value={waktu} /> },
              { header: "Pasien", key: "nama" },
              { header: "Poli", key: "poli_nama" },
              {
                header: "Status",
                cell: ({ position }) => <Status tone={position.tone}>{position.label}</Status>,
              },
            ]}
          />
        </Card>
      </Grid>
    </Page>
  );
}
