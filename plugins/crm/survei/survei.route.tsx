import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { formatLongDate } from "@nadi/platform/format";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionForm,
  AuthCard,
  Notice,
  RadioGroup,
  Segmented,
  SubmitButton,
  TextArea,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { THANKS_PATH } from "../paths";
import { NILAI, SurveiForm } from "./schema";
import { answerSurvei, surveiOfLink } from "./survei.server";

// Anyone may find a receipt, so the page shows the date and nothing else of the visit.
export const loader = screenLoader(async (ctx) => {
  const { kunjungan_id, dijawab } = await surveiOfLink(ctx);
  return {
    klinik: ctx.klinik.nama,
    tanggal: (await getKunjungan(ctx, kunjungan_id)).tanggal,
    isAnswered: dijawab !== null,
  };
});

export const action = screenAction({
  answer: form(SurveiForm, async (ctx, answer, { origin }) => {
    await answerSurvei(ctx, (await surveiOfLink(ctx)).kunjungan_id, answer, origin);
    return { redirect: `${THANKS_PATH}?klinik=${ctx.klinik.slug}` };
  }),
});

const BEST_FIRST = Object.entries(NILAI)
  .map(([value, label]) => ({ value, label }))
  .toReversed();
const SCALE = { options: Object.keys(NILAI), hint: "1 buruk, 5 sangat baik" };

export default function Survey(): ReactElement {
  const { klinik, tanggal, isAnswered } = useLoaderData<typeof loader>();
  return (
    <AuthCard
      title={`Bagaimana pelayanan ${klinik}?`}
      description={`Untuk kunjungan Anda pada ${formatLongDate(tanggal)}. Klinik dapat menghubungi Anda tentang jawaban ini.`}
    >
      {isAnswered ? (
        <Notice tone="success">Kunjungan ini sudah dinilai. Terima kasih.</Notice>
      ) : (
        <ActionForm intent="answer" schema={SurveiForm}>
          <RadioGroup name="nilai" label="Secara keseluruhan" options={BEST_FIRST} vertical required />
          <Segmented name="nilai_dokter" label="Penjelasan dokter" {...SCALE} />
          <Segmented name="nilai_tunggu" label="Waktu tunggu" {...SCALE} />
          <TextArea name="komentar" label="Saran atau keluhan" rows={3} />
          <SubmitButton block>Kirim penilaian</SubmitButton>
        </ActionForm>
      )}
    </AuthCard>
  );
}
