import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionForm,
  Checkbox,
  CopyField,
  FormActions,
  SettingsPage,
  SettingsSection,
  Stack,
  SubmitButton,
  Text,
  TextArea,
  TextField,
  useCan,
  useShell,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import { GambarInput } from "../gambar/gambar-input";
import { assertGambar } from "../gambar/gambar.server";
import { SeoForm } from "./schema";
import { SitusTabs } from "./situs-tabs";
import { getSitus, situsUrl, updateSitus } from "./situs.server";

export const loader = screenLoader(async (ctx, { origin }) => {
  const situs = await getSitus(ctx);
  const { version, seo_judul, seo_deskripsi, seo_gambar_id, diindeks, beranda } = situs;
  return {
    seo: { version, seo_judul, seo_deskripsi, seo_gambar_id, diindeks },
    opening: beranda.find(({ jenis }) => jenis === "hero")?.teks,
    url: situsUrl(ctx, situs, origin),
  };
});

export const action = screenAction({
  save: form(SeoForm, async (ctx, { version, ...seo }) => {
    await assertGambar(ctx, [seo.seo_gambar_id]);
    await updateSitus(ctx, version, seo);
    return { message: "Pengaturan SEO disimpan." };
  }),
});

export default function SeoScreen(): ReactElement {
  const { seo, opening, url } = useLoaderData<typeof loader>();
  const { nama } = useShell().klinik;
  const [judul, setJudul] = useState(seo.seo_judul ?? "");
  const [deskripsi, setDeskripsi] = useState(seo.seo_deskripsi ?? "");
  const canChange = useCan("compro.publish");
  return (
    <SettingsPage title="SEO Situs">
      <SitusTabs />
      <ActionForm intent="save" schema={SeoForm} defaultValue={seo} version={seo.version} warnUnsaved>
        <SettingsSection
          title="Hasil pencarian"
          description="Untuk beranda. Artikel dan halaman punya judul dan ringkasannya sendiri."
        >
          <TextField
            name="seo_judul"
            label="Judul"
            placeholder={nama}
            hint={`${judul.length} dari 70 karakter. Sebutkan nama klinik dan kotanya.`}
            value={judul}
            onChange={setJudul}
          />
          <TextArea
            name="seo_deskripsi"
            label="Deskripsi"
            hint={`${deskripsi.length} dari 200 karakter.`}
            value={deskripsi}
            onChange={setDeskripsi}
          />
          <Stack
            gap={1}
            style={{
              padding: 16,
              borderRadius: "var(--radii-lg)",
              background: "var(--colors-hover)",
              overflowWrap: "anywhere",
            }}
          >
            <Text size="xs" muted>
              {url}
            </Text>
            <Text size="xl" tone="info">
              {judul || nama}
            </Text>
            <Text muted>{deskripsi || opening}</Text>
          </Stack>
        </SettingsSection>
        <SettingsSection
          title="Saat dibagikan"
          description="Tampil di WhatsApp dan media sosial, untuk halaman yang tidak punya sampul."
        >
          <GambarInput
            name="seo_gambar_id"
            label="gambar bagikan"
            hint="Sebaiknya mendatar, paling kecil 1.200 × 630 piksel."
            initial={seo.seo_gambar_id}
          />
        </SettingsSection>
        <SettingsSection
          title="Mesin pencari"
          description="Data klinik untuk mesin pencari disusun otomatis dari data cabang."
        >
          <Checkbox name="diindeks" label="Izinkan situs tampil di mesin pencari" />
          <CopyField label="Peta situs, untuk Google Search Console" value={`${url}/sitemap.xml`} />
        </SettingsSection>
        {canChange && (
          <FormActions>
            <SubmitButton>Simpan</SubmitButton>
          </FormActions>
        )}
      </ActionForm>
    </SettingsPage>
  );
}
