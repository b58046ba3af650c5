import { form, outsideForm, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  ActionForm,
  Checkbox,
  CopyField,
  FormActions,
  Grid,
  NumberField,
  Row,
  Segmented,
  SettingsPage,
  SettingsSection,
  SubmitButton,
  Text,
  TextArea,
  TextField,
  useCan,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { Preview } from "../pratinjau/preview";
import { DomainSection } from "./domain-section";
import { setDomain, verifyDomain } from "./domain.server";
import { MenuFields } from "./menu-fields";
import { DomainForm, SettingForm, TEMA, type Situs } from "./schema";
import { SitusTabs, VisitButton } from "./situs-tabs";
import { closeSitus, getSitus, saveSetting, situsUrl } from "./situs.server";

const Nothing = v.object({});
const forDomain = { permission: "compro.domain" };

export const loader = screenLoader(async (ctx, { origin }) => {
  const stored = await getSitus(ctx);
  const { beranda, draf, ...situs } = stored;
  const pages = await ctx
    .db("situs_halaman")
    .where({ jenis: "halaman" })
    .orderBy("judul")
    .select<{ value: string; label: string }[]>("id as value", "judul as label");
  return { situs, pages, url: situsUrl(ctx, stored, origin), host: new URL(origin).hostname };
});

export const action = screenAction({
  save: form(SettingForm, async (ctx, setting) => {
    await saveSetting(ctx, setting);
    return { message: "Pengaturan situs disimpan." };
  }),
  close: form(Nothing, (ctx) => closeSitus(ctx)),
  domain: form(DomainForm, (ctx, { domain }, { origin }) => setDomain(ctx, domain, origin), forDomain),
  dropDomain: form(Nothing, (ctx, _input, { origin }) => setDomain(ctx, null, origin), forDomain),
  verify: outsideForm(Nothing, (gate) => verifyDomain(gate), forDomain),
});

function LookFields({ situs }: { situs: Pick<Situs, "tema" | "warna"> }): ReactElement {
  const [tema, setTema] = useState<string>(situs.tema);
  const [warna, setWarna] = useState(situs.warna);
  return (
    <>
      <Row gap={3} align="start">
        <Segmented name="tema" label="Tema" options={TEMA} value={tema} onChange={setTema} />
        <TextField name="warna" label="Warna klinik" width={130} value={warna} onChange={setWarna} />
        <TextField
          type="color"
          label="Pilih warna"
          width={90}
          value={/^#[\da-f]{6}$/i.test(warna) ? warna : situs.warna}
          onChange={setWarna}
        />
      </Row>
      <Preview edits={{ tampilan: { tema, warna } }} height="400px" />
    </>
  );
}

export default function SettingScreen(): ReactElement {
  const { situs, pages, url, host } = useLoaderData<typeof loader>();
  const [canChange, canSetDomain] = [useCan("compro.publish"), useCan("compro.domain")];
  return (
    <SettingsPage title="Pengaturan Situs" actions={situs.terbit && <VisitButton />}>
      <SitusTabs />
      <ActionForm intent="save" schema={SettingForm} defaultValue={situs} version={situs.version} warnUnsaved>
        <SettingsSection
          title="Tampilan"
          description="Logo diambil dari Pengaturan Klinik. Warna yang terang digelapkan seperlunya agar tulisan tetap terbaca."
        >
          <LookFields situs={situs} />
        </SettingsSection>
        <SettingsSection title="Menu" description="Menu yang tujuannya belum terbit tidak ditampilkan.">
          <MenuFields initial={situs.navigasi} pages={pages} />
        </SettingsSection>
        <SettingsSection title="Kontak" description="Alamat dan telepon diambil dari data cabang.">
          <Grid columns={2}>
            <TextField name="whatsapp" label="Nomor WhatsApp" type="tel" />
            <TextField name="email" label="Email" type="email" />
            <TextField name="instagram" label="Instagram" prefix="@" />
            <TextArea name="jam_buka" label="Jam buka" />
          </Grid>
        </SettingsSection>
        <SettingsSection
          title="Janji temu"
          description="Jam yang ditawarkan mengikuti jadwal, kuota dan cuti dokter. Memerlukan modul Kunjungan."
        >
          <Checkbox name="terima_janji" label="Terima janji temu lewat situs" />
          <NumberField name="hari_janji" label="Paling jauh" unit="hari ke depan" width={200} />
        </SettingsSection>
        {canChange && (
          <FormActions>
            <SubmitButton>Simpan</SubmitButton>
          </FormActions>
        )}
      </ActionForm>
      <SettingsSection title="Alamat situs">
        <CopyField label="Alamat untuk dibagikan" value={url} />
        {!situs.terbit && <Text muted>Situs belum dibuka. Terbitkan berandanya di tab Beranda.</Text>}
        {situs.terbit && canChange && (
          <Row>
            <ActionButton
              intent="close"
              confirm="Tutup situs? Pengunjung tidak dapat membukanya sampai beranda diterbitkan lagi."
              danger
            >
              Tutup situs
            </ActionButton>
          </Row>
        )}
      </SettingsSection>
      <DomainSection situs={situs} host={host} canChange={canChange && canSetDomain} />
    </SettingsPage>
  );
}
