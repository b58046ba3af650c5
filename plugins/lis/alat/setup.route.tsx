import { formatNumber } from "@nadi/platform/format";
import { id } from "@nadi/platform/schema";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import { ActionButton, Button, Page, Tabs, Text, useUrlParams, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { listMeasuredTests } from "../qc/kontrol.server";
import { getAlat, listKode, saveProfil } from "./alat.server";
import { removeKode, saveKode } from "./inbox.server";
import { KodeDialog, type KodeDraft } from "./kode-dialog";
import { PRESET_NAMES } from "./presets";
import { ProfilForm } from "./profil-form";
import { ALAT_PATH, KodeForm, ProfilEdit, type Kode } from "./schema";

export const loader = screenLoader(async (ctx, args) => {
  const alat = await getAlat(ctx, args.id("id"));
  return { alat, codes: await listKode(ctx, alat.id), tests: await listMeasuredTests(ctx) };
});

export const action = screenAction({
  saveKode: form(KodeForm, async (ctx, input) => ({ message: await saveKode(ctx, input) })),
  removeKode: form(v.object({ alat_id: id(), id: id() }), (ctx, input) =>
    removeKode(ctx, input.alat_id, input.id).then(() => ({ message: "Kode dihapus." })),
  ),
  saveProfil: form(
    ProfilEdit,
    (ctx, input) => saveProfil(ctx, input).then(() => ({ message: "Profil disimpan." })),
    {
      permission: "lis.alat.atur",
    },
  ),
});

export default function SetupScreen(): ReactElement {
  const { alat, codes, tests } = useLoaderData<typeof loader>();
  const [draft, setDraft] = useState<KodeDraft>();
  const isProfil = useUrlParams()[0].get("tab") === "profil";
  return (
    <Page
      title={alat.nama}
      description={PRESET_NAMES[alat.preset]}
      back={ALAT_PATH}
      actions={
        !isProfil && (
          <Button
            variant="primary"
            icon={Plus}
            shortcut="Alt+N"
            onClick={() => setDraft({ alat_id: alat.id })}
          >
            Tambah kode
          </Button>
        )
      }
    >
      <Tabs
        tabs={[
          { value: "kode", label: "Kode pemeriksaan", count: codes.length },
          { value: "profil", label: "Profil pesan" },
        ]}
      />
      {isProfil ? (
        <ProfilForm key={alat.id} alat={alat} />
      ) : (
        <Worklist<Kode>
          label="Kode pemeriksaan"
          rows={codes}
          columns={[
            { header: "Kode di alat", key: "kode" },
            { header: "Pemeriksaan", cell: (row) => row.tes_nama ?? <Text muted>Diabaikan</Text> },
            { header: "Satuan alat", key: "satuan" },
            { header: "Dikali", numeric: true, cell: (row) => row.tes_id && formatNumber(row.faktor) },
            { header: "Satuan hasil", key: "tes_satuan" },
            { header: "Terjemahan", key: "terjemahan", hideOnPhone: true },
          ]}
          rowAction={(row) => (
            <>
              <Button size="sm" onClick={() => setDraft(row)}>
                Ubah
              </Button>
              <ActionButton
                size="sm"
                variant="ghost"
                intent="removeKode"
                values={{ alat_id: alat.id, id: row.id }}
                confirm={`Hasil dengan kode ${row.kode} akan menunggu di kotak masuk.`}
                danger
              >
                Hapus
              </ActionButton>
            </>
          )}
          empty={{
            title: "Belum ada kode.",
            description: "Kirim satu hasil dari alat. Kodenya muncul di kotak masuk, siap dipetakan.",
          }}
        />
      )}
      {draft && <KodeDialog draft={draft} tests={tests} onClose={() => setDraft(undefined)} />}
    </Page>
  );
}
