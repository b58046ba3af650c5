import { ExportButton } from "@nadi/platform/client";
import { id, text } from "@nadi/platform/schema";
import { form, outsideForm, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  DateField,
  FileField,
  FilterSelect,
  FormDialog,
  Grid,
  Link,
  LinkButton,
  Page,
  Row,
  RupiahField,
  SelectField,
  TextField,
  useCan,
  useShell,
  useToday,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { accountsColumn, JurnalTable } from "../jurnal/jurnal-table";
import { saveWithLampiran, UPLOAD_LIMIT } from "../jurnal/lampiran.server";
import { loadJurnalPage, type JurnalRow } from "../jurnal/list.server";
import { LAMPIRAN_ACCEPT, MAX_LAMPIRAN_MB } from "../jurnal/schema";
import { KasSelect } from "../kas/kas-select";
import { listKasAkun } from "../kas/kas.server";
import { documentPath, KATEGORI_PATH } from "../paths";
import { cancelBiaya, recordBiaya } from "./biaya.server";
import { BiayaForm } from "./schema";

export const loader = screenLoader(async (ctx, { query }) => ({
  page: await loadJurnalPage(ctx, query, "biaya"),
  kategori: await ctx
    .db("kategori_biaya")
    .orderBy("nama")
    .select<{ value: string; label: string; aktif: boolean }[]>("id as value", "nama as label", "aktif"),
  kas: (await listKasAkun(ctx)).map(({ saldo, ...akun }) =>
    ctx.can("keuangan.read") ? { ...akun, saldo } : akun,
  ),
}));

export const action = screenAction(
  {
    save: outsideForm(BiayaForm, async (gate, { lampiran, ...input }) => {
      const { nomor } = await saveWithLampiran(gate, lampiran, (ctx) => recordBiaya(ctx, input));
      return { message: `Biaya ${nomor} dibukukan.` };
    }),
    cancel: form(v.object({ id: id(), alasan: text() }), async (ctx, input) => {
      await cancelBiaya(ctx, input.id, input.alasan);
      return { message: "Biaya dibatalkan dengan jurnal pembalik." };
    }),
  },
  UPLOAD_LIMIT,
);

function BiayaDialog(): ReactElement {
  const { kategori, kas } = useLoaderData<typeof loader>();
  return (
    <FormDialog
      title="Catat biaya"
      description={`${useShell().cabang.nama}. Belanja dari laci kasir dicatat di kasir, bukan di sini.`}
      trigger={
        <Button variant="primary" icon={Plus} shortcut="Alt+N">
          Catat biaya
        </Button>
      }
      intent="save"
      schema={BiayaForm}
      defaultValue={{ tanggal: useToday() }}
      submitLabel="Bukukan"
    >
      <Grid columns={2}>
        <SelectField
          name="kategori_biaya_id"
          label="Kategori"
          options={kategori.filter(({ aktif }) => aktif)}
          autoFocus
          required
        />
        <RupiahField name="jumlah" label="Jumlah" required />
        <TextField name="keterangan" label="Keterangan" span="full" required />
        <KasSelect name="akun_kas_id" label="Dibayar dari" kas={kas} />
        <DateField name="tanggal" label="Tanggal" required />
        <TextField name="pihak" label="Dibayar kepada" />
        <TextField name="referensi" label="No. nota" />
        <FileField
          name="lampiran"
          label="Foto atau PDF nota"
          span="full"
          accept={LAMPIRAN_ACCEPT}
          maxMegabytes={MAX_LAMPIRAN_MB}
        />
      </Grid>
    </FormDialog>
  );
}

function Notes({ lampiran }: JurnalRow): ReactElement {
  return (
    <Row gap={2}>
      {lampiran.map(({ url, nama }) => (
        <Link key={url} to={url} title={nama} target="_blank" reloadDocument>
          Lihat
        </Link>
      ))}
    </Row>
  );
}

export default function BiayaScreen(): ReactElement {
  const { page, kategori } = useLoaderData<typeof loader>();
  const [canRead, canWrite] = [useCan("keuangan.read"), useCan("keuangan.biaya")];
  const cancelButton = (row: JurnalRow): ReactElement | false =>
    !row.membalik_id &&
    !row.dibalik_oleh && (
      <ActionButton
        size="sm"
        variant="ghost"
        intent="cancel"
        values={{ id: row.id }}
        confirm={`Batalkan ${row.nomor}, ${row.keterangan}?`}
        reason
        danger
      >
        Batalkan
      </ActionButton>
    );
  return (
    <Page
      title="Biaya"
      actions={
        <>
          {canRead && <LinkButton to={KATEGORI_PATH}>Kategori</LinkButton>}
          <ExportButton />
          {canWrite && <BiayaDialog />}
        </>
      }
    >
      <JurnalTable
        page={page}
        label="Biaya"
        empty="Belum ada biaya pada periode ini."
        filters={<FilterSelect param="kategori_biaya_id" label="Kategori" options={kategori} />}
        rowLink={(row) => (canRead ? documentPath(row) : undefined)}
        rowAction={canWrite ? cancelButton : undefined}
        columns={[
          { header: "Kategori", key: "kategori" },
          accountsColumn("Dari", "kredit"),
          { header: "Nota", cell: (row) => <Notes {...row} /> },
        ]}
      />
    </Page>
  );
}
