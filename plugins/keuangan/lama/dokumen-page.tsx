import { formatDate, formatRupiah } from "@nadi/platform/format";
import {
  ActionButton,
  Button,
  Card,
  DateField,
  DescriptionList,
  DocumentPage,
  FormDialog,
  Grid,
  HiddenField,
  Link,
  Notice,
  RupiahField,
  SelectField,
  Table,
  TextField,
  useCan,
  useToday,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { jurnalPath, LAMA_PATH } from "../paths";
import { PelunasanLamaForm, POS_LAMA, type DokumenLama, type MutasiLama } from "./schema";

interface DokumenPageProps {
  dokumen: DokumenLama;
  mutasi: MutasiLama[];
  akun: { value: string; label: string }[];
}

function SettleDialog({ dokumen, akun }: Omit<DokumenPageProps, "mutasi">): ReactElement {
  const { id, pos, pihak, nomor, sisa } = dokumen;
  const isOwedToUs = pos === "piutang_lama";
  const title = isOwedToUs ? "Terima pembayaran" : "Bayar";
  return (
    <FormDialog
      title={title}
      description={`${pihak}, ${nomor}. Sisa ${formatRupiah(sisa)}.`}
      trigger={<Button variant="primary">{title}</Button>}
      intent="settle"
      schema={PelunasanLamaForm}
      defaultValue={{ tanggal: useToday(), jumlah: sisa }}
      submitLabel="Bukukan"
    >
      <HiddenField name="id" value={id} />
      <Grid columns={2}>
        <RupiahField name="jumlah" label="Jumlah" autoFocus required />
        <SelectField
          name="akun_id"
          label={isOwedToUs ? "Diterima di" : "Dibayar dari"}
          options={akun}
          required
        />
        <DateField name="tanggal" label="Tanggal" required />
        <TextField name="referensi" label="No. bukti" />
      </Grid>
    </FormDialog>
  );
}

export function DokumenPage({ dokumen, mutasi, akun }: DokumenPageProps): ReactElement {
  const { id, pos, pihak, nomor, tanggal, jatuh_tempo, sisa, alasan_batal } = dokumen;
  const [canSettle, canCancel] = [useCan("keuangan.write"), useCan("keuangan.settings")];
  return (
    <DocumentPage
      title={`${POS_LAMA[pos]} lama ${nomor}`}
      back={LAMA_PATH}
      actions={
        <>
          {canCancel && !alasan_batal && (
            <ActionButton intent="cancel" values={{ id }} reason danger>
              Batalkan dokumen
            </ActionButton>
          )}
          {canSettle && sisa > 0 && <SettleDialog dokumen={dokumen} akun={akun} />}
        </>
      }
      header={
        <DescriptionList
          columns={4}
          items={[
            { label: "Pihak", value: pihak },
            { label: "Tanggal", value: formatDate(tanggal) },
            { label: "Jatuh tempo", value: jatuh_tempo && formatDate(jatuh_tempo) },
            { label: "Sisa", value: formatRupiah(sisa), strong: true },
          ]}
        />
      }
    >
      {alasan_batal && <Notice tone="info">Dibatalkan: {alasan_batal}</Notice>}
      <Card flush>
        <Table<MutasiLama>
          label="Riwayat"
          rows={mutasi}
          columns={[
            { header: "Tanggal", nowrap: true, cell: (row) => formatDate(row.tanggal) },
            {
              header: "Jurnal",
              nowrap: true,
              cell: (row) => <Link to={jurnalPath(row.nomor)}>{row.nomor}</Link>,
            },
            { header: "Keterangan", key: "keterangan", hideOnPhone: true },
            { header: "Jumlah", numeric: true, nowrap: true, cell: (row) => formatRupiah(row.jumlah) },
            canSettle && {
              header: "Aksi",
              hideHeader: true,
              width: 1,
              cell: (row) =>
                row.isStandingPayment && (
                  <ActionButton
                    size="sm"
                    variant="ghost"
                    intent="unsettle"
                    values={{ id: row.id }}
                    confirmLabel="Batalkan pelunasan"
                    reason
                    danger
                  >
                    Batalkan
                  </ActionButton>
                ),
            },
          ]}
        />
      </Card>
    </DocumentPage>
  );
}
