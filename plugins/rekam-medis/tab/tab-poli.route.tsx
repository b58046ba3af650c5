import { listPoli } from "@nadi/master/contract.server";
import { flag, id, list, text } from "@nadi/platform/schema";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionForm,
  Checkbox,
  EmptyState,
  FormActions,
  HiddenField,
  IconButton,
  LinkButton,
  Page,
  Row,
  SubmitButton,
  Table,
  Tabs,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { ArrowDown, ArrowUp } from "lucide-react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { arrangeTabs, listPluginTabs, saveTabs, type WorkspaceTab } from "./tabs.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const all = await listPoli(ctx);
  const chosen = all.find((row) => row.id === query.get("poli")) ?? all[0];
  return {
    poli: all.map((row) => ({ value: row.id, label: row.nama })),
    poliId: chosen?.id,
    tabs: chosen ? await arrangeTabs(ctx, chosen, await listPluginTabs(ctx)) : [],
  };
});

export const action = screenAction({
  save: form(
    v.object({ poli_id: id(), tabs: list(v.object({ name: text(), isShown: flag() })) }),
    async (ctx, input) => {
      await saveTabs(ctx, input.poli_id, input.tabs);
      return { message: "Susunan tab disimpan." };
    },
  ),
});

function Arrangement({ poliId, initial }: { poliId: string; initial: WorkspaceTab[] }): ReactElement {
  const [tabs, setTabs] = useState(initial);
  const move = (tab: WorkspaceTab, to: number): void =>
    setTabs(tabs.filter((one) => one !== tab).toSpliced(to, 0, tab));
  return (
    <ActionForm intent="save" values={{ poli_id: poliId }} warnUnsaved>
      <Table
        label="Tab poli ini"
        rows={tabs}
        rowKey={({ name }) => name}
        columns={[
          {
            header: "Tampilkan",
            cell: (tab, index) => (
              <>
                <HiddenField name={`tabs[${index}].name`} value={tab.name} />
                <Checkbox name={`tabs[${index}].isShown`} label={tab.label} defaultChecked={tab.isShown} />
              </>
            ),
          },
          { header: "Asal", key: "asal" },
          {
            header: "Urutan",
            width: 1,
            cell: (tab, index) => (
              <Row gap={1} wrap={false}>
                <IconButton
                  size="sm"
                  icon={ArrowUp}
                  label={`Naikkan ${tab.label}`}
                  disabled={index === 0}
                  onClick={() => move(tab, index - 1)}
                />
                <IconButton
                  size="sm"
                  icon={ArrowDown}
                  label={`Turunkan ${tab.label}`}
                  disabled={index === tabs.length - 1}
                  onClick={() => move(tab, index + 1)}
                />
              </Row>
            ),
          },
        ]}
      />
      <FormActions>
        <SubmitButton>Simpan</SubmitButton>
      </FormActions>
    </ActionForm>
  );
}

export default function TabPoliScreen(): ReactElement {
  const { poli, poliId, tabs } = useLoaderData<typeof loader>();
  return (
    <Page
      title="Tab per Poli"
      description="Asesmen Perawat dan Pemeriksaan selalu tampil lebih dulu."
      actions={<LinkButton to="/admin/master/tab">Rancang formulir</LinkButton>}
      narrow
    >
      <Tabs param="poli" tabs={poli} value={poliId} />
      {poliId ? (
        <Arrangement key={poliId} poliId={poliId} initial={tabs} />
      ) : (
        <EmptyState title="Cabang ini belum memiliki poli." />
      )}
    </Page>
  );
}
