import { formatDateTime } from "@nadi/platform/format";
import {
  Columns,
  documentLoader,
  Fields,
  Letterhead,
  QrCode,
  Section,
  Signature,
  Table,
  Text,
  Title,
} from "@nadi/platform/print";
import { findSignedDocument, orNotFound } from "@nadi/platform/server";
import { conclude, describeLimit, judgeResult, VERDICTS } from "./limits";
import { getSampel, LINGKUNGAN_DOCUMENT, listLaporan, type Laporan } from "./sampel.server";
import { MATRIKS } from "./schema";

export const loader = documentLoader(async (ctx, { id, origin }) => {
  const laporan = await orNotFound(
    ctx
      .db("lab_lingkungan_laporan")
      .where({ id: id("id") })
      .select<Laporan[]>("*"),
  );
  const { status } = await getSampel(ctx, laporan.sampel_id);
  const [latest] = await listLaporan(ctx, laporan.sampel_id);
  const stands = status === "verified" && latest?.id === laporan.id;
  const address = await findSignedDocument(ctx, { jenis: LINGKUNGAN_DOCUMENT, sourceId: laporan.id });
  const { isi: sampel } = laporan;
  const when = (instant: Date | string): string => formatDateTime(instant, ctx.cabang.zona);
  return {
    title: `Hasil Uji Lingkungan ${sampel.nomor}`,
    record: { entity: "lab_lingkungan", id: sampel.id },
    signerId: stands ? laporan.created_by : undefined,
    mark: stands ? undefined : "BATAL",
    body: (
      <>
        <Letterhead />
        <Title number={`No. ${sampel.nomor} · versi ${laporan.versi}`}>Laporan Hasil Uji Lingkungan</Title>
        <Columns>
          <Fields
            items={[
              ["Pelanggan", sampel.pelanggan],
              ["Jenis sampel", `${sampel.jenis} (${MATRIKS[sampel.matriks]})`],
              ["Lokasi", sampel.lokasi],
              ["Baku mutu", sampel.peraturan],
              ["Data lapangan", sampel.lapangan],
            ]}
          />
          <Fields
            items={[
              ["Diambil", `${when(sampel.diambil_at)}, ${sampel.pengambil}`],
              ["Diserahkan oleh", sampel.pengantar],
              ["Diterima", `${when(sampel.created_at)}, ${sampel.penerima}`],
              ["Kondisi", sampel.kondisi],
              ["Analis", sampel.analis],
            ]}
          />
        </Columns>
        {sampel.alasan && (
          <Text strong>
            Ralat atas versi {laporan.versi - 1}: {sampel.alasan}
          </Text>
        )}
        <Table
          rows={sampel.parameter.filter(({ hasil }) => hasil)}
          columns={[
            { header: "Parameter", cell: (row) => row.nama },
            { header: "Hasil", align: "right", cell: (row) => row.hasil },
            { header: "Satuan", cell: (row) => row.satuan },
            { header: "Baku mutu", cell: (row) => describeLimit(row.batas) },
            { header: "Metode", cell: (row) => row.metode },
            {
              header: "Penilaian",
              cell: (row) => VERDICTS[judgeResult(row.batas, row.hasil ?? "") ?? "unclear"].label,
            },
          ]}
        />
        <Section title="Kesimpulan">
          <Text strong>{conclude(sampel.parameter)?.text}</Text>
          <Text size="small">Hasil ini hanya berlaku untuk sampel yang diuji.</Text>
        </Section>
        <Columns>
          <QrCode value={origin + (address ?? "")} size={24} caption="Pindai untuk memeriksa keaslian" />
          <Signature dateline={when(laporan.created_at)} role="Penanggung jawab" name={laporan.penanda} />
        </Columns>
      </>
    ),
  };
});
