import { dateInZone, formatTime } from "@nadi/platform/format";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  ActionForm,
  Button,
  Card,
  DateField,
  Dialog,
  FormActions,
  Grid,
  Page,
  Split,
  SubmitButton,
  TextArea,
  TextField,
  useCan,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Eye } from "lucide-react";
import { useRef, useState, type ReactElement } from "react";
import * as v from "valibot";
import { GambarInput } from "../gambar/gambar-input";
import { halamanPath, LIST_PATHS } from "../paths";
import { Preview } from "../pratinjau/preview";
import { VisitButton } from "../situs/situs-tabs";
import { getHalaman, publishHalaman, removeHalaman, saveDraf, withdrawHalaman } from "./halaman.server";
import { IsiField } from "./isi-field";
import { HalamanForm, JENIS_HALAMAN, statusOf } from "./schema";
import { HalamanBadge } from "./status";

const Nothing = v.object({});
const forPublishers = { permission: "compro.publish" };

export const loader = screenLoader(async (ctx, args) => {
  const { id, version, jenis, judul, slug, ringkasan, seo_judul, isi, sampul_id, terbit_pada, draf } =
    await getHalaman(ctx, args.id("id"));
  const status = statusOf({ terbit_pada }, ctx.now());
  const { zona } = ctx.cabang;
  const schedule =
    terbit_pada && status === "terjadwal"
      ? { tanggal: dateInZone(terbit_pada, zona), jam: formatTime(terbit_pada, zona).slice(0, 5) }
      : null;
  const naskah = draf ?? { judul, slug, ringkasan, seo_judul, isi, sampul_id };
  return {
    id,
    version,
    jenis,
    status,
    naskah,
    schedule,
    hasDraf: draf !== null,
    path: halamanPath({ jenis, slug }),
  };
});

export const action = screenAction({
  save: form(HalamanForm, async (ctx, edit, { id }) => {
    await saveDraf(ctx, { ...edit, id: id("id") });
    return { message: "Draf disimpan." };
  }),
  publish: form(
    HalamanForm,
    async (ctx, edit, { id }) => ({
      message:
        (await publishHalaman(ctx, { ...edit, id: id("id") })) === "terbit"
          ? "Sudah terbit."
          : "Sudah dijadwalkan.",
    }),
    forPublishers,
  ),
  withdraw: form(Nothing, (ctx, _input, { id }) => withdrawHalaman(ctx, id("id")), forPublishers),
  remove: form(Nothing, async (ctx, _input, { id }) => ({
    message: "Draf dihapus.",
    redirect: LIST_PATHS[await removeHalaman(ctx, id("id"))],
  })),
});

function Editor(): ReactElement {
  const { version, jenis, status, naskah, schedule, hasDraf, path } = useLoaderData<typeof loader>();
  const [canWrite, canPublish] = [useCan("compro.write"), useCan("compro.publish")];
  const formRef = useRef<HTMLFormElement>(null);
  const [previewed, setPreviewed] = useState<object>();
  const [tanggal, setTanggal] = useState(schedule?.tanggal ?? null);
  const isLive = status === "terbit";

  const actions = (
    <>
      {isLive && <VisitButton path={path} />}
      <Button
        icon={Eye}
        onClick={() =>
          setPreviewed({ ...Object.fromEntries(new FormData(formRef.current ?? undefined)), jenis })
        }
      >
        Pratinjau
      </Button>
      {status === "draf" && canWrite && (
        <ActionButton variant="ghost" intent="remove" confirm={`Hapus draf "${naskah.judul}"?`} danger>
          Hapus
        </ActionButton>
      )}
      {status !== "draf" && canPublish && (
        <ActionButton
          variant="ghost"
          intent="withdraw"
          confirm="Jadikan draf? Pengunjung tidak dapat membukanya sampai diterbitkan lagi."
        >
          Jadikan draf
        </ActionButton>
      )}
    </>
  );
  const side = (
    <Card>
      <GambarInput name="sampul_id" label="sampul" initial={naskah.sampul_id} />
      <TextArea
        name="ringkasan"
        label="Ringkasan"
        rows={3}
        hint="Tampil di bawah judul, di hasil pencarian, dan saat dibagikan."
      />
      <TextField
        name="slug"
        label="Alamat"
        prefix={halamanPath({ jenis, slug: "" })}
        hint={
          isLive ? "Bila diganti, alamat lama dialihkan ke yang baru." : "Kosongkan untuk mengikuti judul."
        }
      />
      <TextField name="seo_judul" label="Judul di hasil pencarian" hint="Kosongkan untuk memakai judul." />
      {!isLive && canPublish && (
        <Grid columns="3fr 2fr">
          <DateField
            name="tanggal"
            label="Jadwal terbit"
            hint="Kosong: sekarang."
            value={tanggal}
            onChange={setTanggal}
          />
          <TextField name="jam" label="Jam" placeholder="08.00" />
        </Grid>
      )}
    </Card>
  );
  return (
    <Page
      title={`Tulis ${JENIS_HALAMAN[jenis]}`}
      back={LIST_PATHS[jenis]}
      badge={<HalamanBadge status={status} hasDraf={hasDraf} />}
      actions={actions}
    >
      <ActionForm
        intent="save"
        schema={HalamanForm}
        defaultValue={{ ...naskah, ...schedule }}
        version={version}
        formRef={formRef}
        warnUnsaved
      >
        <Split side={side} sideWidth={330}>
          <TextField name="judul" label="Judul" required large />
          <IsiField initial={naskah.isi} />
        </Split>
        {canWrite && (
          <FormActions>
            {status !== "terjadwal" && <SubmitButton variant="secondary">Simpan draf</SubmitButton>}
            {canPublish && (
              <SubmitButton name="_intent" value="publish">
                {tanggal && !isLive ? "Jadwalkan" : "Terbitkan"}
              </SubmitButton>
            )}
          </FormActions>
        )}
      </ActionForm>
      <Dialog
        title="Pratinjau"
        size="xl"
        open={previewed !== undefined}
        onOpenChange={() => setPreviewed(undefined)}
      >
        {previewed && <Preview edits={{ halaman: previewed }} />}
      </Dialog>
    </Page>
  );
}

export default function EditScreen(): ReactElement {
  return <Editor key={useLoaderData<typeof loader>().id} />;
}
