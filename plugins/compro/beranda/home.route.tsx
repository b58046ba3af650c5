import { listDokter } from "@nadi/master/contract.server";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionForm,
  Button,
  FormActions,
  Page,
  Split,
  Status,
  SubmitButton,
  useCan,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import { Preview } from "../pratinjau/preview";
import { SitusTabs, VisitButton } from "../situs/situs-tabs";
import { getSitus } from "../situs/situs.server";
import { BagianList } from "./bagian-list";
import { publishBeranda, saveBeranda } from "./beranda.server";
import { BerandaForm } from "./schema";

export const loader = screenLoader(async (ctx) => {
  const { version, terbit, beranda, draf } = await getSitus(ctx);
  const dokter = ctx.hasPlugin("master") ? await listDokter(ctx) : [];
  return {
    version,
    terbit,
    beranda,
    draf,
    dokter: dokter.map(({ id, nama }) => ({ value: id, label: nama })),
  };
});

export const action = screenAction({
  save: form(BerandaForm, async (ctx, edit) => {
    await saveBeranda(ctx, edit);
    return { message: "Draf disimpan. Pengunjung belum melihatnya." };
  }),
  publish: form(
    BerandaForm,
    async (ctx, edit) => {
      await publishBeranda(ctx, edit);
      return { message: "Beranda diterbitkan." };
    },
    { permission: "compro.publish" },
  ),
});

export default function HomeScreen(): ReactElement {
  const { version, terbit, beranda, draf, dokter } = useLoaderData<typeof loader>();
  const [bagian, setBagian] = useState(draf ?? beranda);
  const [open, setOpen] = useState<string>();
  const [canWrite, canPublish] = [useCan("compro.write"), useCan("compro.publish")];
  const editor = (
    <ActionForm intent="save" schema={BerandaForm} version={version} warnUnsaved>
      <BagianList all={bagian} dokter={dokter} open={open} onOpen={setOpen} onChange={setBagian} />
      {canWrite && (
        <FormActions
          start={
            terbit &&
            draf && (
              <Button variant="ghost" size="sm" onClick={() => setBagian(beranda)}>
                Pakai yang terbit
              </Button>
            )
          }
        >
          <SubmitButton variant="secondary">Simpan draf</SubmitButton>
          {canPublish && (
            <SubmitButton name="_intent" value="publish">
              Terbitkan
            </SubmitButton>
          )}
        </FormActions>
      )}
    </ActionForm>
  );
  const badge = terbit ? (
    <Status tone={draf ? "warning" : "success"}>{draf ? "Ada draf yang belum terbit" : "Terbit"}</Status>
  ) : (
    <Status tone="neutral">Situs belum dibuka</Status>
  );
  return (
    <Page title="Beranda Situs" badge={badge} actions={terbit && <VisitButton />}>
      <SitusTabs />
      <Split side={editor} sideWidth={380} sideFirst>
        <div style={{ position: "sticky", top: 64 }}>
          <Preview edits={{ beranda: { bagian } }} focus={open} />
        </div>
      </Split>
    </Page>
  );
}
