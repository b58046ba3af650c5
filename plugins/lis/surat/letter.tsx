import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { formatDateTime, type Zone } from "@nadi/platform/format";
import {
  Columns,
  Fields,
  Letterhead,
  QrCode,
  Section,
  Signature,
  Table,
  Text,
  Title,
} from "@nadi/platform/print";
import type { ReactElement } from "react";
import { toShown } from "../hasil/released";
import { isAbnormal, TANDA } from "../hasil/tanda";
import type { Order, Rilis, Rincian } from "../order/types";
import type { Istilah } from "../paths";
import { PrintedIdentity } from "./identity";

export interface LetterContent {
  visit: KunjunganSummary;
  order: Order;
  versi: number;
  terbit: Date;
  results: Rilis[];
  signer: Rilis;
  /** Lines above the table: that it is partial, amended or replaced. */
  remarks: string[];
  address: string;
  zona: Zone;
  istilah: Istilah;
}

const distinct = (texts: string[]): string => [...new Set(texts)].join(", ");

function Result({ nilai, tanda }: Rilis): ReactElement {
  return isAbnormal(tanda) ? <strong>{`${nilai}\u00a0${TANDA[tanda].mark}`}</strong> : <>{nilai}</>;
}

function RincianSection({ nama, judul, kolom, baris, catatan }: Rincian & { nama: string }): ReactElement {
  return (
    <Section title={`${nama}: ${judul}`}>
      {baris.length > 0 && (
        <Table<string[]>
          rows={baris}
          columns={kolom.map((header, at) => ({ header, cell: (cells) => cells[at] }))}
        />
      )}
      {catatan && <Text>{catatan}</Text>}
    </Section>
  );
}

export function Letter(content: LetterContent): ReactElement {
  const { visit, order, results, signer, zona, istilah } = content;
  const earliest = (instants: Date[]): string =>
    formatDateTime(new Date(Math.min(...instants.map(Number))), zona);
  const others = results
    .map((each) => each.verifikator_nama)
    .filter((nama) => nama !== signer.verifikator_nama);
  return (
    <>
      <Letterhead />
      <Title number={`${order.nomor} · versi ${content.versi}`}>Hasil Pemeriksaan Laboratorium</Title>
      <Columns>
        <PrintedIdentity visit={visit} />
        <Fields
          items={[
            ["Pengirim", distinct([order.pengirim_nama, order.lokasi])],
            ["Spesimen", distinct(results.map(({ spesimen }) => spesimen))],
            ["Diambil", earliest(results.map(({ diambil_at }) => diambil_at))],
            ["Diterima", earliest(results.map(({ diterima_at }) => diterima_at))],
            ["Terbit", formatDateTime(content.terbit, zona)],
          ]}
        />
      </Columns>
      {content.remarks.map((remark) => (
        <Text key={remark} strong>
          {remark}
        </Text>
      ))}
      <Table<Rilis>
        rows={results}
        groupOf={({ kategori }) => kategori}
        columns={[
          { header: "Pemeriksaan", width: "28%", cell: ({ nama }) => nama },
          { header: "Hasil", cell: (result) => <Result {...result} /> },
          { header: "Satuan", cell: ({ satuan }) => satuan },
          { header: "Nilai rujukan", cell: ({ rentang }) => rentang },
          {
            header: "Keterangan",
            width: "24%",
            cell: (result) => [result.metode, toShown(result).keterangan].filter(Boolean).join(" · "),
          },
        ]}
      />
      <Section>
        <Text size="small">↑ tinggi · ↓ rendah · * abnormal · tanda ganda: nilai kritis</Text>
      </Section>
      {results.flatMap(({ id, nama, rincian }) =>
        (rincian ?? []).map((table, at) => <RincianSection key={`${id}/${at}`} nama={nama} {...table} />),
      )}
      {others.length > 0 && <Text size="small">Sebagian hasil disetujui oleh {distinct(others)}.</Text>}
      <Section>
        <Columns>
          <QrCode value={content.address} size={24} caption="Pindai untuk memeriksa keaslian" />
          <Signature
            role={`${istilah.analis} analis`}
            name={distinct(results.map((each) => each.validator_nama))}
          >
            <Text size="small">Disetujui secara elektronik</Text>
          </Signature>
          <Signature
            role={`${istilah.dokter} dokter`}
            name={signer.verifikator_nama}
            detail={signer.verifikator_sip && `SIP ${signer.verifikator_sip}`}
          />
        </Columns>
      </Section>
    </>
  );
}
