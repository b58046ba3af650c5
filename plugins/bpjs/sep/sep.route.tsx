import { useLive } from "@nadi/platform/client";
import { formatDate } from "@nadi/platform/format";
import { outboxChanged } from "@nadi/platform/plugin";
import { outsideLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  Card,
  DescriptionList,
  FormDialog,
  LinkButton,
  Notice,
  Page,
  PrintButton,
  Row,
  SelectField,
  Split,
  Stack,
  TextField,
  useCan,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DeliveryStatus } from "../kiriman/status";
import { LookUpFailure, NotConnected } from "../koneksi/not-connected";
import { SEP_PATH, sepPrintPath, VCLAIM_SETTINGS_PATH, visitPath } from "../paths";
import { loadSepPage, sepAction, type SepPage } from "./page.server";
import { PENGAJUAN, PengajuanForm } from "./schema";
import { SepFormCard } from "./sep-form";
import { SuratCard } from "./surat-card";

export const loader = outsideLoader((gate, { id }) => loadSepPage(gate, id("id_kunjungan")));
export const action = sepAction;

function describeFingerprint({ granted, hasFingerprint }: SepPage): string | null {
  if (granted.includes("2")) return "Dibebaskan";
  if (hasFingerprint === null) return null;
  return hasFingerprint ? "Sudah direkam" : "Belum direkam";
}

function PesertaCard({ page, canSend }: { page: SepPage; canSend: boolean }): ReactElement {
  const { kartu, peserta, granted, dischargedOn, noSep } = page;
  const items = [
    { label: "No. kartu", value: kartu ?? "Belum ada" },
    { label: "Status", value: peserta?.status },
    { label: "Hak kelas", value: peserta?.kelas },
    { label: "Sidik jari", value: describeFingerprint(page) },
    { label: "Mundur tanggal", value: granted.includes("1") && "Sudah diajukan" },
    { label: "Dipulangkan di BPJS", value: dischargedOn && formatDate(dischargedOn) },
  ];
  return (
    <Card title="Peserta">
      <DescriptionList layout="inline" items={items.filter(({ value }) => value)} />
      <Row gap={2}>
        {canSend && !noSep && (
          <FormDialog
            title="Pengajuan ke BPJS"
            intent="leave"
            schema={PengajuanForm}
            defaultValue={{ jenis: "2" }}
            submitLabel="Ajukan"
            trigger={<Button size="sm">Ajukan pengecualian</Button>}
          >
            <SelectField name="jenis" label="Jenis" options={PENGAJUAN} placeholder={false} />
            <TextField name="alasan" label="Alasan" required autoFocus />
          </FormDialog>
        )}
        <LinkButton size="sm" variant="ghost" to={visitPath(page.visit.id)}>
          Nomor dari aplikasi BPJS
        </LinkButton>
      </Row>
    </Card>
  );
}

export default function SepScreen(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const { visit, noSep, delivery, isAdopted, isAsked } = page;
  const canSend = useCan("bpjs.sep") && page.isConnected && page.isMember;
  useLive(outboxChanged);
  const actions = (
    <>
      {canSend && isAsked && !isAdopted && (
        <ActionButton
          variant="ghost"
          intent="remove"
          confirm={`SEP ${visit.nama} dihapus dari BPJS.`}
          reason
          danger
        >
          Hapus SEP
        </ActionButton>
      )}
      {noSep && !isAdopted && <PrintButton url={sepPrintPath(visit.id)}>Cetak SEP</PrintButton>}
    </>
  );
  const side = (
    <Stack>
      <PesertaCard page={page} canSend={canSend} />
      <SuratCard page={page} canSend={canSend} />
    </Stack>
  );
  return (
    <Page
      key={visit.id}
      title={`SEP ${visit.nama}`}
      description={[
        ...new Set([visit.no_rm, visit.poli_nama, formatDate(visit.tanggal), visit.no_antrean]),
      ].join(" · ")}
      back={SEP_PATH}
      actions={actions}
    >
      {!page.isConnected && <NotConnected to={VCLAIM_SETTINGS_PATH} service="VClaim" />}
      {!page.isMember && <Notice tone="info" title="Kunjungan ini batal, atau tidak dijamin BPJS." />}
      {page.failure && <LookUpFailure message={page.failure} />}
      {noSep && (
        <Notice
          tone="success"
          title={`SEP ${noSep} ${isAdopted ? "dibuat di aplikasi BPJS" : "sudah terbit"}`}
        />
      )}
      {delivery && delivery.status !== "sent" && (
        <Notice
          tone="warning"
          title="Isian sudah tersimpan, tetapi belum diterima BPJS. Pasien dapat langsung dilayani."
          actions={
            canSend && (
              <ActionButton size="sm" intent="send">
                Kirim sekarang
              </ActionButton>
            )
          }
        >
          <DeliveryStatus {...delivery} />
        </Notice>
      )}
      <Split side={side} sideWidth={340}>
        {canSend && !isAdopted && (
          <SepFormCard key={[noSep, isAsked, page.form.no_surat].join()} page={page} />
        )}
      </Split>
    </Page>
  );
}
