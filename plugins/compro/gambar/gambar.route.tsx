import { id } from "@nadi/platform/schema";
import { form, outsideForm, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  Card,
  EmptyState,
  FormDialog,
  Grid,
  Page,
  Row,
  Text,
  useCan,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Images } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { SitusTabs } from "../situs/situs-tabs";
import { addGambar, describeGambar, listGambar, removeGambar } from "./gambar.server";
import { DescribeForm, MAX_MEGABYTES, UploadForm } from "./schema";
import { Thumbnail } from "./thumbnail";
import { KeteranganField, UploadDialog } from "./upload-dialog";

export const loader = screenLoader(async (ctx) => ({ all: await listGambar(ctx) }));

export const action = screenAction(
  {
    upload: outsideForm(UploadForm, async (gate, { berkas, keterangan }) => ({
      data: await addGambar(gate, new Uint8Array(await berkas.file.arrayBuffer()), keterangan),
      message: "Gambar diunggah.",
    })),
    describe: form(DescribeForm, (ctx, gambar) => describeGambar(ctx, gambar)),
    remove: form(v.object({ id: id() }), (ctx, gambar) => removeGambar(ctx, gambar.id)),
  },
  { maxBodyBytes: (MAX_MEGABYTES + 1) * 1024 * 1024 },
);

export default function GambarScreen(): ReactElement {
  const { all } = useLoaderData<typeof loader>();
  const canWrite = useCan("compro.write");
  return (
    <Page title="Gambar Situs" actions={canWrite && <UploadDialog />}>
      <SitusTabs />
      {all.length === 0 && (
        <EmptyState
          icon={Images}
          title="Belum ada gambar"
          description="Unggah foto gedung, ruangan dan dokter. Ukurannya diperkecil otomatis."
        />
      )}
      <Grid columns={4} phoneColumns={2}>
        {all.map((gambar) => (
          <Card key={gambar.id}>
            <Thumbnail id={gambar.id} />
            <Text>{gambar.keterangan}</Text>
            {canWrite && (
              <Row gap={2}>
                <FormDialog
                  title="Ubah keterangan"
                  trigger={<Button size="sm">Ubah</Button>}
                  intent="describe"
                  schema={DescribeForm}
                  defaultValue={gambar}
                  values={{ id: gambar.id }}
                >
                  <KeteranganField />
                </FormDialog>
                <ActionButton
                  size="sm"
                  variant="ghost"
                  intent="remove"
                  values={{ id: gambar.id }}
                  confirm={`Hapus gambar "${gambar.keterangan}"?`}
                  danger
                >
                  Hapus
                </ActionButton>
              </Row>
            )}
          </Card>
        ))}
      </Grid>
    </Page>
  );
}
