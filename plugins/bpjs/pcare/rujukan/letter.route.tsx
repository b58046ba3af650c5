import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { getDokter } from "@nadi/master/contract.server";
import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import { formatAge, formatBirthDate, formatLongDate } from "@nadi/platform/format";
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
import { isId } from "@nadi/platform/schema";
import { notFound } from "@nadi/platform/server";
import { getClinicalSummary, openChart } from "@nadi/rekam-medis/contract.server";
import { findKoneksi } from "../../koneksi/koneksi.server";
import type { KunjunganBody } from "../kirim/bodies.server";
import { findReferral } from "./letter.server";
import { lastValidDay, TACC } from "./schema";

function describeReadings(sent: KunjunganBody): string {
  const of = (name: string): string => String(sent[name]);
  return [
    `TD ${of("sistole")}/${of("diastole")} mmHg`,
    `nadi ${of("heartRate")}/menit`,
    `napas ${of("respRate")}/menit`,
    `suhu ${of("suhu")} °C`,
    `BB ${of("beratBadan")} kg`,
    `TB ${of("tinggiBadan")} cm`,
  ].join(", ");
}

export const loader = documentLoader(async (ctx, { query }) => {
  const kunjunganId = query.get("kunjungan");
  if (!isId(kunjunganId)) throw notFound();
  const visit = await getKunjungan(ctx, kunjunganId);
  await openChart(ctx, visit.pasien_id);
  const referral = visit.cabang_id === ctx.cabang.id && (await findReferral(ctx, visit.id));
  if (!referral) throw notFound("Rujukan ini belum diterima PCare.");
  const { nomor, sent, rujukan, diagnosa } = referral;
  const { tindak_lanjut } = await getClinicalSummary(ctx, visit.id);
  const kode = (await findKoneksi(ctx, "pcare"))?.kode_ppk;
  const sip = visit.dokter_id && (await getDokter(ctx, visit.dokter_id)).no_sip;
  return {
    title: `Surat Rujukan FKTP ${nomor}`,
    record: { entity: "pasien", id: visit.pasien_id },
    runningHead: pasienHead(visit),
    body: (
      <>
        <Letterhead />
        <Title number={`No. Rujukan ${nomor}`}>Surat Rujukan FKTP BPJS Kesehatan</Title>
        <Section>
          <Fields
            items={[
              ["Dari FKTP", [ctx.cabang.nama, kode].filter(Boolean).join(" · ")],
              ["Kepada Yth. TS Poli", rujukan.layanan_nama],
              ["Di", `${rujukan.faskes_nama ?? ""} · ${rujukan.kdppk ?? ""}`],
            ]}
          />
        </Section>
        <Section>
          <Text>Mohon pemeriksaan dan penanganan lebih lanjut untuk pasien:</Text>
          <Fields
            items={[
              ["Nama", visit.nama],
              ["No. kartu BPJS", sent.noKartu],
              ["Lahir", `${formatBirthDate(visit)} (${formatAge(visit.tgl_lahir, visit.tanggal)})`],
              ["Jenis kelamin", JENIS_KELAMIN[visit.jenis_kelamin]],
              ["Anamnesis", sent.anamnesa],
              ["Tanda vital", describeReadings(sent)],
              ["Diagnosis", diagnosa.join("; ")],
              ["Alasan rujukan", tindak_lanjut.keterangan],
              ["TACC", rujukan.tacc && `${TACC[rujukan.tacc]}: ${sent.alasanTacc ?? ""}`],
              [
                "Telah diberikan",
                [sent.terapiObat, sent.terapiNonObat].filter((text) => text !== "-").join("; "),
              ],
              ["Rencana berkunjung", rujukan.tanggal && formatLongDate(rujukan.tanggal)],
              ["Berlaku sampai", formatLongDate(lastValidDay(visit.tanggal))],
            ]}
          />
        </Section>
        <Columns>
          <QrCode value={nomor} size={24} caption="Nomor rujukan" />
          <Signature
            dateline={formatLongDate(visit.tanggal)}
            role="Salam sejawat"
            name={visit.dokter_nama ?? ""}
            detail={sip && `SIP ${sip}`}
          />
        </Columns>
      </>
    ),
  };
});
