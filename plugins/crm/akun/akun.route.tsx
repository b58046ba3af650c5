import { MasterList } from "@nadi/platform/client";
import { id } from "@nadi/platform/schema";
import { form, outsideForm } from "@nadi/platform/server";
import {
  ActionButton,
  CopyField,
  Dialog,
  Grid,
  HiddenField,
  NumberField,
  PasswordField,
  Segmented,
  SelectField,
  Stack,
  Text,
  TextField,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { verifySmtp } from "../kirim/email.server";
import { fetchTemplates } from "../kirim/whatsapp.server";
import { akunList, getSender } from "./akun.server";
import { AkunForm, GRAPH_API, JENIS_AKUN, KEAMANAN, type Akun } from "./schema";

interface Webhook {
  url: string;
  token: string;
}

const ById = v.object({ id: id() });

export const loader = akunList.loader;
export const action = akunList.action({
  check: outsideForm(ById, async ({ transact, save }, input) => {
    const sender = await transact((ctx) => getSender(ctx, input.id));
    if (sender.jenis === "manual") return { message: "Akun ini tidak memerlukan sambungan." };
    if (sender.jenis === "email")
      return verifySmtp(sender).then(() => ({ message: "Server email menerima akun ini." }));
    const templat = await fetchTemplates(sender);
    await save(async (ctx) =>
      ctx
        .db("akun_pengirim")
        .where(input)
        .update({ templat: JSON.stringify(templat) }),
    );
    return { message: `Tersambung. ${templat.length} templat yang disetujui siap dipakai.` };
  }),
  webhook: form(ById, async (ctx, input, { origin }) => ({
    data: {
      url: `${origin}/api/crm/whatsapp/${input.id}?klinik=${ctx.klinik.slug}`,
      token: (await getSender(ctx, input.id)).kredensial.verify_token,
    },
  })),
});

function AkunFields({ row }: { row?: Akun }): ReactElement {
  const [jenis, setJenis] = useState<string>(row?.jenis ?? "manual");
  const { alamat, phone_number_id, waba_id, host, port, keamanan, pengguna, dari } = row?.pengaturan ?? {};
  const secret = { hint: row && "Kosongkan bila tidak berubah.", autoComplete: "new-password" };
  return (
    <>
      <TextField name="nama" label="Nama akun" required autoFocus />
      {row ? (
        <HiddenField name="jenis" value={jenis} />
      ) : (
        <Segmented name="jenis" label="Jenis" options={JENIS_AKUN} value={jenis} onChange={setJenis} />
      )}
      {jenis === "manual" && (
        <Text muted>
          Tanpa biaya dan tanpa pengaturan. Pesan disiapkan di sini, lalu petugas mengirimnya satu per satu
          dari WhatsApp klinik.
        </Text>
      )}
      {jenis === "whatsapp" && (
        <Grid columns={2} gap={3}>
          <TextField
            name="phone_number_id"
            label="Phone number ID"
            defaultValue={phone_number_id ?? ""}
            required
          />
          <TextField
            name="waba_id"
            label="WhatsApp Business Account ID"
            defaultValue={waba_id ?? ""}
            required
          />
          <PasswordField name="token" label="Access token" required={!row} {...secret} />
          <PasswordField name="app_secret" label="App secret" required={!row} {...secret} />
          <TextField
            name="alamat"
            label="Alamat API"
            defaultValue={alamat ?? GRAPH_API}
            span="full"
            required
          />
        </Grid>
      )}
      {jenis === "email" && (
        <Grid columns={2} gap={3}>
          <TextField name="host" label="Server SMTP" defaultValue={host ?? ""} required />
          <TextField
            name="port"
            label="Port"
            inputMode="numeric"
            defaultValue={String(port ?? 587)}
            required
          />
          <SelectField
            name="keamanan"
            label="Keamanan"
            options={KEAMANAN}
            placeholder={false}
            defaultValue={keamanan ?? "starttls"}
          />
          <TextField name="dari" label="Email pengirim" type="email" defaultValue={dari ?? ""} required />
          <TextField name="pengguna" label="Nama pengguna" defaultValue={pengguna ?? ""} autoComplete="off" />
          <PasswordField name="sandi" label="Kata sandi" {...secret} />
        </Grid>
      )}
      {jenis !== "manual" && (
        <NumberField name="per_menit" label="Paling cepat" unit="pesan per menit" width={220} />
      )}
    </>
  );
}

function describe({ jenis, pengaturan, templat }: Akun): string {
  if (jenis === "whatsapp")
    return templat.length > 0 ? `${templat.length} templat disetujui` : "Belum ada templat";
  return jenis === "email" ? (pengaturan.dari ?? "") : "Dikirim petugas";
}

export default function AkunScreen(): ReactElement {
  const [webhook, setWebhook] = useState<Webhook>();
  return (
    <>
      <MasterList<Akun>
        title="Akun Pengirim"
        description="Dari mana kampanye dan pengingat dikirim."
        noun="akun"
        page={useLoaderData<typeof loader>()}
        writePermission="crm.akun"
        columns={[
          { header: "Nama", key: "nama" },
          { header: "Jenis", cell: ({ jenis }) => JENIS_AKUN[jenis] },
          { header: "Keterangan", cell: describe },
          {
            header: "Per menit",
            numeric: true,
            cell: ({ jenis, per_menit }) => (jenis === "manual" ? "–" : per_menit),
          },
        ]}
        schema={AkunForm}
        defaults={{ per_menit: "30" }}
        fields={(row) => <AkunFields row={row} />}
        rowActions={(row) => (
          <>
            {row.jenis === "whatsapp" && (
              <ActionButton
                size="sm"
                intent="webhook"
                values={{ id: row.id }}
                onSuccess={({ data }) => setWebhook(data as Webhook)}
              >
                Webhook
              </ActionButton>
            )}
            {row.jenis !== "manual" && (
              <ActionButton size="sm" intent="check" values={{ id: row.id }}>
                {row.jenis === "whatsapp" ? "Ambil templat" : "Uji sambungan"}
              </ActionButton>
            )}
          </>
        )}
      />
      {webhook && (
        <Dialog
          open
          onOpenChange={() => setWebhook(undefined)}
          title="Webhook"
          description="Salin ke aplikasi Meta, lalu langgan messages dan user_preferences. Tanpa ini, status baca dan balasan BERHENTI tidak sampai."
        >
          <Stack>
            <CopyField label="Callback URL" value={webhook.url} />
            <CopyField label="Verify token" value={webhook.token} />
          </Stack>
        </Dialog>
      )}
    </>
  );
}
