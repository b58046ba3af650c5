import { id, integer } from "@nadi/platform/schema";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import { Button, EmptyState, FormDialog, Page, RadioGroup, Table } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Pencil } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { KLASTER_LABELS, klasterLabel } from "./klaster";
import { listPoliKlaster, setKlaster, type PoliKlaster } from "./poli.server";

const Mapping = v.object({ id: id(), klaster: integer({ min: 2, max: 5 }) });

export const loader = screenLoader(async (ctx) => ({ poli: await listPoliKlaster(ctx) }));

export const action = screenAction({
  save: form(Mapping, async (ctx, { id, klaster }) => {
    await setKlaster(ctx, id, klaster);
    return { message: "Klaster disimpan." };
  }),
});

function EditButton({ id, nama, klaster }: PoliKlaster): ReactElement {
  return (
    <FormDialog
      title={`Klaster ${nama}`}
      trigger={
        <Button size="sm" icon={Pencil} aria-label={`Ubah ${nama}`}>
          Ubah
        </Button>
      }
      intent="save"
      schema={Mapping}
      values={{ id }}
      defaultValue={{ klaster }}
    >
      <RadioGroup name="klaster" label="Klaster" options={KLASTER_LABELS} vertical autoFocus />
    </FormDialog>
  );
}

export default function PoliKluster(): ReactElement {
  return (
    <Page
      title="Klaster Poli"
      description="Di poli klaster 2 dan 3, klaster kunjungan mengikuti umur dan kehamilan pasien. Klaster 1 (manajemen) tidak melayani pasien."
      back="/admin/master"
    >
      <Table<PoliKlaster>
        label="Klaster poli"
        rows={useLoaderData<typeof loader>().poli}
        columns={[
          { header: "Poli", key: "nama" },
          { header: "Klaster", cell: ({ klaster }) => klasterLabel(klaster) },
          { header: "Ubah", hideHeader: true, align: "right", cell: (poli) => <EditButton {...poli} /> },
        ]}
        empty={<EmptyState title="Belum ada poli." description="Tambahkan dulu di Data Master, Poli." />}
      />
    </Page>
  );
}
