import { defineLimit, outsideForm, outsideLoader, screenAction } from "@nadi/platform/server";
import { ActionForm, AuthCard, Button, Notice, Stack, SubmitButton, TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { APPLY_PATH } from "../paths";
import { AffiliatorFields } from "./fields";
import { apply } from "./mitra.server";
import { AffiliatorForm } from "./schema";

export const loader = outsideLoader(({ exchange: { actor } }, { query }) => ({
  klinik: actor?.klinik.nama ?? null,
  typed: query.get("klinik"),
  isSent: query.has("terkirim"),
}));

export const action = screenAction({
  apply: outsideForm(AffiliatorForm, async ({ exchange, save }, input) => {
    await defineLimit("affiliatorApplications", { tries: 10, minutes: 60 }).spend(exchange.req.ip);
    return save(async (ctx) => {
      await apply(ctx, input);
      return { redirect: `${APPLY_PATH}?klinik=${ctx.klinik.slug}&terkirim=1` };
    });
  }),
});

export default function Apply(): ReactElement {
  const { klinik, typed, isSent } = useLoaderData<typeof loader>();
  if (!klinik)
    return (
      <AuthCard
        title="Daftar sebagai Affiliator"
        description="Buka tautan pendaftaran dari klinik, atau ketik alamat singkat kliniknya."
      >
        <form method="get">
          <Stack>
            <TextField
              name="klinik"
              label="Alamat singkat klinik"
              defaultValue={typed ?? ""}
              error={typed ? "Klinik ini tidak ditemukan." : undefined}
              autoCapitalize="none"
              required
            />
            <Button type="submit" variant="primary" block>
              Lanjut
            </Button>
          </Stack>
        </form>
      </AuthCard>
    );
  return (
    <AuthCard
      title={`Affiliator ${klinik}`}
      description="Kenalkan klinik ini dengan kode Anda, dan terima komisi setelah pasien membayar."
      wide
    >
      {isSent ? (
        <Notice tone="success" title="Pendaftaran terkirim">
          Setelah disetujui, klinik mengirim kode dan tautan untuk masuk.
        </Notice>
      ) : (
        <ActionForm intent="apply" schema={AffiliatorForm}>
          <AffiliatorFields />
          <SubmitButton block>Kirim pendaftaran</SubmitButton>
        </ActionForm>
      )}
    </AuthCard>
  );
}
