import { outsideForm, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionForm,
  DateField,
  Heading,
  LinkButton,
  Notice,
  Stack,
  SubmitButton,
  Text,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { FileDown } from "lucide-react";
import { useState, type ReactElement } from "react";
import { ReleasedTable } from "../hasil/released-table";
import { BirthDateForm } from "./schema";
import { openShared, type SharedResults } from "./share.server";

export const loader = screenLoader((ctx) => ({ klinik: ctx.klinik.nama, telepon: ctx.cabang.telepon }));

export const action = screenAction({
  // Not saved once: that would keep a copy of the results.
  open: outsideForm(BirthDateForm, async (gate, { tgl_lahir }, { id }) => ({
    data: await gate.transact((ctx) => openShared(ctx, id("id_kunjungan"), tgl_lahir)),
  })),
});

function Results({ nama, orders, notice, suratUrl }: SharedResults): ReactElement {
  return (
    <>
      <Text size="lg" strong>
        {nama}
      </Text>
      {notice && <Notice tone="info">{notice}</Notice>}
      {orders.map(({ nomor, diambil, results }) => (
        <Stack key={nomor} gap={2}>
          <Text muted size="sm">
            {nomor} · sampel diambil {diambil}
          </Text>
          <ReleasedTable label={`Hasil ${nomor}`} results={results} />
        </Stack>
      ))}
      <Text muted size="sm">
        ↑ di atas dan ↓ di bawah nilai rujukan, * tidak seperti biasanya. Bila tandanya ganda, segera hubungi
        dokter Anda. Hanya dokter yang dapat menjelaskan arti hasil ini bagi Anda.
      </Text>
      {suratUrl && (
        <LinkButton to={suratUrl} variant="primary" size="lg" icon={FileDown} target="_blank" reloadDocument>
          Unduh surat hasil (PDF)
        </LinkButton>
      )}
    </>
  );
}

export default function HasilPasien(): ReactElement {
  const { klinik, telepon } = useLoaderData<typeof loader>();
  const [shared, setShared] = useState<SharedResults>();
  return (
    <main style={{ maxWidth: 680, margin: "0 auto", padding: 16 }}>
      <Stack>
        <Stack gap={0}>
          <Heading level={1}>Hasil Laboratorium</Heading>
          <Text muted>{[klinik, telepon].filter(Boolean).join(" · ")}</Text>
        </Stack>
        {shared ? (
          <Results {...shared} />
        ) : (
          <ActionForm<SharedResults>
            intent="open"
            schema={BirthDateForm}
            onSuccess={({ data }) => setShared(data)}
          >
            <DateField
              name="tgl_lahir"
              label="Tanggal lahir pasien"
              hint="Untuk menjaga kerahasiaan. Contoh: 17-05-1990"
              required
              autoFocus
            />
            <SubmitButton size="lg">Lihat hasil</SubmitButton>
          </ActionForm>
        )}
      </Stack>
    </main>
  );
}
