import { formatDate, formatRupiah } from "@nadi/platform/format";
import {
  Badge,
  Card,
  DateField,
  DateTime,
  DescriptionList,
  DocumentPage,
  Button,
  FileField,
  FormDialog,
  Link,
  LinkButton,
  Notice,
  PrintButton,
  Stack,
  Table,
  Text,
  TextField,
  useCan,
  withQuery,
} from "@nadi/platform/ui";
import { Copy, Paperclip, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { akunLabel } from "../akun/schema";
import { buktiPath, jurnalPath, LEDGER_PATH, NEW_JURNAL_PATH } from "../paths";
import { monthEnd, monthStart } from "../periode/dates";
import type { JurnalDetail } from "./detail.server";
import { JENIS_JURNAL, MANUAL } from "./jenis";
import { ReversalBadge } from "./jurnal-table";
import { LAMPIRAN_ACCEPT, LampiranForm, MAX_LAMPIRAN_MB, ReversalForm } from "./schema";

function Corrections({ jurnal }: { jurnal: JurnalDetail }): ReactElement {
  const isTyped = jurnal.jenis === "umum" || jurnal.jenis === "penyesuaian";
  return (
    <>
      {isTyped && !jurnal.membalik_id && (
        <LinkButton icon={Copy} to={`${NEW_JURNAL_PATH}?salin=${jurnal.id}`}>
          Salin
        </LinkButton>
      )}
      <FormDialog
        title="Tambah lampiran"
        trigger={<Button icon={Paperclip}>Lampirkan</Button>}
        intent="attach"
        schema={LampiranForm}
      >
        <FileField
          name="lampiran"
          label="Nota, faktur atau bukti transfer"
          accept={LAMPIRAN_ACCEPT}
          maxMegabytes={MAX_LAMPIRAN_MB}
          required
        />
      </FormDialog>
      {jurnal.tanggal_balik && (
        <FormDialog
          title={`Balik ${jurnal.nomor}`}
          description="Jurnal ini tetap tersimpan. Sebuah jurnal baru mencatat kebalikannya."
          trigger={<Button icon={Undo2}>Balik</Button>}
          intent="reverse"
          schema={ReversalForm}
          defaultValue={{ tanggal: jurnal.tanggal_balik }}
          submitLabel="Balik jurnal"
          danger
        >
          <TextField name="alasan" label="Alasan" autoFocus required />
          <DateField name="tanggal" label="Tanggal pembalikan" required />
        </FormDialog>
      )}
    </>
  );
}

function Documents({ documents }: { documents: JurnalDetail["sumber"] }): ReactElement {
  return (
    <Stack gap={1}>
      {documents.map(({ label, path, isPrint }, index) => (
        <div key={index}>
          {path ? (
            <Link to={path} reloadDocument={isPrint} target={isPrint ? "_blank" : undefined}>
              {label}
            </Link>
          ) : (
            label
          )}
        </div>
      ))}
    </Stack>
  );
}

function Facts({ jurnal }: { jurnal: JurnalDetail }): ReactElement {
  const { pihak, referensi, kategori, sumber, lampiran } = jurnal;
  const files = lampiran.map(({ nama, url }) => ({ label: nama, path: url, isPrint: true }));
  return (
    <DescriptionList
      columns={4}
      items={[
        { label: "Tanggal", value: formatDate(jurnal.tanggal) },
        { label: "Cabang", value: jurnal.cabang },
        { label: "Dicatat oleh", value: jurnal.dicatat_oleh ?? "Nadi" },
        { label: "Dicatat pada", value: <DateTime value={jurnal.dicatat_pada} /> },
        { label: "Keterangan", value: jurnal.keterangan, span: 2 },
        sumber.length > 0 && { label: "Dokumen sumber", value: <Documents documents={sumber} />, span: 2 },
        !!pihak && { label: jurnal.jenis === "kas_masuk" ? "Diterima dari" : "Dibayar kepada", value: pihak },
        !!referensi && { label: "No. bukti", value: referensi },
        !!kategori && { label: "Kategori", value: kategori },
        files.length > 0 && { label: "Lampiran", value: <Documents documents={files} /> },
      ]}
    />
  );
}

interface DetailPageProps {
  jurnal: JurnalDetail;
  /** What the page calls it, such as "Kas Keluar". */
  noun: string;
  back: string | true;
}

export function DetailPage({ jurnal, noun, back }: DetailPageProps): ReactElement {
  const canCorrect = useCan("keuangan.write") && MANUAL.includes(jurnal.jenis);
  const month = { tgl_awal: monthStart(jurnal.tanggal), tgl_akhir: monthEnd(jurnal.tanggal) };
  const total = formatRupiah(jurnal.total);
  const paired = jurnal.dibalik_oleh ?? jurnal.membalik;
  return (
    <DocumentPage
      title={`${noun} ${jurnal.nomor}`}
      back={back}
      badge={
        <>
          <Badge tone="info">{JENIS_JURNAL[jurnal.jenis]}</Badge>
          <ReversalBadge jurnal={jurnal} />
        </>
      }
      actions={
        <>
          {canCorrect && <Corrections key={jurnal.id} jurnal={jurnal} />}
          <PrintButton url={buktiPath(jurnal.id)} />
        </>
      }
      header={<Facts jurnal={jurnal} />}
    >
      {paired && (
        <Notice tone="info">
          {jurnal.dibalik_oleh ? "Jurnal ini dibalik oleh " : "Jurnal ini membalik "}
          <Link to={jurnalPath(paired)} style={{ textDecoration: "underline" }}>
            {paired}
          </Link>
          .
        </Notice>
      )}
      <Card flush>
        <Table
          label="Baris jurnal"
          rows={jurnal.baris}
          rowLink={({ akun_id }) => withQuery(LEDGER_PATH, { akun_id, ...month })}
          columns={[
            { header: "Akun", cell: akunLabel, footer: "Total" },
            { header: "Catatan", cell: ({ catatan }) => <Text muted>{catatan}</Text> },
            {
              header: "Debit",
              numeric: true,
              nowrap: true,
              cell: ({ debit }) => (debit ? formatRupiah(debit) : ""),
              footer: total,
            },
            {
              header: "Kredit",
              numeric: true,
              nowrap: true,
              cell: ({ kredit }) => (kredit ? formatRupiah(kredit) : ""),
              footer: total,
            },
          ]}
        />
      </Card>
    </DocumentPage>
  );
}
