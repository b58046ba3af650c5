import { formatDate, formatRupiah } from "@nadi/platform/format";
import { screenLoader } from "@nadi/platform/server";
import {
  Card,
  DateTime,
  DescriptionList,
  LinkButton,
  Notice,
  Page,
  Split,
  Stack,
  Table,
  Text,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { NotConnected } from "../koneksi/not-connected";
import { bundlePath, EKLAIM_SETTINGS_PATH, KLAIM_PATH, sepPath } from "../paths";
import { KlaimActions } from "./klaim-actions";
import { KlaimFormCard } from "./klaim-form";
import { klaimAction, loadKlaimPage, type KlaimPage } from "./page.server";
import { deadlineOf, sumOf } from "./schema";
import { KlaimStatus } from "./status";

export const loader = screenLoader((ctx, { id }) => loadKlaimPage(ctx, id("id_kunjungan")));
export const action = klaimAction;

function ResultCard({ page }: { page: KlaimPage }): ReactElement {
  const { hasil, tagihan, disetujui, no_fpk, dibayar, pulang } = page;
  const items = [
    { label: "iDRG", value: hasil?.drg },
    { label: "INA-CBG", value: hasil && `${hasil.cbg_kode} ${hasil.cbg_nama}` },
    { label: "Tarif INA-CBG", value: hasil && formatRupiah(hasil.tarif), strong: true },
    { label: "Tarif kelas 1", value: hasil?.tarif_kelas_1 && formatRupiah(hasil.tarif_kelas_1) },
    { label: "Tagihan", value: formatRupiah(tagihan) },
    { label: "Selisih", value: hasil && formatRupiah(hasil.tarif - tagihan) },
    { label: "Disetujui", value: disetujui !== null && formatRupiah(disetujui) },
    { label: "No. FPK", value: no_fpk },
    { label: "Dibayar", value: dibayar !== null && formatRupiah(dibayar) },
    {
      label: "Batas pengajuan",
      value: pulang && (dibayar ?? disetujui) === null && formatDate(deadlineOf(pulang)),
    },
  ];
  return (
    <Card title="Hasil">
      <DescriptionList layout="inline" items={items.filter(({ value }) => value)} />
      <KlaimActions page={page} />
    </Card>
  );
}

export default function KlaimScreen(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const { visit, noSep, pulang, status, coding, catatan, history } = page;
  const isOpen = status === "draft" || status === "grouped";
  const actions = coding && (
    <>
      <LinkButton to={sepPath(visit.id)}>SEP</LinkButton>
      <LinkButton to={coding.recordPath}>Rekam medis</LinkButton>
      {/* Only the PDF holds the scanned PDFs and E-Klaim's printout. */}
      <LinkButton to={bundlePath(visit.id)} target="_blank" reloadDocument>
        Berkas klaim
      </LinkButton>
    </>
  );
  return (
    <Page
      key={visit.id}
      title={`Klaim ${visit.nama}`}
      badge={<KlaimStatus status={status} />}
      back={KLAIM_PATH}
      actions={actions}
      description={[
        visit.no_rm,
        `SEP ${noSep}`,
        visit.poli_nama,
        pulang ? formatDate(pulang) : "Masih dirawat",
      ].join(" · ")}
    >
      {!page.isConnected && <NotConnected to={EKLAIM_SETTINGS_PATH} service="E-Klaim" />}
      {catatan && (
        <Notice tone="warning" title="Dari verifikator">
          {catatan}
        </Notice>
      )}
      {coding && coding.problems.length > 0 && (
        <Notice tone="warning" title="Lengkapi sebelum final, agar klaim tidak dikembalikan">
          {coding.problems.map((problem) => (
            <Text as="div" key={problem}>
              {problem}
            </Text>
          ))}
        </Notice>
      )}
      <Split side={<ResultCard page={page} />} sideWidth={340}>
        <Stack>
          {coding && isOpen && (
            <KlaimFormCard key={sumOf(coding.form.tarif_rs)} coding={coding} hasil={page.hasil} />
          )}
          {coding && !isOpen && (
            <Card title="Koding">
              <DescriptionList
                columns={2}
                items={[
                  { label: "Diagnosis", value: coding.form.diagnosa },
                  { label: "Prosedur", value: coding.form.prosedur },
                ]}
              />
            </Card>
          )}
          <Card title="Riwayat" flush>
            <Table
              label="Riwayat klaim"
              rows={history}
              empty="Klaim ini belum dikerjakan."
              columns={[
                { header: "Waktu", cell: ({ waktu }) => <DateTime value={waktu} />, nowrap: true },
                { header: "Uraian", key: "uraian" },
                { header: "Oleh", key: "petugas" },
              ]}
            />
          </Card>
        </Stack>
      </Split>
    </Page>
  );
}
