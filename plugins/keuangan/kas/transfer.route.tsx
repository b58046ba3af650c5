import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  Button,
  DateField,
  FormDialog,
  Grid,
  RupiahField,
  TextField,
  useShell,
  useToday,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { ArrowLeftRight } from "lucide-react";
import type { ReactElement } from "react";
import { KasPage } from "./kas-page";
import { KasSelect } from "./kas-select";
import { listKasAkun, loadKasList, transferFunds } from "./kas.server";
import { TransferForm } from "./schema";

export const loader = screenLoader(async (ctx, { query }) => ({
  list: await loadKasList(ctx, query, "transfer"),
  kas: await listKasAkun(ctx),
}));

export const action = screenAction({
  transfer: form(TransferForm, async (ctx, input) => ({
    message: `${(await transferFunds(ctx, input)).nomor} dibukukan.`,
  })),
});

export default function Transfer(): ReactElement {
  const { list, kas } = useLoaderData<typeof loader>();
  const add = (
    <FormDialog
      title="Pindah dana"
      description={`Setoran ke bank, isi kas kecil, atau pencairan EDC dan QRIS di ${useShell().cabang.nama}.`}
      trigger={
        <Button variant="primary" icon={ArrowLeftRight}>
          Pindah dana
        </Button>
      }
      intent="transfer"
      schema={TransferForm}
      defaultValue={{ tanggal: useToday() }}
      submitLabel="Bukukan"
    >
      <Grid columns={2}>
        <KasSelect name="dari_akun_id" label="Dari" kas={kas} autoFocus />
        <KasSelect name="ke_akun_id" label="Ke" kas={kas} />
        <RupiahField name="jumlah" label="Jumlah yang keluar" required />
        <RupiahField name="biaya_bank" label="Potongan bank" hint="Mengurangi jumlah yang diterima." />
        <DateField name="tanggal" label="Tanggal" required />
        <TextField name="referensi" label="No. bukti" />
        <TextField name="keterangan" label="Keterangan" span="full" />
      </Grid>
    </FormDialog>
  );
  return <KasPage {...list} jenis="transfer" add={add} />;
}
