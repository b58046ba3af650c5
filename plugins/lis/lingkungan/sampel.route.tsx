import { dateInZone, formatRupiah, formatTime } from "@nadi/platform/format";
import { text } from "@nadi/platform/schema";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Badge,
  Button,
  Card,
  DateTime,
  DescriptionList,
  FormDialog,
  Grid,
  Link,
  Notice,
  Page,
  PrintButton,
  Split,
  useCan,
  useZone,
} from "@nadi/platform/ui";
import { getBillStatus } from "@nadi/tagihan/contract.server";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { ResultsForm } from "./results-form";
import { SampelFields } from "./sampel-fields";
import {
  amendSampel,
  cancelSampel,
  editSampel,
  getSampel,
  listLaporan,
  saveResults,
  verifySampel,
} from "./sampel.server";
import { Edit, HasilForm, LINGKUNGAN_PATH, SAMPEL_STATES, SampelDetails, type Sampel } from "./schema";

export const loader = screenLoader(async (ctx, { id }) => {
  const sampel = await getSampel(ctx, id("id"));
  return {
    sampel,
    due: sampel.tagihan_id ? (await getBillStatus(ctx, sampel.tagihan_id, "id")).due : null,
    laporan: (await listLaporan(ctx, sampel.id)).map(({ id, versi }) => ({ id, versi })),
  };
});

const Details = v.object({ ...Edit.entries, ...SampelDetails.entries });
const Reasoned = v.object({ ...Edit.entries, alasan: text({ max: 500 }) });
const writing = { permission: "lis.lingkungan.write" };
const signing = { permission: "lis.lingkungan.verify" };

export const action = screenAction({
  edit: form(
    Details,
    (ctx, input) => editSampel(ctx, input).then(() => ({ message: "Data sampel disimpan." })),
    writing,
  ),
  draft: form(
    HasilForm,
    (ctx, input) => saveResults(ctx, input, false).then(() => ({ message: "Hasil disimpan." })),
    writing,
  ),
  finish: form(
    HasilForm,
    (ctx, input) => saveResults(ctx, input, true).then(() => ({ message: "Hasil menunggu verifikasi." })),
    writing,
  ),
  cancel: form(
    Reasoned,
    (ctx, input) => cancelSampel(ctx, input).then(() => ({ message: "Sampel dibatalkan." })),
    writing,
  ),
  verify: form(
    Edit,
    (ctx, input) => verifySampel(ctx, input).then(() => ({ message: "Laporan ditandatangani." })),
    signing,
  ),
  amend: form(
    Reasoned,
    (ctx, input) => amendSampel(ctx, input).then(() => ({ message: "Hasil dibuka untuk diralat." })),
    signing,
  ),
});

const printPath = (laporanId: string): string => `/print/hasil-lingkungan/${laporanId}`;

function DetailsDialog({ sampel }: { sampel: Sampel }): ReactElement {
  const zone = useZone();
  const taken = {
    tanggal: dateInZone(sampel.diambil_at, zone),
    jam: formatTime(sampel.diambil_at, zone).slice(0, 5),
  };
  return (
    <FormDialog
      trigger={<Button size="sm">Ubah</Button>}
      title="Ubah data sampel"
      size="lg"
      intent="edit"
      schema={Details}
      defaultValue={{ ...sampel, ...taken }}
      values={{ id: sampel.id, version: sampel.version }}
    >
      <Grid columns={2}>
        <SampelFields />
      </Grid>
    </FormDialog>
  );
}

export default function SampelScreen(): ReactElement {
  const { sampel, due, laporan } = useLoaderData<typeof loader>();
  const [correcting, setCorrecting] = useState<number>();
  const canSign = useCan("lis.lingkungan.verify");
  const { id, version, status } = sampel;
  const canChange = useCan("lis.lingkungan.write") && ["received", "tested"].includes(status);
  // Results that await a signature are shown as saved, so that nobody signs what is only typed.
  const isEditing = canChange && (status === "received" || correcting === version);
  const values = { id, version };
  const [latest] = laporan;
  const details = (
    <Card title="Sampel" actions={canChange && <DetailsDialog sampel={sampel} />}>
      <DescriptionList
        columns={1}
        items={[
          { label: "Pelanggan", value: sampel.pelanggan, strong: true },
          { label: "Lokasi", value: sampel.lokasi },
          { label: `Diambil oleh ${sampel.pengambil}`, value: <DateTime value={sampel.diambil_at} /> },
          { label: "Pengukuran lapangan", value: sampel.lapangan },
          { label: "Diserahkan oleh", value: sampel.pengantar },
          { label: `Diterima oleh ${sampel.penerima}`, value: <DateTime value={sampel.created_at} /> },
          { label: "Kondisi saat diterima", value: sampel.kondisi },
          status !== "cancelled" && {
            label: "Tagihan",
            value:
              due === null
                ? "Tidak ditagih"
                : due > 0
                  ? `${formatRupiah(due)} menunggu di kasir`
                  : "Selesai di kasir",
          },
        ]}
      />
      {laporan.map((each) => (
        <Link key={each.id} to={printPath(each.id)} reloadDocument>
          Laporan versi {each.versi}
        </Link>
      ))}
    </Card>
  );
  return (
    <Page
      title={`${sampel.nomor} · ${sampel.jenis}`}
      description={`Baku mutu: ${sampel.peraturan}`}
      badge={<Badge tone={status === "verified" ? "success" : "neutral"}>{SAMPEL_STATES[status]}</Badge>}
      back={LINGKUNGAN_PATH}
      actions={
        <>
          {canChange && (
            <ActionButton variant="ghost" intent="cancel" values={values} reason danger>
              Batalkan sampel
            </ActionButton>
          )}
          {canChange && !isEditing && <Button onClick={() => setCorrecting(version)}>Ubah hasil</Button>}
          {canSign && status === "tested" && !isEditing && (
            <ActionButton variant="primary" intent="verify" values={values}>
              Verifikasi dan tanda tangani
            </ActionButton>
          )}
          {canSign && status === "verified" && (
            <ActionButton intent="amend" values={values} reason>
              Ralat
            </ActionButton>
          )}
          {status === "verified" && latest && <PrintButton url={printPath(latest.id)} />}
        </>
      }
    >
      {sampel.alasan && (
        <Notice
          tone="warning"
          title={`${status === "cancelled" ? "Dibatalkan" : "Diralat"}: ${sampel.alasan}`}
        />
      )}
      <Split side={details}>
        <ResultsForm key={id} sampel={sampel} canEdit={isEditing} />
      </Split>
    </Page>
  );
}
