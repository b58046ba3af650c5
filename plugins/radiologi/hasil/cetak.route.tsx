import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import { formatBirthDate, formatDateTime } from "@nadi/platform/format";
import {
  Columns,
  documentLoader,
  Fields,
  Letterhead,
  pasienHead,
  QrCode,
  Section,
  Signature,
  Text,
  Title,
} from "@nadi/platform/print";
import { findSignedDocument, orNotFound } from "@nadi/platform/server";
import { openChart } from "@nadi/rekam-medis/contract.server";
import { getOrder } from "../order/query.server";
import { HASIL_DOCUMENT, listHasil } from "./hasil.server";
import type { Hasil } from "./schema";

export const loader = documentLoader(async (ctx, { id, origin }) => {
  const hasil = await orNotFound(
    ctx
      .db("radiologi_hasil")
      .where({ id: id("id") })
      .select<Hasil[]>("*"),
  );
  const order = await getOrder(ctx, hasil.order_id);
  const visit = await getKunjungan(ctx, order.kunjungan_id);
  await openChart(ctx, visit.pasien_id);
  const [latest = hasil] = await listHasil(ctx, order.id);
  const isReplaced = latest.id !== hasil.id;
  const stands = !isReplaced && order.status === "verified";
  const address =
    origin + ((await findSignedDocument(ctx, { jenis: HASIL_DOCUMENT, sourceId: hasil.id })) ?? "");
  const cabang = ctx.branches.find((each) => each.id === visit.cabang_id);
  const when = (instant: Date | null): string | null =>
    instant && formatDateTime(instant, (cabang ?? ctx.cabang).zona);
  return {
    title: `Hasil Radiologi ${order.no_akses}`,
    record: { entity: "pasien", id: visit.pasien_id },
    cabang,
    runningHead: pasienHead(visit),
    signerId: stands ? hasil.created_by : undefined,
    mark: stands ? undefined : "BATAL",
    body: (
      <>
        <Letterhead />
        <Title number={`No. akses ${order.no_akses} · versi ${hasil.versi}`}>
          Hasil Pemeriksaan Radiologi
        </Title>
        <Columns>
          <Fields
            items={[
              ["Nama", visit.nama],
              ["No. RM", visit.no_rm],
              ["Tanggal lahir", formatBirthDate(visit)],
              ["Jenis kelamin", JENIS_KELAMIN[visit.jenis_kelamin]],
            ]}
          />
          <Fields
            items={[
              ["Pemeriksaan", order.nama],
              ["Dikerjakan", when(order.dikerjakan_at)],
              ["Pengirim", order.pengirim_nama],
              ["Poli", visit.poli_nama],
            ]}
          />
        </Columns>
        {isReplaced && <Text strong>Versi ini telah diganti oleh versi {latest.versi}.</Text>}
        {hasil.alasan_ralat && (
          <Text strong>
            Ralat atas versi {hasil.versi - 1}: {hasil.alasan_ralat}
          </Text>
        )}
        <Section title="Keterangan klinis">
          <Text>{order.pertanyaan}</Text>
        </Section>
        <Section title="Temuan">
          <Text>{hasil.temuan}</Text>
        </Section>
        <Section title={hasil.kritis ? "Kesan (TEMUAN KRITIS)" : "Kesan"}>
          <Text strong>{hasil.kesan}</Text>
        </Section>
        <Columns>
          <QrCode value={address} size={24} caption="Pindai untuk memeriksa keaslian" />
          <Signature
            dateline={when(hasil.created_at) ?? undefined}
            role="Dokter pembaca"
            name={hasil.penanda_nama}
            detail={hasil.no_sip ? `SIP ${hasil.no_sip}` : undefined}
          />
        </Columns>
      </>
    ),
  };
});
